package dev.seafog.tables.farseas;

import dev.seafog.core.Words;

/** A result of our own battle table (Q3). Immutable. */
public enum BattleResult {
  /** Two Allied ships are sunk. */
  GERMAN_TRIUMPH(2, 0),
  /** One Allied ship is sunk. */
  GERMAN_WIN(1, 0),
  /** The two sides part. */
  DRAWN(0, 0),
  /** One German ship is sunk. */
  ALLIED_WIN(0, 1),
  /** Two German ships are sunk. */
  ALLIED_TRIUMPH(0, 2);

  private final int alliedLosses;
  private final int germanLosses;

  BattleResult(int alliedLosses, int germanLosses) {
    this.alliedLosses = alliedLosses;
    this.germanLosses = germanLosses;
  }

  /** Returns how many ships the Allies lose. */
  public int alliedLosses() {
    return alliedLosses;
  }

  /** Returns how many ships the Germans lose. */
  public int germanLosses() {
    return germanLosses;
  }

  /** Returns, for example, {@code german-win}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
