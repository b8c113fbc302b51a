package dev.seafog.ai.gwas;

import dev.seafog.tables.gwas.Direction;
import java.util.Optional;

/**
 * One unit's order for the turn. Immutable.
 *
 * @param unit its name
 * @param intent what it wanted, which the direction is relative to
 * @param zones how far it goes, unless it reaches its target first; 0 if it stays
 * @param direction which way; empty if it stays
 */
public record Move(String unit, Intent intent, int zones, Optional<Direction> direction) {
  private String steering(Direction way) {
    if (intent.aim() == Intent.Aim.PORT) {
      return "takes the shortest way to " + (intent.target().isEmpty() ? "port" : intent.target());
    }
    return way == Direction.DESIRED ? "holds " + intent.course() : "turns " + intent.course(way);
  }

  /** Returns, for example, "Fleet 3 turns left of its course for Rosyth and makes one zone." */
  @Override
  public String toString() {
    String far = zones == 1 ? "one zone" : zones + " zones";
    return direction
        .map(way -> unit + " " + steering(way) + " and makes " + far + ".")
        .orElse(unit + " stays where it is.");
  }
}
