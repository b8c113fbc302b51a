package dev.seafog.ai.sevenseas.state;

import dev.seafog.ai.play.PhasedGame;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Options;
import java.util.Set;

/** What the sequence of play reads of a {@link State} or a {@link TabletopState}. */
public interface SolitaireState<S> extends PhasedGame.Timed<S, Phase> {
  AxisProgress progress();

  S progressed(AxisProgress next);

  Set<Options.Option> options();

  /** Returns whether a fleet is on the map, under its own flag. */
  boolean isAtSea(Fleet fleet);

  /** Returns whether the Axis has its one try at mining the canal still to make (S3). */
  default boolean mayMine() {
    return options().contains(Options.Option.CANAL_MINING) && !progress().minesTried();
  }

  @Override
  default int turn() {
    return progress().turn();
  }

  @Override
  default Phase phase() {
    return progress().phase();
  }

  @Override
  default S at(int turn, Phase phase) {
    return progressed(progress().withTurn(turn).withPhase(phase));
  }
}
