package dev.seafog.ai.training;

import dev.seafog.ai.play.Result;
import dev.seafog.ai.simulation.BluePlays;
import java.util.Optional;

/**
 * A game for tests whose whole state is the turn and blue's points, of which it needs 10 to win.
 */
interface ForPoints extends BluePlays<ForPoints.State> {
  record State(int turn, int points) {}

  default int turns() {
    return 1;
  }

  @Override
  default State start() {
    return new State(1, 0);
  }

  @Override
  default int turn(State state) {
    return state.turn();
  }

  @Override
  default Optional<Result> result(State state) {
    return Optional.of(Result.onPoints("blue", state.points(), "red", 9.5))
        .filter(any -> state.turn() > turns());
  }
}
