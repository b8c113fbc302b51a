package dev.seafog.ai.jutland;

import dev.seafog.core.chart.Hex;

/**
 * The last that was seen of a force of enemy ships. Immutable.
 *
 * @param label its {@link Unit#label}
 * @param capital whether it had capital ships
 * @param beaten whether it was running from a battle (Q9)
 * @param hex where it was seen: where it ended that turn or, in hidden search, the last hex that it
 *     shared with the scout (J8)
 * @param turn the turn
 */
public record Sighting(String label, boolean capital, boolean beaten, Hex hex, int turn) {
  /** Returns what the enemy learns of a force by seeing it. */
  public static Sighting of(Unit unit, Hex hex, int turn) {
    return new Sighting(
        unit.label(), unit.capital(), unit.status() == Unit.Status.BEATEN, hex, turn);
  }

  /** Returns whether it could give battle. */
  public boolean isThreat() {
    return capital && !beaten;
  }
}
