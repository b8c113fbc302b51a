package dev.seafog.examples.bars;

import java.util.Locale;

/**
 * One bar of a chart. Immutable.
 *
 * @param label what it stands for
 * @param share its chance or frequency, from 0 to 1
 * @param detail shown beside the percentage, such as a fraction or an interval; may be empty
 */
public record Bar(String label, double share, String detail) {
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
