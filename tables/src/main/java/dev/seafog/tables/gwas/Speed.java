package dev.seafog.tables.gwas;

import dev.seafog.core.Words;

/** A result of the fleet or airship speed table. Immutable. */
public enum Speed {
  /** The whole allowance. */
  FULL_SPEED(Integer.MAX_VALUE),
  /** Two zones. */
  TWO_ZONES(2),
  /** One zone. */
  ONE_ZONE(1),
  /** The unit stays. */
  NO_MOVEMENT(0);

  private final int most;

  Speed(int most) {
    this.most = most;
  }

  /** Returns the zones to move, which never exceed the turn's allowance (G8). */
  public int zones(int allowance) {
    return Math.min(most, allowance);
  }

  /** Returns, for example, {@code full-speed}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
