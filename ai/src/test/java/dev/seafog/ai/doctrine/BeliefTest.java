package dev.seafog.ai.doctrine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.seafog.ai.format.Json;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class BeliefTest {
  /** Along a channel of four areas: twice as likely to go on as to stay. The last is a dead end. */
  private static final Motion CHANNEL =
      Motion.of(
          4,
          (area, to) -> {
            if (area < 3) {
              to.add(area, 1);
              to.add(area + 1, 2);
            }
          });

  private static void assertChances(Belief belief, double... expected) {
    for (int i = 0; i < expected.length; i++) {
      int state = i;
      assertThat(belief.chance(s -> s == state)).isCloseTo(expected[i], within(2e-6));
    }
  }

  @Test
  void movesForwardByHowTheEnemyMaySail() {
    assertChances(Belief.certain(0).moved(CHANNEL).moved(CHANNEL), 1 / 9.0, 4 / 9.0, 4 / 9.0, 0);
    assertChances(Belief.certain(3).moved(CHANNEL), 0, 0, 0, 1);
  }

  @Test
  void aSearchThatFindsNothingRaisesTheChanceOfEverywhereElse() {
    Belief belief = Belief.certain(0).moved(CHANNEL).moved(CHANNEL);
    assertChances(belief.without(area -> area == 1).orElseThrow(), 0.2, 0, 0.8);
    // A search of area 1 that misses half the time leaves weights of 1, 2 and 4.
    assertChances(
        belief.given(area -> area == 1 ? 0.5 : 1).orElseThrow(), 1 / 7.0, 2 / 7.0, 4 / 7.0);
  }

  @Test
  void twoAccountsOfAReportMixByTheirChances() {
    assertChances(Belief.evenly(0, 1).or(Belief.evenly(1, 3), 0.2), 0.4, 0.5, 0, 0.1);
    assertChances(Belief.certain(0).or(Belief.certain(1), 1), 0, 1);
  }

  @Test
  void impossibleEvidenceComesBackEmpty() {
    assertThat(Belief.evenly(1, 2).without(area -> area > 0)).isEmpty();
  }

  @Test
  void faintEvidenceIsNotMistakenForImpossible() {
    assertChances(Belief.evenly(0, 1).given(s -> (1 + 2 * s) * 1e-30).orElseThrow(), 0.25, 0.75);
  }

  @Test
  void addsUpStatesByPlace() {
    assertThat(Belief.evenly(7, 2, 3, 5).chances(state -> state % 2 == 0 ? "even" : "odd"))
        .containsExactly(Map.entry("even", 0.25), Map.entry("odd", 0.75));
  }

  @Test
  void aSaveHoldsOnlyThePossibleStatesAndGivesBackAnEqualBelief() {
    Belief belief = Belief.certain(1).moved(CHANNEL);
    String json = Json.write(belief);
    assertThat(json).isEqualTo("{\"states\":[1,2],\"weights\":[333333,666667]}");
    assertThat(Json.read(json, Belief.class)).isEqualTo(belief).hasSameHashCodeAs(belief);
  }

  @Test
  void cannotBeChangedThroughItsArrays() {
    int[] states = {1, 2};
    Belief belief = new Belief(states, new int[] {1, 1});
    states[0] = 0;
    belief.states()[1] = 3;
    belief.weights()[0] = 9;
    assertThat(belief).isEqualTo(Belief.evenly(1, 2));
  }

  @Property(seed = "8", tries = 200)
  void aSampleHoldsEachStateAsOftenAsItsChanceCallsFor(
      @ForAll @Size(min = 1, max = 12) List<@IntRange(min = 1, max = 1000) Integer> weights,
      @ForAll @IntRange(min = 1, max = 100) int count,
      @ForAll long seed) {
    int[] each = weights.stream().mapToInt(w -> w).toArray();
    Belief belief = new Belief(IntStream.range(0, each.length).toArray(), each);
    int[] sample = belief.sample(count, Dice.seeded(seed));
    for (int state : belief.states()) {
      double drawn = (double) Arrays.stream(sample).filter(s -> s == state).count();
      assertThat(drawn)
          .isCloseTo(1.0 * count * each[state] / Arrays.stream(each).sum(), within(1.0));
    }
  }

  @Test
  void rollingAMotionFollowsItsWeights() {
    Rule<Integer> move = dice -> CHANNEL.next(1, dice);
    assertThat(move.odds().chance(2).doubleValue()).isCloseTo(2 / 3.0, within(1.0 / 65_536));
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> Motion.of(2, (s, to) -> to.add(s + 1, 1)))
        .hasMessage("A next state must be from 0 to 1, not 2.");
    assertThatThrownBy(() -> Motion.of(2, (s, to) -> to.add(s, Double.NaN)))
        .hasMessageContaining("weight");
    assertThatThrownBy(() -> Belief.certain(4).moved(CHANNEL))
        .hasMessageContaining("0 to 3, not 4");
    assertThatThrownBy(() -> Belief.certain(0).given(s -> 2)).hasMessageContaining("0 to 1");
    assertThatThrownBy(() -> Belief.evenly()).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> new Belief(new int[] {2, 1}, new int[] {1, 1}))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void chancesByNameSurviveANewNumbering() {
    List<String> before = List.of("Dover", "Hull", "Leith");
    List<String> after = List.of("Leith", "Wick", "Hull", "Dover");
    Map<String, Double> saved = new Belief(new int[] {0, 2}, new int[] {1, 3}).chances(before::get);
    assertThat(Belief.of(saved, after::indexOf))
        .isEqualTo(new Belief(new int[] {0, 3}, new int[] {750_000, 250_000}));
  }

  @Test
  void thinningKeepsEachChanceOnAverage() {
    Belief belief = new Belief(new int[] {0, 1, 2, 3, 4}, new int[] {600, 250, 100, 40, 10});
    double[] means = new double[5];
    for (int roll = 1; roll <= 1000; roll++) {
      Belief thin = belief.thinned(4, Dice.scripted(roll));
      assertThat(thin.states().length).isLessThan(4);
      thin.chances(state -> state).forEach((state, chance) -> means[state] += chance / 1000);
    }
    assertThat(means).containsExactly(new double[] {0.6, 0.25, 0.1, 0.04, 0.01}, within(1e-4));
    assertThat(belief.thinned(5, Dice.scripted())).isEqualTo(belief);
  }
}
