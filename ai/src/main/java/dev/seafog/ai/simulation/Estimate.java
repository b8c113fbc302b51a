package dev.seafog.ai.simulation;

import java.util.Locale;

/**
 * A measured value with its 95% confidence interval. Immutable.
 *
 * @param value the share or mean that was seen
 * @param low the interval's lower end
 * @param high the interval's upper end
 */
public record Estimate(double value, double low, double high) {
  /** Returns, for example, {@code 0.8500 (0.7939 to 0.8929)}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.4f (%.4f to %.4f)", value, low, high);
  }
}
