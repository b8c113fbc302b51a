package dev.seafog.core.chart;

/**
 * The side that two neighbouring hexes share. Their order does not matter. Immutable.
 *
 * @param first the hex that sorts first
 * @param second the other
 */
public record Boundary(Hex first, Hex second) {
  /** Puts the hexes in order. */
  public Boundary {
    if (first.compareTo(second) > 0) {
      Hex swapped = first;
      first = second;
      second = swapped;
    }
  }

  /** Returns, for example, {@code M9/M10}. */
  @Override
  public String toString() {
    return first + "/" + second;
  }
}
