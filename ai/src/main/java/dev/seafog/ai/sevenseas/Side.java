package dev.seafog.ai.sevenseas;

/** A side. The engine knows it by its {@link #toString}. Immutable. */
public enum Side {
  /** The side that the player leads. */
  ALLIED,
  /** The side that Seafog leads. */
  AXIS;

  /** Returns {@code allied} or {@code axis}. */
  @Override
  public String toString() {
    return this == ALLIED ? "allied" : "axis";
  }
}
