package dev.seafog.tables.sevenseas;

import dev.seafog.core.Words;

/** What becomes of one bomber's attack, in our quick rules. Immutable. */
public enum Bombing {
  /** It hits what it was aimed at. */
  HIT,
  /** It hits a ship of the screen instead. */
  SCREEN,
  /** It misses. */
  MISS,
  /** It is shot down by flak. */
  FLAK;

  /** Returns, for example, {@code flak}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
