package dev.seafog.ai.gwas;

import dev.seafog.core.Words;
import dev.seafog.core.chart.Heading;
import dev.seafog.tables.gwas.Direction;

/**
 * What a unit wants at the moment, which its direction roll is relative to (G11). Immutable.
 *
 * @param aim the kind of thing that it wants
 * @param target the heading, zone, enemy or port, by the host's own name; empty if left unsaid
 */
public record Intent(Aim aim, String target) {
  /** The unit is to stay where it is. It rolls nothing, unless it is at sea on a chart (G8). */
  public static final Intent HOLD = new Intent(Aim.HOLD, "");

  /** The unit has somewhere to go, and the player knows where. */
  public static final Intent UNSAID = new Intent(Aim.ZONE, "");

  /** The kinds of intent. */
  public enum Aim {
    /** To hold a compass heading. */
    HEADING,
    /** To reach a zone, or any of a region's. */
    ZONE,
    /** To meet an enemy fleet; an airship will shadow it (G14). */
    PURSUIT,
    /** To avoid an enemy fleet. */
    EVASION,
    /** To make port by the shortest way, with no direction roll (G10). */
    PORT,
    /** To stay. */
    HOLD
  }

  /** Returns the intent to hold a compass heading. */
  public static Intent heading(Heading heading) {
    return new Intent(Aim.HEADING, heading.toString());
  }

  /** Returns the intent to reach a zone. */
  public static Intent zone(String zone) {
    return new Intent(Aim.ZONE, zone);
  }

  /** Returns the intent to meet an enemy. */
  public static Intent pursue(String enemy) {
    return new Intent(Aim.PURSUIT, enemy);
  }

  /** Returns the intent to avoid an enemy. */
  public static Intent evade(String enemy) {
    return new Intent(Aim.EVASION, enemy);
  }

  /** Returns the intent to make port by the shortest way. */
  public static Intent port(String port) {
    return new Intent(Aim.PORT, port);
  }

  /** Returns whether the target is an enemy fleet. */
  public boolean isAboutAnEnemy() {
    return aim == Aim.PURSUIT || aim == Aim.EVASION;
  }

  /** Returns, for example, "its course for Rosyth". */
  public String course() {
    if (aim == Aim.HOLD || target.isEmpty()) {
      return aim == Aim.HOLD ? "its last heading" : "its intended course";
    }
    return "its course "
        + (aim == Aim.HEADING ? "" : aim == Aim.EVASION ? "to avoid " : "for ")
        + target;
  }

  /** Returns, for example, "left of its course for Rosyth" or "on its course for Rosyth". */
  public String course(Direction way) {
    return switch (way) {
      case DESIRED -> "on " + course();
      case LEFT, RIGHT -> Words.of(way) + " of " + course();
      default -> Words.of(way).replace('-', ' ') + " from " + course();
    };
  }

  /** Returns, for example, "making for Dogger Bank". */
  @Override
  public String toString() {
    return switch (aim) {
      case HEADING -> "heading " + target;
      case ZONE -> target.isEmpty() ? "steering as you intend" : "making for " + target;
      case PURSUIT -> "pursuing " + target;
      case EVASION -> "evading " + target;
      case PORT -> "making for port" + (target.isEmpty() ? "" : " at " + target);
      case HOLD -> "holding its position";
    };
  }
}
