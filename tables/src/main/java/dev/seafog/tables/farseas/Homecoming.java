package dev.seafog.tables.farseas;

import dev.seafog.core.Words;

/** A result of our own table for running the blockade (Q6). Immutable. */
public enum Homecoming {
  /** The group is caught and sunk. */
  SUNK,
  /** It stays where it is. */
  TURNED_BACK,
  /** It reaches Germany. */
  HOME;

  /** Returns, for example, {@code turned-back}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
