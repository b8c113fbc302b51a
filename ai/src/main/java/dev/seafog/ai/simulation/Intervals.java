package dev.seafog.ai.simulation;

import static org.apache.commons.statistics.interval.BinomialConfidenceInterval.CLOPPER_PEARSON;
import static org.apache.commons.statistics.interval.BinomialConfidenceInterval.WILSON_SCORE;

import java.math.BigDecimal;
import java.math.MathContext;
import org.apache.commons.statistics.interval.Interval;
import org.apache.commons.statistics.interval.NormalConfidenceInterval;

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
    return (count <= FEW ? CLOPPER_PEARSON : WILSON_SCORE)
        .fromErrorRate(Math.toIntExact(games), Math.toIntExact(count), ERROR_RATE)
        .getLowerBound();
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
    Interval interval =
        NormalConfidenceInterval.MEAN.fromErrorRate(mean, variance, games, ERROR_RATE);
    return new Estimate(mean, interval.getLowerBound(), interval.getUpperBound());
  }
}
