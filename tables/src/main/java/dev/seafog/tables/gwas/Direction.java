package dev.seafog.tables.gwas;

import dev.seafog.core.Words;

/** A result of the direction table, relative to where a unit wants to go (G11). Immutable. */
public enum Direction {
  /** The way it wants. */
  DESIRED(0),
  /** To the left, by less than 90 degrees. */
  LEFT(-1),
  /** To the right, by less than 90 degrees. */
  RIGHT(1),
  /** To the left, by more than 90 degrees. */
  LEFT_AND_AWAY(-2),
  /** To the right, by more than 90 degrees. */
  RIGHT_AND_AWAY(2),
  /** The opposite way. */
  DIRECTLY_AWAY(3);

  private final int sixths;

  Direction(int sixths) {
    this.sixths = sixths;
  }

  /** Returns the turn on a chart in sixths of a circle, clockwise if positive. */
  public int sixths() {
    return sixths;
  }

  /** Returns, for example, {@code left-and-away}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
