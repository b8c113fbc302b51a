package dev.seafog.ai.sevenseas;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.tables.sevenseas.Objective;
import java.util.Optional;

/**
 * The two fleets' timetable (S7, S8) and the Vichy ships' errand (S9).
 *
 * <pre>{@code
 * Leg leg = Leg.of(Fleet.JAPANESE, Objective.COCOS, turn);
 * Sailing order = Navigation.PRINTED_SAILING.decide(new Voyage(leg, turn, 6, hexesToGo), dice);
 * }</pre>
 *
 * <p>Stateless.
 */
public final class Navigation {
  /** The turn on which the Vichy ships leave the European fleet (S9). */
  public static final int VICHY_TURN = 9;

  /** The turn on which both fleets reach the canal (S7, S8). */
  public static final int CANAL_TURN = 25;

  private static final int WILLEMSTAD_TURN = 13;
  private static final int MAX_HEXES = 250_000;

  /**
   * One leg of a fleet's voyage. Immutable.
   *
   * @param fleet whose it is
   * @param destination where it ends
   * @param firstTurn the turn on which it begins
   * @param due the turn on which the fleet arrives
   */
  public record Leg(Fleet fleet, String destination, int firstTurn, int due) {
    /** Checks that the turns are in the game, and in order. */
    public Leg {
      Require.range("A leg's first turn", firstTurn, 1, Calendar.LAST_TURN);
      Require.range("A leg's last turn", due, firstTurn, Calendar.LAST_TURN);
    }

    /**
     * Returns the leg that a fleet is on in a turn. After turn 25 that is still the last.
     *
     * @throws BadInputException for the Vichy ships, which keep no timetable
     */
    public static Leg of(Fleet fleet, Objective objective, int turn) {
      Require.that(fleet != Fleet.VICHY, "The Vichy ships keep no timetable.");
      boolean japanese = fleet == Fleet.JAPANESE;
      int invasion = japanese ? objective.turn() : WILLEMSTAD_TURN;
      return turn <= invasion
          ? new Leg(fleet, japanese ? objective.place() : Places.WILLEMSTAD, 1, invasion)
          : new Leg(fleet, japanese ? Places.PANAMA : Places.COLON, invasion + 1, CANAL_TURN);
    }

    /** Returns whether the leg ends at the canal rather than at an airbase. */
    public boolean endsAtCanal() {
      return due == CANAL_TURN;
    }

    /** Returns how many turns it takes. */
    public int turns() {
      return due - firstTurn + 1;
    }

    /** Returns the id of the rule that sets it. */
    public String rule() {
      return fleet == Fleet.JAPANESE ? "S7" : "S8";
    }
  }

  /**
   * A fleet that is about to move. Immutable.
   *
   * @param leg the leg that it is on
   * @param turn the turn, not before the leg's first
   * @param length the whole leg in hexes, by the shortest way
   * @param hexesToGo what is left of that
   */
  public record Voyage(Leg leg, int turn, int length, int hexesToGo) {
    /** Checks the turn and the distances. */
    public Voyage {
      Require.range("The turn", turn, leg.firstTurn(), Calendar.LAST_TURN);
      Require.range("A leg's length", length, 0, MAX_HEXES);
      Require.range("The number of hexes to go", hexesToGo, 0, MAX_HEXES);
    }

    private Optional<String> objection(Sailing order) {
      String goal = leg.destination();
      boolean legal =
          order.destination().equals(goal) && order.hexes() >= 0 && order.hexes() <= hexesToGo;
      String refusal = "%s must sail for %s, from 0 to %s hexes.";
      return Objection.unless(legal, refusal, leg.fleet().subject(), goal, hexesToGo);
    }
  }

  /**
   * A fleet's move, as one group and by the shortest way. Immutable.
   *
   * @param destination where it is bound
   * @param hexes how far it goes this turn; 0 if it holds
   */
  public record Sailing(String destination, int hexes) {}

  /** Where the Vichy ships go, at their best speed. Immutable. */
  public enum Errand {
    /** To Port of Spain, to bombard the refinery. */
    RAID(Places.PORT_OF_SPAIN),
    /** To Y4, to leave the map. */
    LEAVE(Places.VICHY_EXIT);

    private final String destination;

    Errand(String destination) {
      this.destination = destination;
    }

    /** Returns the place or hex that they make for. */
    public String destination() {
      return destination;
    }
  }

  /** How far a fleet goes toward the end of its leg. */
  public static final Decision<Voyage, Sailing> SAILING =
      Decision.unless("sailing", Voyage::objection).inTheOpen();

  /** Where the Vichy ships go, given whether the refinery has been destroyed. */
  public static final Decision<Boolean, Errand> ERRAND =
      Decision.<Boolean, Errand>free("errand").inTheOpen();

  /**
   * Spreads a leg's steps evenly over its turns, with the last on the day that the fleet is due. A
   * fleet that is behind catches up, and one that is ahead holds.
   */
  public static final Doctrine<Voyage, Sailing> PRINTED_SAILING =
      (voyage, dice) -> {
        Leg leg = voyage.leg();
        int turnsGone = Math.min(voyage.turn(), leg.due()) - leg.firstTurn() + 1;
        int left = voyage.length() - voyage.length() * turnsGone / leg.turns();
        String reason = "With %s spread over turns %s to %s, %s should now be left.";
        String hexes = Words.count(voyage.length(), "hex");
        dice.because(leg.rule(), () -> reason.formatted(hexes, leg.firstTurn(), leg.due(), left));
        return new Sailing(leg.destination(), Math.max(0, voyage.hexesToGo() - left));
      };

  /** Raids the refinery until it is destroyed, and then leaves (S9). */
  public static final Doctrine<Boolean, Errand> PRINTED_ERRAND =
      (destroyed, dice) -> {
        dice.because("S9", () -> "The refinery " + (destroyed ? "is destroyed." : "still stands."));
        return destroyed ? Errand.LEAVE : Errand.RAID;
      };

  private Navigation() {}
}
