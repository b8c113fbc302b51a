package dev.seafog.ai.gwas;

import dev.seafog.core.Words;

/**
 * What a fleet is at sea for. All but intercepting fleets follow plots and never roll (G6).
 * Immutable.
 */
public enum Mission {
  /** Hunts, or keeps out of the way, as its intent says. */
  INTERCEPT,
  /** Shells a place on its plot. */
  BOMBARDMENT,
  /** Carries cargo to the end of its plot. */
  TRANSPORT,
  /** Guards the fleets that it sails with. */
  ESCORT,
  /** Has given up its mission and is plotted home. */
  ABORT;

  /** Returns whether the fleet follows a plot. */
  public boolean isPlotted() {
    return this != INTERCEPT;
  }

  /** Returns, for example, {@code escort}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
