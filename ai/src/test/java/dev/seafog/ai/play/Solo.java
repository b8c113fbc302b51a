package dev.seafog.ai.play;

import dev.seafog.ai.prompt.Question;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An endless game of one side, whose view's status is its whole state. */
interface Solo<S extends Record> extends Scenario, Game<S> {
  @Override
  default String kind() {
    return "convoy";
  }

  @Override
  default String name() {
    return "Convoy";
  }

  @Override
  default Game<?> game() {
    return this;
  }

  @Override
  default List<String> sides() {
    return List.of("blue");
  }

  @Override
  default List<Commander> commanders(String side) {
    return List.of();
  }

  @Override
  default int turn(S state) {
    return 1;
  }

  @Override
  default S step(S state, Step step) {
    step.ask(Question.number("Speed?", 0, 9));
    step.ask(Question.yesNo("Fire?"));
    return state;
  }

  @Override
  default Optional<Result> result(S state) {
    return Optional.empty();
  }

  @Override
  default View view(S state, String side) {
    return new View(1, state.toString(), List.of(), Map.of());
  }
}
