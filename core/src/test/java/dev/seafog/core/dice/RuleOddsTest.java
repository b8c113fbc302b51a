package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.odds.Distribution;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RuleOddsTest {
  @Test
  void nineteenShotsScoreFiveHitsOrFewer() {
    Rule<Integer> hits =
        dice -> dice.count(5, d -> d.roll(6) <= 4) + dice.count(14, d -> d.roll(6) <= 3);
    assertThat(hits.odds().chanceThat(n -> n <= 5)).isEqualTo(BigFraction.of(15565, 1327104));
  }

  @Property(seed = "6")
  void countingAndRepeatingGiveTheOddsOfAPlainLoop(
      @ForAll @IntRange(max = 4) int tries, @ForAll @IntRange(max = 6) int toHit) {
    Predicate<Dice> hit = d -> d.roll(6) <= toHit;
    Rule<Integer> loop =
        dice -> (int) IntStream.range(0, tries).filter(i -> hit.test(dice)).count();
    Rule<Integer> counted = dice -> dice.count(tries, hit);
    Rule<Integer> repeated = dice -> dice.repeat(tries, 0, (n, d) -> hit.test(d) ? n + 1 : n);
    assertThat(counted.odds()).isEqualTo(loop.odds()).isEqualTo(repeated.odds());
  }

  @Test
  void thousandsOfShotsAreCounted() {
    Rule<Integer> hits = dice -> dice.count(3000, d -> d.roll(6) == 6);
    assertThat(hits.odds().mean(n -> n)).isEqualTo(BigFraction.of(500));
  }

  @Test
  @Tag("slow")
  void aThousandD6RolledOneByOne() {
    Rule<Integer> sum = dice -> dice.repeat(1000, 0, (total, d) -> total + d.roll(6));
    assertThat(sum.odds()).isEqualTo(Notation.parse("1000d6").odds());
  }

  @Test
  void aLambdaMayUseTheOuterDice() {
    Rule<Integer> rule =
        dice ->
            dice.merged(d -> dice.roll(6) + d.roll(6))
                + dice.repeat(2, 0, (n, d) -> n + dice.roll(6));
    assertThat(rule.odds()).isEqualTo(Notation.parse("4d6").odds());
  }

  @Test
  void oneRuleLeadsToAnother() {
    assertThat(Notation.parse("d2").then(n -> Notation.parse("d" + 2 * n)).odds())
        .hasToString("{1=3/8, 2=3/8, 3=1/8, 4=1/8}");
  }

  @Test
  void drawsFromAPileWithLikeCounters() {
    Rule<List<String>> draw = dice -> dice.draw("", List.of("dummy", "ship", "dummy", "dummy"), 2);
    assertThat(draw.odds())
        .hasToString("{[dummy, ship]=1/4, [dummy, dummy]=1/2, [ship, dummy]=1/4}");
  }

  @Test
  void aTableBranchesByRowAndNotByFace() {
    Bands halves = new Bands("", Notation.parse("d1000"), new int[] {500, 1000}, List.of("", ""));
    Rule<Integer> rule = dice -> Arrays.stream(dice.bands(halves, 10)).sum();
    assertThat(rule.odds().chance(10)).isEqualTo(BigFraction.of(1, 1024));
  }

  @Test
  void aForecastHasEveryTurn() {
    Transition<Integer> ruin = (n, dice) -> n == 0 || n == 3 ? n : n + (dice.roll(3) == 1 ? 1 : -1);
    assertThat(ruin.forecast(1, 3))
        .map(Distribution::toString)
        .containsExactly(
            "{1=1/1}", "{2=1/3, 0=2/3}", "{3=1/9, 1=2/9, 0=2/3}", "{3=1/9, 2=2/27, 0=22/27}");
    assertThat(ruin.forecast(1, 0)).containsExactly(Distribution.certain(1));
  }

  @Test
  void aForecastDoesNotWorkOutAStateAgainEachTurn() {
    int[] runs = {0};
    Transition<Integer> round =
        (n, dice) -> {
          runs[0]++;
          return dice.roll(50);
        };
    assertThat(round.forecast(1, 100).get(100).outcomes()).hasSize(50);
    assertThat(runs[0]).isLessThan(100 * 50 * 50 / 40);
  }

  @Property(seed = "7", tries = 60)
  void aSumHasTheOddsOfEveryThrow(
      @ForAll @IntRange(max = 4) int tries,
      @ForAll @Size(min = 1, max = 4) List<@IntRange(min = -300, max = 300) Integer> points,
      @ForAll @IntRange(min = 1, max = 100) int scale) {
    EveryThrow.assertAgrees(dice -> dice.sum(tries, d -> d.pick("", points) / scale * 3));
  }

  /** The totals of these turns lie on either side of 2^32, 2^64 and beyond, where digits carry. */
  @Property(seed = "7", tries = 60)
  void aForecastIsChainingAgainAndAgain(
      @ForAll @Size(5) List<@IntRange(max = 70) Integer> tries,
      @ForAll @IntRange(min = 2, max = 4) int sides) {
    Transition<Integer> turn = (n, dice) -> dice.count(tries.get(n), d -> d.roll(sides) == 1) % 5;
    Distribution<Integer> expected = Distribution.certain(0);
    for (Distribution<Integer> odds : turn.forecast(0, 5)) {
      assertThat(odds).isEqualTo(expected);
      expected = expected.then(n -> ((Rule<Integer>) dice -> turn.next(n, dice)).odds());
    }
  }

  @Test
  void anImpureRuleIsFoundOut() {
    int[] runs = {0};
    Rule<Integer> otherDie = dice -> dice.roll(2 + runs[0]++);
    assertThatThrownBy(otherDie::odds).hasMessageContaining("not pure");
    Rule<Integer> fewerRolls = dice -> runs[0]++ % 2 == 0 ? dice.roll(6) : 0;
    assertThatThrownBy(fewerRolls::odds).hasMessageContaining("not pure");
  }

  @Test
  void aNullResultIsRefused() {
    Rule<String> rule = dice -> null;
    assertThatThrownBy(rule::odds).hasMessageContaining("use Optional");
  }
}
