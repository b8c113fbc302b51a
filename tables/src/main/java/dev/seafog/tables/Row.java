package dev.seafog.tables;

import dev.seafog.core.Require;
import java.util.Objects;

/**
 * One row of a {@link Table}. Immutable if its result is.
 *
 * @param <T> the result's type
 * @param low the lowest total, or {@link Integer#MIN_VALUE} for "or less"
 * @param high the highest total, or {@link Integer#MAX_VALUE} for "or more"
 * @param result what those totals give
 */
public record Row<T>(int low, int high, T result) {
  /** Refuses a range that runs backwards. */
  public Row {
    Objects.requireNonNull(result, "A row's result may not be null.");
    Require.that(low <= high, "The range %s to %s of %s runs backwards.", low, high, result);
  }

  /** Returns the totals as a rulebook prints them: {@code 7}, {@code 1-10} or {@code 4 or less}. */
  public String range() {
    return range(low, high);
  }

  static String range(int low, int high) {
    if (low == Integer.MIN_VALUE) {
      return high == Integer.MAX_VALUE ? "any" : high + " or less";
    } else if (high == Integer.MAX_VALUE) {
      return low + " or more";
    }
    return low == high ? String.valueOf(low) : low + (low < 0 ? " to " : "-") + high;
  }

  /** Returns, for example, {@code 1-10 Clear}. */
  @Override
  public String toString() {
    return range() + " " + result;
  }
}
