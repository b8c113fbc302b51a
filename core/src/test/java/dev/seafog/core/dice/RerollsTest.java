package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RerollsTest {
  private static int sumOfD6(Dice dice, int count) {
    return IntStream.range(0, count).map(i -> dice.roll(6)).sum();
  }

  @Test
  void theScopeOfARerollChangesTheOdds() {
    Rule<Integer> second =
        dice -> {
          int first = dice.roll(2);
          return 10 * first + dice.rollUntil("", 2, face -> first + face < 4).orElseThrow();
        };
    Rule<Integer> both =
        dice -> dice.rollUntil(d -> 10 * d.roll(2) + d.roll(2), n -> n != 22).orElseThrow();
    assertThat(second.odds()).hasToString("{11=1/4, 12=1/4, 21=1/2}");
    assertThat(both.odds()).hasToString("{11=1/3, 12=1/3, 21=1/3}");
  }

  @Test
  void aHopelessRerollComesBackEmptyInEveryModeAndLeavesNoRecord() {
    Rule<Optional<Integer>> rule = dice -> dice.rollUntil(d -> sumOfD6(d, 2), n -> n == 13);
    for (Dice dice : List.of(Dice.seeded(1), Dice.scripted(), Dice.from(new Random(1)))) {
      assertThat(dice.explain(rule))
          .isEqualTo(new Explained<>(Optional.empty(), List.of(), List.of()));
    }
    assertThat(rule.odds().outcomes()).containsExactly(Optional.empty());
  }

  @Test
  void aHopelessAttemptOfManyBranchesIsStillFoundOut() {
    assertThat(Dice.scripted().rollUntil(d -> sumOfD6(d, 6), n -> n == 37)).isEmpty();
  }

  @Test
  void aResultTooRareToSampleIsStillAskedFor() {
    Rule<Integer> attempt = d -> d.count(12, shot -> shot.roll(6) == 6);
    int[] sixes = IntStream.generate(() -> 6).limit(12).toArray();
    assertThat(Dice.scripted(sixes).rollUntil(attempt, hits -> hits == 12)).contains(12);
  }

  @Test
  void aLargeAttemptIsNotTakenDownEveryBranchToRollItAgain() {
    int[] runs = {0};
    Rule<Integer> attempt =
        d -> {
          runs[0]++;
          return sumOfD6(d, 20);
        };
    assertThat(Dice.seeded(3).rollUntil(attempt, n -> n > 85).orElseThrow()).isGreaterThan(85);
    assertThat(runs[0]).isLessThan(5_000);
  }

  @Test
  void anAttemptTooLargeForOddsCanStillBeRolledAgain() {
    Rule<Integer> attempt = d -> d.repeat(10_001, 0, (n, step) -> step.roll(100));
    assertThat(Dice.seeded(1).rollUntil(attempt, n -> n == 100)).contains(100);
  }

  @Test
  void aRerollThatCannotBeJudgedGivesUp() {
    assertThatThrownBy(() -> Dice.seeded(1).rollUntil(Notation.parse("d1000000"), n -> n == 0))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("100,000 attempts");
  }

  @Test
  void aStuckGeneratorDoesNotRollForEver() {
    assertThatThrownBy(() -> Dice.typed(request -> 1).rollUntil("", 6, face -> face == 6))
        .hasMessageContaining("100,000 attempts");
  }

  @Test
  void onlyTheStandingAttemptKeepsItsReasons() {
    Rule<Integer> attempt =
        d -> {
          int face = d.roll(6);
          d.because("H1", () -> "Saw " + face + ".");
          return face;
        };
    assertThat(Dice.scripted(1, 6).explain(d -> d.rollUntil(attempt, n -> n > 3)).why())
        .isEqualTo("Saw 6. [H1] Rolled: d6 1 (rolled again), d6 6.");
  }

  @Test
  void rerollsNest() {
    Rule<Integer> even = d -> d.rollUntil(e -> e.roll(6), n -> n % 2 == 0).orElseThrow();
    Rule<Integer> rule = d -> d.rollUntil(even, n -> n > 2).orElseThrow();
    assertThat(rule.roll(Dice.scripted(1, 2, 5, 4))).isEqualTo(4);
    assertThat(rule.odds()).hasToString("{4=1/2, 6=1/2}");
  }

  @Property(seed = "3")
  void aBandIsRolledForExactlyWhenTheModifiedDiceCanReachIt(
      @ForAll("dice") String die,
      @ForAll @IntRange(min = -40, max = 40) int modifier,
      @ForAll @IntRange(max = 7) int wanted) {
    int[] highs = {0, 6, 16, 20, 23, 26, 30, 70};
    Bands bands = new Bands("", Notation.parse(die), highs, Collections.nCopies(8, ""));
    Rule<Integer> once = dice -> dice.band(bands, modifier);
    Rule<Integer> until = dice -> dice.bandUntil(bands, modifier, band -> band == wanted);
    int expected = once.odds().outcomes().contains(wanted) ? wanted : -1;
    assertThat(until.roll(Dice.seeded(1))).isEqualTo(expected);
    assertThat(until.roll(Dice.from(new Random(1)))).isEqualTo(expected);
    assertThat(until.odds().outcomes()).containsExactly(expected);
  }

  @Provide
  Arbitrary<String> dice() {
    return Arbitraries.of("d66", "d20", "2d6", "z10");
  }

  @Test
  void aModifiedD66NeverLandsBetweenItsTotals() {
    Bands bands = new Bands("", Notation.parse("d66"), new int[] {16, 20, 66}, List.of("", "", ""));
    assertThat(Dice.scripted().bandUntil(bands, 1, band -> band == 1)).isEqualTo(-1);
    assertThat(Dice.scripted(1, 6).band(bands, 1)).isEqualTo(2);
  }

  @Test
  void aRunOfLikeRollsIsToldWithItsLabelOnce() {
    Rule<Integer> rule =
        dice -> dice.roll("tens", 6) + dice.rollUntil("units", 6, face -> face == 1).orElseThrow();
    assertThat(Dice.scripted(6, 4, 3, 5, 1).explain(rule).why())
        .isEqualTo("Rolled: tens 6, units 4 3 5 (each rolled again), units 1.");
  }

  @Test
  void onlyARollThatFollowsAFailureIsAskedForAgain() {
    Rule<Integer> low = d -> d.rollUntil("", 6, face -> face <= 2).orElseThrow();
    Rule<Integer> one = d -> d.rollUntil(low, n -> n == 1).orElseThrow();
    Deque<Integer> faces = new ArrayDeque<>(List.of(2, 5, 1, 3));
    List<Boolean> again = new ArrayList<>();
    Dice player =
        Dice.typed(
            request -> {
              again.add(request.again());
              return faces.remove();
            });
    // Finding out that each reroll can succeed takes unseen rolls, some of which fail.
    assertThat(player.rollUntil(one, n -> true)).contains(1);
    assertThat(player.roll(6)).isEqualTo(3);
    assertThat(again).containsExactly(false, true, true, false);
  }
}
