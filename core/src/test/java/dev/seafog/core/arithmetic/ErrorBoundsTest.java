package dev.seafog.core.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.seafog.core.odds.Approximation;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/**
 * Rounding errors are too small to show a bound that is a little too low. So these start from a
 * fair coin whose chances are plainly out, and say so.
 */
class ErrorBoundsTest {
  private static final Ways COIN = coin(0.49, 0.02);

  private final Floats floats = new Floats(new Budget(1_000_000, 0, ""));

  private static Ways coin(double first, double error) {
    return Ways.approximately(new Object[] {0, 1}, new double[] {first, 1 - first}, error);
  }

  private static void assertCovers(Ways found, double... exact) {
    double errors = 0;
    for (int way = 0; way < exact.length; way++) {
      errors += Math.abs(found.chances()[way] - exact[way]);
    }
    assertThat(errors).isGreaterThan(0.01);
    assertThat(found.error()).isBetween(errors, 4 * errors);
  }

  @Test
  void roundsPassOnTheirErrors() {
    assertCovers(new Ring(3, COIN).after(2, floats).ways(new Object[3]), 0.25, 0.5, 0.25);
  }

  @Test
  void aSumPassesOnItsErrors() {
    assertCovers(floats.sum(Sum.of(Map.of(COIN, 2))), 0.25, 0.5, 0.25);
  }

  @Test
  void leavingOutALikelyWayMagnifiesTheError() {
    double[] chances = {0.04, 0.06, 0.9};
    assertCovers(Ways.approximately(new Object[3], chances, 0.02).only(new int[] {0, 1}), 0.5, 0.5);
  }

  /** A trip round three states takes 2 + 2 + 1 rounds, and two trips are needed on average. */
  @Test
  void theMeanNumberOfRoundsPassesOnItsErrors() {
    Approximation mean = floats.meanRounds(new Ring(3, COIN).withAWayOut());
    assertThat(mean.value()).isNotCloseTo(10, within(0.01)).isCloseTo(10, within(mean.error()));
    // Each round may be out by 0.02 of the ten that are left. So m' = m + 0.2 m' at the worst.
    assertThat(mean.error()).isCloseTo(2.5, within(0.1));
  }

  /**
   * The sweeps stop with up to 1e-14 of the chance still in the ring, which is counted as error.
   */
  @Test
  void chanceThatIsLeftInARingIsCountedAsError() {
    Ways ends = floats.endings(new Ring(2, Ways.die(2)).withAWayOut());
    assertThat(ends.error()).isGreaterThan(1 - ends.chances()[0]).isLessThan(1e-13);
  }

  @Test
  void likeTriesAreKnownByTheirOutcomesAndChances() {
    List<Supplier<Ways>> unlike =
        List.of(
            () -> coin(0.49, 0.02),
            () -> coin(0.48, 0.02),
            () -> coin(0.49, 0.02).leadingTo(new Object[] {0, 2}),
            () -> Ways.of(new Object[] {0, 1}, new long[] {1, 1}),
            () -> Ways.of(new Object[] {0, 1}, new long[] {1, 2}));
    for (Supplier<Ways> one : unlike) {
      for (Supplier<Ways> other : unlike) {
        assertThat(one.get().equals(other.get())).isEqualTo(one.equals(other));
        assertThat(one.get().hashCode() == other.get().hashCode()).isEqualTo(one.equals(other));
      }
    }
    assertThat(Ways.die(101).outcome(100)).isEqualTo(101);
  }

  /** Of 2,001 totals of 2,000 coins, those more than 260 from the middle are below 1e-30. */
  @Test
  void aLongSumDropsItsNegligibleTotalsAtBothEnds() {
    Ways totals = floats.sum(Sum.of(Map.of(coin(0.5, 0), 2_000)));
    assertThat(totals.size()).isEqualTo(1_000);
    assertThat((Integer) totals.outcome(0)).isLessThan(750);
  }

  private static Sum sumOfTwo(int low, int middle, int high) {
    return Sum.of(Map.of(Ways.of(new Object[] {low, middle, high}, new long[] {1, 1, 1}), 2));
  }

  @Test
  void resultsThatAreEvenlySpacedAreAddedInAnArrayUnlessATotalCouldOverflow() {
    assertThat(sumOfTwo(1, 1_001, 2_001).span(Ways.of(new Object[] {1, 2_001}, new long[] {1, 1})))
        .isEqualTo(2);
    assertThat(sumOfTwo(0, 1, 192)).isNotNull();
    assertThat(sumOfTwo(0, 1, 193)).isNull();
    int half = Integer.MAX_VALUE / 2;
    assertThat(sumOfTwo(half - 2, half - 1, half)).isNotNull();
    assertThat(sumOfTwo(half - 1, half, half + 1)).isNull();
    assertThat(sumOfTwo(-half - 2, -half - 1, -half)).isNull();
  }
}
