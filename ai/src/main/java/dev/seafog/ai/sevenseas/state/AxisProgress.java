package dev.seafog.ai.sevenseas.state;

import dev.seafog.ai.sevenseas.AxisSetUp;
import dev.seafog.ai.sevenseas.Calendar;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.core.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * What the solitaire rules themselves keep track of, at the table and on a chart alike.
 *
 * @param attempts how many of the frogmen and the mines the Axis has tried
 * @param minedThrough the last turn in which mines close the canal
 */
@RecordBuilder
public record AxisProgress(
    int turn,
    Phase phase,
    Optional<AxisSetUp.Deployment> deployment,
    int attempts,
    boolean minesTried,
    int minedThrough)
    implements AxisProgressBuilder.With {
  public static final AxisProgress START =
      new AxisProgress(0, Phase.ALLIED_SET_UP, Optional.empty(), 0, false, 0);

  public boolean isCanalMined() {
    return minesTried && turn <= minedThrough;
  }

  /** Returns what the Allies have gained from the Axis's attempts (S2, S3). */
  public double alliedBonus() {
    return attempts * Options.POINTS_FOR_AN_ATTEMPT;
  }

  /** Returns the hex in which a fleet starts. */
  public String start(Fleet fleet) {
    return deployment.orElseThrow().start(fleet);
  }

  /** Returns a fleet's two legs: to the airbase, and on to the canal. */
  public List<Navigation.Leg> legs(Fleet fleet) {
    return List.of(leg(fleet, 1), leg(fleet, Navigation.CANAL_TURN));
  }

  /** Returns the leg that a fleet is on in this turn. */
  public Navigation.Leg leg(Fleet fleet) {
    return leg(fleet, turn);
  }

  public Navigation.Leg leg(Fleet fleet, int inTurn) {
    return Navigation.Leg.of(fleet, deployment.orElseThrow().objective(), inTurn);
  }

  /** Returns the time of day and the state of the canal, in a line. */
  public String status(Calendar calendar) {
    if (turn == 0 || phase == Phase.OVER) {
      return turn == 0 ? "Before turn 1" : "The game is over";
    }
    return Words.capital(calendar.light(turn).toString())
        + (isCanalMined() ? "; the canal is mined through turn " + minedThrough : "");
  }
}
