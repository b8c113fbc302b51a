package dev.seafog.tables.sevenseas;

import dev.seafog.core.Words;

/** The airbase that the Japanese invade (S5, S7). Immutable. */
public enum Objective {
  /** The Galapagos, on turn 7. */
  GALAPAGOS(7),
  /** Cocos Island, on turn 13. */
  COCOS(13);

  private final int turn;

  Objective(int turn) {
    this.turn = turn;
  }

  /** Returns the turn of the invasion. */
  public int turn() {
    return turn;
  }

  /** Returns the place's name, such as {@code Cocos}. */
  public String place() {
    return Words.capital(toString());
  }

  /** Returns, for example, {@code cocos}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
