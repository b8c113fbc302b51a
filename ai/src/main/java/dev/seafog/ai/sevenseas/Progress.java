package dev.seafog.ai.sevenseas;

import dev.seafog.ai.sevenseas.AxisSetUp.Deployment;
import dev.seafog.core.Words;
import java.util.Optional;

/**
 * What the solitaire rules themselves keep track of, at the table and on a chart alike.
 *
 * @param attempts how many of the frogmen and the mines the Axis has tried
 * @param minedThrough the last turn in which mines close the canal
 */
record Progress(
    int turn,
    Phase phase,
    Optional<Deployment> deployment,
    int attempts,
    boolean minesTried,
    int minedThrough) {

  static final Progress START = new Progress(0, Phase.ALLIED_SET_UP, Optional.empty(), 0, false, 0);

  /** The sequence of play. */
  enum Phase {
    ALLIED_SET_UP,
    AXIS_SET_UP,
    CODEBREAKERS,
    FROGMEN,
    AXIS_MOVEMENT,
    ALLIED_MOVEMENT,
    AIR,
    COMBAT,
    SUBMARINES,
    SCORING,
    OVER
  }

  Progress then(Phase next) {
    return new Progress(turn, next, deployment, attempts, minesTried, minedThrough);
  }

  Progress nextTurn() {
    return turn == Calendar.LAST_TURN
        ? then(Phase.SCORING)
        : new Progress(
            turn + 1, Phase.AXIS_MOVEMENT, deployment, attempts, minesTried, minedThrough);
  }

  Progress deployed(Deployment plan) {
    return new Progress(turn, phase, Optional.of(plan), attempts, minesTried, minedThrough);
  }

  Progress frogmenTried() {
    return new Progress(turn, phase, deployment, attempts + 1, minesTried, minedThrough);
  }

  Progress minesLaidFor(int turns) {
    return new Progress(turn, phase, deployment, attempts + 1, true, turn + turns);
  }

  boolean isCanalMined() {
    return minesTried && turn <= minedThrough;
  }

  /** Returns what the Allies have gained from the Axis's attempts (S2, S3). */
  double alliedBonus() {
    return attempts * Options.POINTS_FOR_AN_ATTEMPT;
  }

  /** Returns the leg that a fleet is on in this turn. */
  Navigation.Leg leg(Fleet fleet) {
    return Navigation.Leg.of(fleet, deployment.orElseThrow().objective(), turn);
  }

  /** Returns the time of day and the state of the canal, in a line. */
  String status(Calendar calendar) {
    if (turn == 0 || phase == Phase.OVER) {
      return turn == 0 ? "Before turn 1" : "The game is over";
    }
    return Words.capital(calendar.light(turn).toString())
        + (isCanalMined() ? "; the canal is mined through turn " + minedThrough : "");
  }
}
