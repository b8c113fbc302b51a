package dev.seafog.ai.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game run on from a frame until it ends or must wait. It changes nothing outside itself, so a
 * refused answer, or a fault in a rule, leaves the session as it was.
 */
final class Run<S extends Record> {
  private static final int MAX_STEPS = 1_000_000;

  final List<Event> events = new ArrayList<>();
  final List<View> views = new ArrayList<>();
  final Frame<S> start;

  /** The step that is waiting, or the end of the game. */
  final Frame<S> end;

  final Optional<Script> waiting;
  final Optional<Result> result;

  Run(Setup setup, Game<S> game, Frame<S> start, boolean heard) {
    this.start = start;
    Frame<S> frame = start;
    Optional<Script> stopped = Optional.empty();
    Optional<Result> outcome = game.result(frame.state());
    for (int steps = 0; outcome.isEmpty(); steps++) {
      if (steps == MAX_STEPS) {
        throw new IllegalStateException("The game has run a million steps with no end or prompt.");
      }
      Script script = new Script(frame.answers());
      Optional<Frame<S>> next =
          step(game, frame, new Step(setup, frame, script, heard), script, heard);
      if (next.isEmpty()) {
        stopped = Optional.of(script);
        break;
      }
      frame = next.get();
      outcome = game.result(frame.state());
    }
    this.end = frame;
    this.waiting = stopped;
    this.result = outcome;
  }

  static <S extends Record> Frame<S> first(Setup setup, Game<S> game) {
    S state = game.start();
    return new Frame<>(state, setup.firstMemories(), game.turn(state), 0, 0, 0, List.of());
  }

  private Optional<Frame<S>> step(
      Game<S> game, Frame<S> frame, Step step, Script script, boolean heard) {
    Optional<S> next = script.run(() -> game.step(frame.state(), step));
    if (next.isPresent()) {
      step.finish();
    }
    events.addAll(step.events);
    if (next.isEmpty()) {
      return Optional.empty();
    }
    S state = next.get();
    int turn = game.turn(state);
    // An answer that takes no dice leaves later ones as they were, so an idle line is no reroll.
    int steps = frame.step() + (step.tookDice || frame.answers().isEmpty() ? 1 : 0);
    if (heard
        && game.chart().isPresent()
        && (turn != frame.turn() || game.result(state).isPresent())) {
      views.add(game.reveal(state));
    }
    return Optional.of(
        new Frame<>(
            state,
            step.memories,
            turn,
            turn == frame.turn() ? steps : 0,
            start.events() + events.size(),
            start.views() + views.size(),
            List.of()));
  }
}
