package dev.seafog.examples.bars;

import dev.seafog.core.odds.Distribution;
import java.util.Locale;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * One bar of a chart. Immutable.
 *
 * @param label what it stands for
 * @param share its chance or frequency, from 0 to 1
 * @param detail shown beside the percentage, such as a fraction or an interval; may be empty
 */
public record Bar(String label, double share, String detail) {
  static final int LONGEST_FRACTION = 27;

  /** Returns the bar of an exact chance, with its fraction unless that is long. */
  public static Bar exact(String label, BigFraction chance) {
    // A chance too small, or too near 1, for a double must not pass for none or for certainty.
    double least = chance.signum() == 0 ? 0 : Double.MIN_NORMAL;
    double most = chance.equals(BigFraction.ONE) ? 1 : Math.nextDown(1.0);
    String fraction = Distribution.format(chance);
    return new Bar(
        label,
        Math.max(least, Math.min(most, chance.doubleValue())),
        fraction.length() > LONGEST_FRACTION ? "" : fraction);
  }

  /** Returns the share as a percentage, which is 0 or 100 only if the share is 0 or 1. */
  public String percentage() {
    if (share > 0 && share < 0.00005) {
      return "<0.01%";
    }
    return share < 1 && share >= 0.99995
        ? ">99.99%"
        : String.format(Locale.ROOT, "%.2f%%", 100 * share);
  }
}
