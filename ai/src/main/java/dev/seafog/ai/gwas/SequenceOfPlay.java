package dev.seafog.ai.gwas;

import com.google.common.collect.Lists;
import dev.seafog.ai.gwas.State.Phase;
import dev.seafog.ai.gwas.State.Station;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Chart;
import dev.seafog.tables.gwas.GwasTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The one flow of rules, at the table and on a chart. */
final class SequenceOfPlay implements Game<State> {
  private final Box box;
  private final List<Commander> commanders;

  SequenceOfPlay(Box box, GwasTables tables) {
    this.box = box;
    this.commanders = List.of(Gwas.printed(tables));
  }

  @Override
  public State step(State state, Step step) {
    // One player plans for both sides, so nothing here is secret.
    step.askRollsTogether();
    return switch (state.phase()) {
      case SET_UP -> box.setUp(state, step);
      case MINEFIELDS ->
          state.lists().isEmpty()
              ? state.at(state.firstTurn(), Phase.NIGHTFALL)
              : layMines(state, step);
      case NIGHTFALL -> placeOrLiftBoats(state, step).in(Phase.ORDERS);
      case ORDERS -> box.giveOrders(state, step);
      case MOVEMENT -> new MovementPhase(box, step).moveAll(state).in(Phase.AFTERMATH);
      case AFTERMATH -> box.aftermath(state, step);
      case OVER -> state;
    };
  }

  /** G7, for the next side that has listed sites. */
  private static State layMines(State state, Step step) {
    State.SiteList list = state.lists().get(0);
    Minefields mines = new Minefields(list.sites().size(), list.fields(), list.limit());
    List<Integer> counts =
        step.dice()
            .about(
                Views.owned(list.side(), "mine"),
                dice -> step.decide(list.side(), Gwas.MINEFIELDS, mines));
    List<Station> laid =
        IntStream.range(0, counts.size())
            .filter(site -> counts.get(site) > 0)
            .mapToObj(
                site ->
                    new Station(
                        list.side(), Station.Kind.MINES, list.sites().get(site), counts.get(site)))
            .toList();
    int unplaced = list.fields() - laid.stream().mapToInt(Station::count).sum();
    step.report(
        "G7",
        () ->
            Views.owned(list.side(), "minefields")
                + " are laid, "
                + (laid.isEmpty()
                    ? "none at all"
                    : Words.and(Lists.transform(laid, s -> s.count() + " on " + s.place())))
                + (unplaced == 0 ? "." : ", and " + unplaced + " cannot be placed."));
    List<Station> stations = new ArrayList<>(state.stations());
    stations.addAll(laid);
    return state.withStations(stations, state.lists().subList(1, state.lists().size()));
  }

  /** G5. */
  static State placeOrLiftBoats(State state, Step step) {
    boolean night = state.isNight();
    List<Station> boats =
        state.stations().stream().filter(s -> s.kind() == Station.Kind.TORPEDO_BOATS).toList();
    if (night != state.boatsOut() && !boats.isEmpty()) {
      step.report(
          "G5",
          () ->
              (night
                      ? "Night falls, and torpedo boats are placed: "
                      : "Day breaks, and torpedo boats are lifted: ")
                  + Words.and(Lists.transform(boats, s -> s.count() + " in " + s.place()))
                  + ".");
    }
    return state.withClock(state.clock(), night);
  }

  @Override
  public List<String> sides() {
    return box.sides();
  }

  @Override
  public List<Commander> commanders(String side) {
    return commanders;
  }

  @Override
  public State start() {
    return box.start();
  }

  @Override
  public int turn(State state) {
    return state.turn();
  }

  @Override
  public Optional<Result> result(State state) {
    return state.phase() == Phase.OVER ? Optional.of(box.result(state)) : Optional.empty();
  }

  @Override
  public View view(State state, String side) {
    return Views.of(state);
  }

  @Override
  public List<Overlay> overlays(State state, String side) {
    return box.overlays(state);
  }

  @Override
  public Optional<Chart> chart() {
    return box.chart();
  }
}
