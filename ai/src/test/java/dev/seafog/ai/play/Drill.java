package dev.seafog.ai.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A game of two sides and one step, whose result is named by what the step returns. */
final class Drill implements Scenario, Game<Drill.State> {
  record State(Optional<String> outcome) {}

  private final Function<Step, Object> rule;
  private final List<Commander> commanders;

  private Drill(Function<Step, Object> rule, List<Commander> commanders) {
    this.rule = rule;
    this.commanders = commanders;
  }

  static Setup of(Function<Step, Object> rule, Commander... commanders) {
    return Setup.of(new Drill(rule, List.of(commanders)), 7);
  }

  static String outcome(Session session) {
    return session.result().orElseThrow().name();
  }

  @Override
  public State step(State state, Step step) {
    return new State(Optional.of(rule.apply(step).toString()));
  }

  @Override
  public Optional<Result> result(State state) {
    return state.outcome().map(name -> new Result(Optional.empty(), name, Map.of(), Map.of()));
  }

  @Override
  public View view(State state, String side) {
    return new View(1, side, List.of(), Map.of());
  }

  @Override
  public List<Commander> commanders(String side) {
    return commanders;
  }

  @Override
  public List<String> sides() {
    return List.of("west", "east");
  }

  @Override
  public State start() {
    return new State(Optional.empty());
  }

  @Override
  public int turn(State state) {
    return 1;
  }

  @Override
  public String kind() {
    return "drill";
  }

  @Override
  public String name() {
    return "Drill";
  }

  @Override
  public Game<?> game() {
    return this;
  }
}
