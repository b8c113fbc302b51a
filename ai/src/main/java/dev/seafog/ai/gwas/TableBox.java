package dev.seafog.ai.gwas;

import dev.seafog.ai.gwas.State.Phase;
import dev.seafog.ai.play.Clock;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.chart.Chart;
import dev.seafog.tables.gwas.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The box at the table: the board is the player's, who types only what is not as usual. */
final class TableBox implements Box {
  /** One player plans for both sides, so the table does not tell them apart. */
  static final String SIDE = "player";

  @Override
  public List<String> sides() {
    return List.of(SIDE);
  }

  @Override
  public State start() {
    return State.before(Clock.DEFAULTS, List.of(), List.of(), Map.of());
  }

  @Override
  public State setUp(State state, Step step) {
    if (state.firstTurn() == 0) {
      return state.startingAt(
          step.ask(
              Question.number("Which turn does play start at?", 1, State.LAST_TURN).usually(1)));
    }
    String text =
        state.units().isEmpty()
            ? """
              Divide both sides' ships into fleets on the board, and put airships and aircraft in their ports (G2). \
              Plot the bombardment, transport and escort fleets (G6). Then name the units, for example:
                fleet 1 2 3 "Harwich Force"     (those that intercept)
                plotted 4 5
                airship L31
                speed 1 3                       (fleet 1 may make 3 zones)
                zone 2 Dogger Bank              (optional: where fleet 2 wants to go)"""
            : "Any more to set up? Go on once every plot is made.";
    return new RosterSheet(state, step)
        .addTo(new Sheet<>(text, () -> listMineSites(state, step)))
        .ask(step);
  }

  /** G7 comes only after the plots. */
  private static State listMineSites(State state, Step step) {
    List<State.SiteList> lists = new ArrayList<>();
    for (String side : List.of("first", "second")) {
      int fields =
          step.ask(
              Question.number(
                      "How many minefields may the "
                          + side
                          + " mine-laying side place before the start?",
                      0,
                      Minefields.MAX)
                  .usually(0));
      if (fields == 0) {
        break;
      }
      int sites =
          step.ask(
              Question.number(
                  "List and number the zone boundaries that it would consider. How many are there?",
                  1,
                  Minefields.MAX));
      int limit =
          step.ask(
              Question.number("How many fields may one boundary hold?", 1, Minefields.MAX)
                  .usually(fields));
      List<String> names =
          IntStream.rangeClosed(1, sites)
              .mapToObj(n -> "the " + side + " side's boundary " + n)
              .toList();
      lists.add(new State.SiteList(SIDE, names, fields, limit));
    }
    return state.withStations(state.stations(), lists).in(Phase.MINEFIELDS);
  }

  @Override
  public State giveOrders(State state, Step step) {
    return state.in(Phase.MOVEMENT);
  }

  @Override
  public List<String> atCloseQuarters(State state) {
    return List.of();
  }

  @Override
  public boolean hasArrived(State state, Unit unit) {
    return false;
  }

  @Override
  public List<Direction> barred(State state, Unit unit, int zones) {
    return List.of();
  }

  @Override
  public State sail(State state, Unit unit, Direction direction, int zones) {
    return state.with(unit);
  }

  @Override
  public State followPlot(State state, Unit unit, int zones) {
    return state.with(unit);
  }

  @Override
  public State goAlong(State state, Unit airship) {
    return state.with(airship);
  }

  @Override
  public State aftermath(State state, Step step) {
    return new TurnSheet(state, step, new MovementPhase(this, step)).ask();
  }

  @Override
  public Result result(State state) {
    return new Result(Optional.empty(), "scored-on-the-board", Map.of(), Map.of());
  }

  @Override
  public Optional<Chart> chart() {
    return Optional.empty();
  }

  @Override
  public List<Overlay> overlays(State state) {
    return List.of();
  }
}
