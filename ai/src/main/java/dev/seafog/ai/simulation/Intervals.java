package dev.seafog.ai.simulation;

import java.math.BigDecimal;
import java.math.MathContext;
import org.apache.commons.numbers.gamma.RegularizedBeta;

/** The 95% intervals, one for each kind of figure. */
final class Intervals {
  private static final double ERROR_RATE = 0.05;

  /** The standard normal quantile for that rate. */
  private static final double Z = 1.959963984540054;

  /** Up to this many games of one kind, Wilson's bound on that side is too tight. */
  private static final int FEW = 3;

  private Intervals() {}

  /** Wilson's interval, with Clopper and Pearson's exact bound next to 0 and 1. */
  static Estimate share(long count, long games) {
    return new Estimate(
        (double) count / games, lowerBound(count, games), 1 - lowerBound(games - count, games));
  }

  private static double lowerBound(long count, long games) {
    if (count <= FEW) {
      return count == 0 ? 0 : betaQuantile(ERROR_RATE / 2, (double) count, games - count + 1.0);
    }
    double margin = Z * Math.sqrt((double) count * (games - count) / games + Z * Z / 4);
    return (count + Z * Z / 2 - margin) / (games + Z * Z);
  }

  /** Bonett and Price's interval for paired proportions, from the games that went each way. */
  static Estimate changeInShare(long gained, long lost, long games) {
    double up = (gained + 1.0) / (games + 2);
    double down = (lost + 1.0) / (games + 2);
    double change = up - down;
    double margin = Z * Math.sqrt((up + down - change * change) / (games + 2));
    return new Estimate(
        (double) (gained - lost) / games,
        Math.max(-1, change - margin),
        Math.min(1, change + margin));
  }

  /** Student's t interval, which for one game is endless. */
  static Estimate mean(BigDecimal sum, BigDecimal sumOfSquares, long games) {
    BigDecimal n = BigDecimal.valueOf(games);
    double mean = sum.divide(n, MathContext.DECIMAL128).doubleValue();
    if (games < 2) {
      return new Estimate(mean, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }
    double variance =
        sumOfSquares.multiply(n).subtract(sum.pow(2)).doubleValue() / games / (games - 1);
    // With n degrees of freedom, t^2 / (n + t^2) has a beta distribution.
    double ratio = betaQuantile(1 - ERROR_RATE, 0.5, (games - 1) / 2.0);
    double margin = Math.sqrt((games - 1) * ratio / (1 - ratio) * variance / games);
    return new Estimate(mean, mean - margin, mean + margin);
  }

  /** Finds by halving where a beta distribution has passed a share of its chance. */
  private static double betaQuantile(double share, double a, double b) {
    double low = 0;
    for (double step = 0.5; low + step > low; step /= 2) {
      low += RegularizedBeta.value(low + step, a, b) <= share ? step : 0;
    }
    return low;
  }
}
