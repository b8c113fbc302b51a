package dev.seafog.tables.text;

/** Totals from low to high, with an open end as in a {@link dev.seafog.tables.Row}. */
record Span(int low, int high) {
  static final int OPEN_BELOW = Integer.MIN_VALUE;
  static final int OPEN_ABOVE = Integer.MAX_VALUE;

  /** Returns the least span that holds both. */
  Span with(Span other) {
    return new Span(Math.min(low, other.low), Math.max(high, other.high));
  }

  boolean isZero() {
    return low == 0 && high == 0;
  }

  /** Returns whether this comes next as a table runs up or down, as a d66's and a d10's do too. */
  boolean follows(Span before) {
    return low - 1L == before.high
        || high + 1L == before.low
        || (before.high > 10 && before.high % 10 == 6 && low - 5L == before.high)
        || (isZero() && before.high % 10 == 9);
  }
}
