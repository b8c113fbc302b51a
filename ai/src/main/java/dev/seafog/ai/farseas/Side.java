package dev.seafog.ai.farseas;

import dev.seafog.core.Words;

/** A side in The Far Seas. Immutable. */
public enum Side {
  /** The hunters. */
  ALLIED,
  /** The cruisers and armed liners. */
  GERMAN;

  private final String id = Words.of(this);

  /** Returns the side's name in a game: {@code allied} or {@code german}. */
  @Override
  public String toString() {
    return id;
  }
}
