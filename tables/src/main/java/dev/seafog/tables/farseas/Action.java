package dev.seafog.tables.farseas;

import dev.seafog.core.Words;

/** What a German ship or squadron does with its turn (F6). Immutable. */
public enum Action {
  /** It captures merchants. */
  CAPTURE,
  /** It raids a station in its area. */
  RAID,
  /** It does neither. The published table never gives this. */
  HIDE;

  /** Returns, for example, {@code capture}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
