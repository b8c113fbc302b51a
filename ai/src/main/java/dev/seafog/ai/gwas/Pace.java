package dev.seafog.ai.gwas;

import dev.seafog.core.Words;

/** Whether a unit rolls for speed. Immutable. */
public enum Pace {
  /** It rolls (G8). */
  ROLLED,
  /** It is making its best speed for the enemy, and does not (G9). */
  BEST_SPEED,
  /** It has no care for fuel, and does not (G9). */
  IGNORING_FUEL,
  /** It holds a fixed speed, which is its allowance, and does not (G10). */
  FIXED;

  /** Returns, for example, {@code best-speed}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
