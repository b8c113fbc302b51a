package dev.seafog.ai.jutland.state;

import dev.seafog.core.Words;

/** A type of warship, with the reach of its guns under our quick rules. Immutable. */
public enum ShipType {
  BATTLESHIP(20),

  BATTLECRUISER(20),
  /** An armoured cruiser, which counts as a capital ship. */
  ARMOURED_CRUISER(14),

  LIGHT_CRUISER(12),
  /** A flotilla of destroyers, handled as one ship. */
  DESTROYERS(8);

  private final int reach;

  ShipType(int reach) {
    this.reach = reach;
  }

  /** Returns how far its guns reach, in thousands of yards. */
  public int reach() {
    return reach;
  }

  /** Returns whether sinking one scores (J1). */
  public boolean isCapital() {
    return isHeavy() || this == ARMOURED_CRUISER;
  }

  /** Returns whether it is a battleship or battlecruiser, which J3 and J11 speak of. */
  public boolean isHeavy() {
    return this == BATTLESHIP || this == BATTLECRUISER;
  }

  /** Returns, for example, {@code armoured-cruiser}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
