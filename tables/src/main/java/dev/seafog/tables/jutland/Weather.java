package dev.seafog.tables.jutland;

import dev.seafog.core.Words;

/** The weather over the North Sea, which settles what a Zeppelin marks (J7). Immutable. */
public enum Weather {
  /** A Zeppelin marks its track and the hexes around where it ends. */
  CLEAR,
  /** A Zeppelin marks only its track. */
  HAZY,
  /** A Zeppelin marks nothing. */
  POOR;

  /** Returns, for example, {@code clear}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
