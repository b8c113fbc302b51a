package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class SideEffectsTest {
  @Test
  void aMergedPartThatChangesSomethingOutsideItselfIsCaught() {
    Rule<Integer> damage =
        dice -> {
          int[] total = {0};
          dice.count(
              3,
              d -> {
                boolean hit = d.roll(6) >= 5;
                total[0] += hit ? 2 : 0;
                return hit;
              });
          return total[0];
        };
    assertThatThrownBy(damage::odds)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("outside itself");
  }

  @Test
  void aResultWithNoEqualsIsNotTakenForASideEffect() {
    Rule<int[]> hits = dice -> new int[] {dice.count(2, d -> d.roll(2) == 1)};
    assertThat(hits.odds().map(array -> array[0]).chance(1)).isEqualTo(BigFraction.of(1, 2));
  }

  @Test
  void aRunOfLikeRollsIsToldWithItsLabelOnce() {
    Rule<Integer> rule =
        dice -> dice.roll("tens", 6) + dice.rollUntil("units", 6, face -> face == 1).orElseThrow();
    assertThat(Dice.scripted(6, 4, 3, 5, 1).explain(rule).why())
        .isEqualTo("Rolled: tens 6, units 4 3 5 (each rolled again), units 1.");
  }
}
