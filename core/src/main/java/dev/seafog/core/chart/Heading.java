package dev.seafog.core.chart;

import dev.seafog.core.Words;

/** A point of the compass. Six of the eight lead from a hex to its neighbours. Immutable. */
public enum Heading {
  /** North. */
  NORTH(0, -1),
  /** North-east. */
  NORTH_EAST(1, 0),
  /** East. */
  EAST(-1, 1),
  /** South-east. */
  SOUTH_EAST(2, 2),
  /** South. */
  SOUTH(3, -1),
  /** South-west. */
  SOUTH_WEST(4, 3),
  /** West. */
  WEST(-1, 4),
  /** North-west. */
  NORTH_WEST(5, 5);

  /** The side of a hex that faces this way, clockwise from north, or -1 if none does. */
  final int sideByColumns;

  final int sideByRows;

  Heading(int sideByColumns, int sideByRows) {
    this.sideByColumns = sideByColumns;
    this.sideByRows = sideByRows;
  }

  /** Returns, for example, {@code north-east}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
