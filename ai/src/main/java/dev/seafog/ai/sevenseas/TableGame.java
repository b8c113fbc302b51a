package dev.seafog.ai.sevenseas;

import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The game at the table. */
record TableGame(SevenSeasTables tables) implements Game<TableGame.State> {
  record State(Progress progress, Notes.Kept notes) {}

  @Override
  public List<String> sides() {
    return List.of(SevenSeas.ALLIED, SevenSeas.AXIS);
  }

  @Override
  public List<Commander> commanders(String side) {
    return side.equals(SevenSeas.AXIS) ? List.of(SevenSeas.PRINTED) : List.of();
  }

  @Override
  public State start() {
    return new State(Progress.START, Notes.Kept.BLANK);
  }

  @Override
  public int turn(State state) {
    return state.progress().turn();
  }

  @Override
  public State step(State state, Step step) {
    Notes notes = new Notes(state.notes());
    Box box = new TableBox(state.progress(), notes, step);
    return new State(new Sequence(tables, state.progress(), box, step).play(), notes.keep());
  }

  @Override
  public Optional<Result> result(State state) {
    if (state.progress().phase() != Progress.Phase.OVER) {
      return Optional.empty();
    }
    double bonus = state.progress().alliedBonus();
    return Optional.of(
        state
            .notes()
            .score()
            .map(
                s ->
                    Result.onPoints(SevenSeas.ALLIED, s.allied() + bonus, SevenSeas.AXIS, s.axis()))
            .orElseGet(() -> new Result(Optional.empty(), "unscored", Map.of(), Map.of())));
  }

  @Override
  public View view(State state, String side) {
    Progress now = state.progress();
    Notes notes = new Notes(state.notes());
    List<Counter> counters = new ArrayList<>();
    for (Fleet fleet : now.deployment().isPresent() ? notes.fleets(now.turn()) : List.<Fleet>of()) {
      counters.add(
          counter(
              Counter.Symbol.FLEET, fleet.label(), fleet.subject(), notes.describe(fleet, now)));
    }
    notes.ashore.forEach(
        (place, holder) -> counters.add(counter(Counter.Symbol.BASE, "XAB", place, holder.words)));
    return new View(
        now.turn(),
        now.status(notes.calendar),
        counters,
        result(state).map(Result::points).orElse(Map.of()));
  }

  private static Counter counter(Counter.Symbol symbol, String label, String name, String detail) {
    return new Counter(SevenSeas.AXIS, symbol, label, name, "", detail, List.of());
  }

  @Override
  public List<Class<? extends Payload>> payloads() {
    return List.of(StrikeOrdered.class);
  }
}
