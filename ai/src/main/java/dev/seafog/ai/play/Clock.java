package dev.seafog.ai.play;

import dev.seafog.core.Require;

/**
 * The cycle of day and night: which turns are night. Immutable.
 *
 * @param firstNight the first turn of any one night
 * @param nightTurns how many turns a night lasts
 * @param turnsPerDay how many turns make a day and a night
 */
public record Clock(int firstNight, int nightTurns, int turnsPerDay) {
  /** Four turns of day, then two of night. */
  public static final Clock DEFAULTS = new Clock(5, 2, 6);

  /** Checks the numbers. */
  public Clock {
    Require.range("first-night", firstNight, 0, 9_999);
    Require.range("turns-per-day", turnsPerDay, 1, 100);
    Require.range("night-turns", nightTurns, 0, turnsPerDay);
  }

  /** Returns whether a turn is at night. */
  public boolean isNight(int turn) {
    return Math.floorMod(turn - firstNight, turnsPerDay) < nightTurns;
  }
}
