package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class UntilDoneTest {
  private record Sides(int first, int second) {
    boolean over() {
      return first == 0 || second == 0;
    }

    Sides less(int firstLosses, int secondLosses) {
      return new Sides(Math.max(0, first - firstLosses), Math.max(0, second - secondLosses));
    }
  }

  private static final Transition<Integer> CHASE =
      (lead, dice) -> {
        int roll = dice.roll(6);
        return roll <= 2 ? lead + 1 : roll >= 4 ? lead - 1 : lead;
      };

  /** The answers of this test and the next were worked out with icepool 2.2.2. */
  @Test
  void anAssaultInWhichTheDefenderWinsTies() {
    Transition<Sides> round =
        (units, dice) -> {
          Handful attack = Handful.of(Math.min(3, units.first), 6);
          Handful.Pairs pairs = attack.against(Handful.of(Math.min(2, units.second), 6)).roll(dice);
          return units.less(pairs.lost() + pairs.tied(), pairs.won());
        };
    Rule<Boolean> won = dice -> dice.repeatUntil(new Sides(6, 5), round, Sides::over).first > 0;
    assertThat(Distribution.format(won.odds().chance(true)))
        .isEqualTo("290089239214689478205/454884608478875222016");
  }

  @Test
  void fleetsThatFireAtOnceAndMayAllMiss() {
    Transition<Sides> round =
        (ships, dice) ->
            ships.less(
                dice.count(ships.second, d -> d.roll(6) <= 3),
                dice.count(ships.first, d -> d.roll(6) <= 2));
    assertThat(round.endings(new Sides(3, 2), Sides::over).chanceThat(end -> end.first > 0))
        .isEqualTo(BigFraction.of(26477, 40250));
    assertThat(round.meanRounds(new Sides(3, 2), Sides::over))
        .isEqualTo(BigFraction.of(183891, 80500));
  }

  /** The gambler's ruin: with r = 3/2, the far end has the chance (r^start - 1) / (r^far - 1). */
  @Property(seed = "1", tries = 20)
  void aChaseThatCanReturnToAState(@ForAll @IntRange(min = 3, max = 150) int far) {
    Predicate<Integer> over = lead -> lead == 0 || lead == far;
    BigFraction r = BigFraction.of(3, 2);
    BigFraction away = r.pow(2).subtract(1).divide(r.pow(far).subtract(1));
    assertThat(CHASE.endings(2, over).chance(far)).isEqualTo(away);
    assertThat(CHASE.meanRounds(2, over)).isEqualTo(away.multiply(-far).add(2).multiply(6));
  }

  /** Each state's answer is the mean of the answers of the states that one round leads to. */
  @Property(seed = "2", tries = 100)
  void anyMapOfStatesBalancesAfterOneRoundOfEveryThrow(@ForAll long seed) {
    Random random = new Random(seed);
    int states = 1 + random.nextInt(8);
    int[][] exits = new int[states][];
    Arrays.setAll(exits, s -> random.ints(1 + random.nextInt(4), -2, states).toArray());
    Transition<Integer> round = (s, dice) -> exits[s][dice.roll(exits[s].length) - 1];
    Predicate<Integer> done = s -> s < 0;
    if (reachable(exits, 0).stream().anyMatch(s -> reachable(exits, s).stream().noneMatch(done))) {
      assertThatThrownBy(() -> round.endings(0, done)).hasMessageContaining("may never end");
      return;
    }
    for (int s : reachable(exits, 0).stream().filter(done.negate()).toList()) {
      Distribution<Object> next = EveryThrow.odds(dice -> round.next(s, dice));
      Rule<Integer> whole = dice -> dice.repeatUntil(s, round, done);
      assertThat(whole.odds()).isEqualTo(next.then(t -> round.endings((Integer) t, done)));
      assertThat(round.meanRounds(s, done))
          .isEqualTo(
              next.outcomes().stream()
                  .map(t -> next.chance(t).multiply(round.meanRounds((Integer) t, done)))
                  .reduce(BigFraction.ONE, BigFraction::add));
    }
  }

  private static List<Integer> reachable(int[][] exits, int from) {
    List<Integer> found = new ArrayList<>(List.of(from));
    for (int i = 0; i < found.size(); i++) {
      for (int next : found.get(i) < 0 ? new int[0] : exits[found.get(i)]) {
        if (!found.contains(next)) {
          found.add(next);
        }
      }
    }
    return found;
  }

  @Test
  void chancesWithManyDigitsAreExactInACircuit() {
    Transition<Integer> round =
        (side, dice) -> dice.count(40, d -> d.roll(6) == 6) == 0 ? -1 - side : 1 - side;
    BigFraction ends = BigFraction.of(5, 6).pow(40);
    assertThat(round.meanRounds(0, side -> side < 0)).isEqualTo(ends.reciprocal());
    assertThat(round.endings(0, side -> side < 0).chance(-1))
        .isEqualTo(ends.negate().add(2).reciprocal());
  }

  @Test
  void aWalkOnAGridBalancesAfterOneRound() {
    Transition<Sides> walk =
        (at, dice) -> {
          Sides next = at.less(dice.roll(3) - 2, dice.roll(4) - 2);
          return new Sides(Math.min(12, next.first), Math.min(12, next.second));
        };
    Sides start = new Sides(12, 12);
    Distribution<Sides> next = walk.forecast(start, 1).get(1);
    assertThat(walk.endings(start, Sides::over))
        .isEqualTo(next.then(at -> walk.endings(at, Sides::over)));
  }

  @Test
  void playsTheRoundsOfAPlainLoop() {
    Rule<Integer> chase = dice -> dice.repeatUntil(2, CHASE, lead -> lead == 0 || lead == 4);
    assertThat(chase.roll(Dice.scripted(1, 3, 6, 2, 1))).isEqualTo(4);
    assertThat(Dice.scripted().repeatUntil(0, CHASE, lead -> lead == 0)).isZero();
  }

  @Test
  void aRuleThatMayNeverEndSaysSoAndNamesTheState() {
    Transition<String> siege =
        (state, d) -> state.equals("open") && d.roll(9) > 1 ? "won" : "stalemate";
    assertThatThrownBy(() -> siege.meanRounds("open", "won"::equals))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("may never end: it can reach the state stalemate");
    assertThatThrownBy(() -> Dice.seeded(1).repeatUntil("stalemate", siege, "won"::equals))
        .hasMessageContaining("may never end");
  }

  @Test
  void statesWithoutEndAreRefused() {
    assertThatThrownBy(() -> CHASE.endings(2, lead -> lead == 0))
        .isInstanceOf(OddsLimitException.class)
        .hasMessageContaining("250,000 different states");
  }
}
