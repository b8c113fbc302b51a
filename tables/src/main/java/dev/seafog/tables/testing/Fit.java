package dev.seafog.tables.testing;

import dev.seafog.core.Words;
import dev.seafog.core.odds.Distribution;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.commons.numbers.gamma.RegularizedBeta;

/**
 * Tests a sampler against exact odds. Each outcome's count finds a fault in one row, and the
 * running totals find a slight lean to one end, as modulo bias has. With the rate shared among the
 * tests (Bonferroni's bound), it holds however they depend on each other.
 */
final class Fit<T> {
  private final Distribution<T> odds;
  private final int samples;
  private final double rateEach;
  private final Comparison comparison;

  Fit(Distribution<T> odds, int samples, double falseAlarmRate) {
    this.odds = odds;
    this.samples = samples;
    this.rateEach = falseAlarmRate / (2 * odds.outcomes().size());
    this.comparison =
        new Comparison(
            "The sampler does not fit, in "
                + Words.count(samples, "sample")
                + " at a false-alarm rate of "
                + BigDecimal.valueOf(falseAlarmRate).stripTrailingZeros().toPlainString()
                + ".");
  }

  void check(Supplier<? extends T> sampler) {
    Map<T, int[]> counts = new HashMap<>();
    odds.outcomes().forEach(outcome -> counts.put(outcome, new int[1]));
    for (int i = 0; i < samples; i++) {
      T sample = sampler.get();
      int[] count = counts.get(sample);
      if (count == null) {
        comparison.row(sample, "never", "sample " + (i + 1), true).check();
      } else {
        count[0]++;
      }
    }
    compare(odds.outcomes().stream().map(counts::get).mapToInt(count -> count[0]).toArray());
  }

  private void compare(int[] counts) {
    compareRunningTotals(counts);
    for (int i = 0; i < counts.length; i++) {
      double chance = chance(odds.weights().get(i));
      row(odds.outcomes().get(i), chance, counts[i], pValue(chance, counts[i]));
    }
    comparison.check();
  }

  /** Adds a row for the running total that fits worst, if it fails. */
  private void compareRunningTotals(int[] counts) {
    record Run(int last, double chance, int count, double pValue) {}
    List<Run> runs = new ArrayList<>();
    BigInteger weight = odds.weights().get(0);
    int count = counts[0];
    for (int last = 1; last < counts.length - 2; last++) {
      weight = weight.add(odds.weights().get(last));
      count += counts[last];
      runs.add(new Run(last, chance(weight), count, pValue(chance(weight), count)));
    }
    runs.stream()
        .filter(run -> run.pValue <= rateEach)
        .min(Comparator.comparingDouble(Run::pValue))
        .ifPresent(
            run -> {
              String span = odds.outcomes().get(0) + " to " + odds.outcomes().get(run.last);
              row(span, run.chance, run.count, run.pValue);
            });
  }

  private void row(Object outcome, double chance, int count, double pValue) {
    String expected = String.format(Locale.ROOT, "%.1f", chance * samples);
    comparison.row(outcome, expected, String.valueOf(count), pValue <= rateEach);
  }

  private double chance(BigInteger weight) {
    return BigFraction.of(weight, odds.total()).doubleValue();
  }

  /** The exact binomial test: twice the chance of the smaller tail. */
  private double pValue(double chance, int count) {
    double atLeast = count == 0 ? 1 : RegularizedBeta.value(chance, count, samples - count + 1.0);
    double atMost =
        count == samples ? 1 : RegularizedBeta.complement(chance, count + 1.0, samples - count);
    return 2 * Math.min(atLeast, atMost);
  }
}
