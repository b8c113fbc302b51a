package dev.seafog.ai.jutland;

import dev.seafog.core.Words;

/** What a line of battle does for a round (Q7). Immutable. */
public enum Stance {
  /** Shorten the range, or give chase. */
  CLOSE,
  /** Keep a steady course. */
  HOLD,
  /** Turn away under smoke. */
  BREAK_OFF;

  /** Returns, for example, {@code break-off}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
