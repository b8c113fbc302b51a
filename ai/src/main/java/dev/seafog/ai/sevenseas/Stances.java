package dev.seafog.ai.sevenseas;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.prompt.Objection;
import java.util.Optional;

/** Who attacks and who defends, at sea (S14) and ashore (S15). Stateless. */
public final class Stances {
  /** The part that the Axis takes in a combat. Immutable. */
  public enum Stance {
    /** It starts the combat. */
    ATTACK,
    /** The Allies must start the combat. */
    DEFEND,
    /** It starts none. */
    STAND_OFF
  }

  /**
   * The hex of an Axis fleet, in the combat step. Immutable.
   *
   * @param alliedShips whether any Allied ship is there
   * @param meansToBombard whether it is an airbase hex that the fleet means to bombard; Port of
   *     Spain and both ends of the canal count
   */
  public record Encounter(boolean alliedShips, boolean meansToBombard) {
    private Optional<String> objection(Stance stance) {
      if (alliedShips) {
        String refusal = "A fleet must fight the Allied ships in its hex.";
        return Objection.unless(stance != Stance.STAND_OFF, refusal);
      }
      boolean legal = stance == Stance.STAND_OFF || (stance == Stance.ATTACK && meansToBombard);
      return Objection.unless(legal, "The fleet has no Allied ship to fight.");
    }
  }

  /** A fleet's stance. To attack with no Allied ship there is to bombard. */
  public static final Decision<Encounter, Stance> AT_SEA =
      Decision.unless("stance at sea", Encounter::objection).inTheOpen();

  /** The stance of the Axis ground units at a place. The Allies always defend. */
  public static final Decision<String, Stance> ASHORE =
      Decision.unless("stance ashore", Stances::objectionAshore).inTheOpen();

  /** Defends against ships, and starts a combat only to bombard (S14). */
  public static final Doctrine<Encounter, Stance> PRINTED_AT_SEA =
      (hex, dice) -> {
        if (hex.alliedShips()) {
          dice.because("S14", () -> "Allied ships left in a hex with Axis ships must attack.");
          return Stance.DEFEND;
        } else if (hex.meansToBombard()) {
          dice.because("S14", () -> "No Allied ship is there to prevent the bombardment.");
          return Stance.ATTACK;
        }
        dice.because("S14", () -> "Axis ships start a combat only to bombard.");
        return Stance.STAND_OFF;
      };

  /** Always attacks (S15). */
  public static final Doctrine<String, Stance> PRINTED_ASHORE =
      (place, dice) -> {
        dice.because("S15", () -> "Axis ground units always attack.");
        return Stance.ATTACK;
      };

  private Stances() {}

  private static Optional<String> objectionAshore(String place, Stance stance) {
    String refusal = "The Axis units at %s cannot defend, as the Allies never attack.";
    return Objection.unless(stance != Stance.DEFEND, refusal, place);
  }
}
