package dev.seafog.ai.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Coverage is worked out exactly, by weighing every count that a run could give. */
class IntervalsTest {
  private static final double Z = 1.959964;

  /** Coverage is least for a truth just outside one of the intervals, so those are all tried. */
  @ParameterizedTest
  @ValueSource(ints = {50, 51, 64, 77, 100, 129, 200, 500, 1000, 2000})
  void aShareIsCoveredWhateverItIs(int games) {
    List<Estimate> byCount =
        IntStream.rangeClosed(0, games).mapToObj(count -> Intervals.share(count, games)).toList();
    byCount.stream()
        .flatMapToDouble(share -> DoubleStream.of(share.low() - 1e-9, share.high() + 1e-9))
        .filter(truth -> truth > 0 && truth < 1)
        .forEach(
            truth ->
                assertThat(expected(games, truth, count -> covers(byCount.get(count), truth)))
                    .as("share %s", truth)
                    .isGreaterThanOrEqualTo(0.92));
  }

  @ParameterizedTest
  @ValueSource(ints = {50, 64, 100, 200, 1000})
  void aChangeInShareIsCovered(int games) {
    for (double down : List.of(0.0, 0.001, 0.01, 0.05, 0.25)) {
      for (double up = 0.001; up + down < 1; up *= down == 0 ? 1.01 : 1.2) {
        assertThat(coverage(games, up, down))
            .as("%s up, %s down", up, down)
            .isGreaterThanOrEqualTo(0.92);
      }
    }
  }

  private static double coverage(int games, double up, double down) {
    return expected(
        games,
        down,
        lost ->
            expected(
                games - lost,
                up / (1 - down),
                gained -> covers(Intervals.changeInShare(gained, lost, games), up - down)));
  }

  @ParameterizedTest
  @CsvSource({"2, 12.706", "11, 2.228", "101, 1.984", "100000000, 1.960"})
  void aMeansMarginIsThatOfPrintedTablesOfT(long games, double t) {
    // A mean of 0 and a standard error of 1.
    Estimate mean = Intervals.mean(BigDecimal.ZERO, BigDecimal.valueOf(games * (games - 1)), games);
    assertThat(mean.high()).isCloseTo(t, within(0.0005)).isEqualTo(-mean.low());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 10, 1000, 100_000_000})
  void oneGameIsAsRareAsCouldShowItOnceIn40Runs(int games) {
    assertThat(Intervals.share(1, games).low())
        .isCloseTo(-Math.expm1(Math.log(0.975) / games), withinPercentage(1e-6));
  }

  /** The first version hits in 500 games of 1,000. */
  @ParameterizedTest
  @CsvSource({"250,250", "100,100", "50,0", "10,0", "5,5", "2,0"})
  void intervalsAreAtMostAFifthWiderThanWilsonsAndNewcombes(int gained, int lost) {
    Estimate share = Intervals.share(500, 1000);
    assertThat(share.high() - share.low()).isLessThan(1.2 * 2 * wilson(0.5, 1));

    double second = (500 + gained - lost) / 1000.0;
    double cross = (500.0 - lost) * (500 - gained) - gained * lost;
    double phi = Math.max(0, cross - 500) / (1e6 * 0.5 * Math.sqrt(second * (1 - second)));
    double newcombe = 0;
    for (int sign : List.of(-1, 1)) {
      double a = wilson(0.5, -sign);
      double b = wilson(second, sign);
      newcombe += Math.sqrt(a * a - 2 * phi * a * b + b * b);
    }
    Estimate change = Intervals.changeInShare(gained, lost, 1000);
    assertThat(change.high() - change.low()).isLessThan(1.2 * newcombe);
  }

  /** Returns how far Wilson's upper or lower bound lies from a share of 1,000 games. */
  private static double wilson(double share, int sign) {
    double root = Z * Math.sqrt(1000 * share * (1 - share) + Z * Z / 4);
    return Math.abs((1000 * share + Z * Z / 2 + sign * root) / (1000 + Z * Z) - share);
  }

  private static double covers(Estimate estimate, double truth) {
    return estimate.low() <= truth && truth <= estimate.high() ? 1 : 0;
  }

  /** Returns the mean of a function of a binomial count, taking it as 0 at the rarest counts. */
  private static double expected(int games, double chance, IntToDoubleFunction ofCount) {
    double mean = 0;
    double logWeight = games * Math.log1p(-chance);
    double logOdds = Math.log(chance / (1 - chance));
    for (int count = 0; count <= games; count++) {
      if (logWeight > -16) {
        mean += Math.exp(logWeight) * ofCount.applyAsDouble(count);
      }
      logWeight += logOdds + Math.log((games - count) / (count + 1.0));
    }
    return mean;
  }
}
