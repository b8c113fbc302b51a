package dev.seafog.ai.gwas;

import com.google.common.collect.ImmutableSet;
import dev.seafog.ai.gwas.State.Station;
import dev.seafog.ai.play.Clock;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The commands that add, change and remove units at the table, in set-up and in any turn. */
final class RosterSheet {
  private static final int MAX_UNITS = 200;
  private static final int FLEET_ALLOWANCE = 2;
  private static final int AIRSHIP_ALLOWANCE = 3;
  private static final List<String> PART_OF_A_NAME =
      List.of("fleet", "force", "squadron", "flotilla", "group", "division", "convoy");
  private static final Form TEXT = new Form.Text();

  private final State state;
  private final Step step;

  RosterSheet(State state, Step step) {
    this.state = state;
    this.step = step;
  }

  static Field units(String name, State state, Predicate<Unit> offered) {
    return Field.of(
        name,
        new Form.Choice(
            state.units().stream()
                .filter(offered)
                .map(u -> new Form.Option(u.id(), u.title()))
                .toList()));
  }

  Sheet<State> addTo(Sheet<State> sheet) {
    List<Field> names = List.of(Field.of("name", TEXT).repeated());
    Field unit = units("unit", state, u -> !u.mission().isPlotted());
    List<Field> patrol = List.of(Field.of("zone", TEXT), Field.of("count", new Form.Count(0, 99)));
    return sheet
        .on(
            "fleet",
            "Add intercepting fleets, of allowance 2, or give plotted ones that mission.",
            names,
            v -> enlist(v, Craft.FLEET, Mission.INTERCEPT))
        .on(
            "plotted",
            "Add plotted fleets, or plot ones that abort. They never roll (G6).",
            names,
            v -> enlist(v, Craft.FLEET, Mission.ABORT))
        .on(
            "airship",
            "Add airships, of allowance 3.",
            names,
            v -> enlist(v, Craft.AIRSHIP, Mission.INTERCEPT))
        .on(
            "remove",
            "Take units out of play.",
            List.of(units("unit", state, u -> true).repeated()),
            this::remove)
        .on(
            "speed",
            "Set the most zones that a unit may move in a turn.",
            List.of(unit, Field.of("zones", new Form.Count(0, Mover.MAX_ALLOWANCE))),
            v -> change("G8", unit(v).withAllowance(v.number("zones"))))
        .on(
            "pace",
            Fields.PACE_HELP,
            List.of(unit, Fields.PACE),
            v -> change("G9", unit(v).withOrders(Orders.of(unit(v).intent(), Fields.pace(v)))))
        .on(
            "heading",
            "It wants a compass heading.",
            List.of(unit, Fields.HEADING),
            v -> steer(v, Fields.heading(v)))
        .on(
            "zone",
            "It wants a zone; with none named, wherever you intend.",
            List.of(unit, target("zone").optional()),
            v -> steer(v, Intent.zone(v.optional("zone").orElse(""))))
        .on(
            "pursue",
            "It wants to meet an enemy.",
            List.of(unit, target("enemy")),
            v -> steer(v, Intent.pursue(v.text("enemy"))))
        .on(
            "evade",
            "It wants to avoid an enemy.",
            List.of(unit, target("enemy")),
            v -> steer(v, Intent.evade(v.text("enemy"))))
        .on(
            "port",
            "It makes for port by the shortest way, with no direction roll (G10).",
            List.of(unit, target("port").optional()),
            v -> steer(v, Intent.port(v.optional("port").orElse(""))))
        .on(
            "hold",
            "It is at its target, and stays without rolling.",
            List.of(unit),
            v -> steer(v, Intent.HOLD))
        .on(
            "subs",
            "Set the count of submarines in a patrol zone (G4).",
            patrol,
            v -> station(state, Station.Kind.SUBMARINES, v))
        .on(
            "boats",
            "Set the count of torpedo boats that a zone has by night (G5).",
            patrol,
            this::boats)
        .on("nights", "Say again which turns are night.", List.of(), v -> askNights(state));
  }

  private static Field target(String name) {
    return Field.of(name, TEXT);
  }

  private Unit unit(Sheet.Values values) {
    return state.unit(values.text("unit"));
  }

  /** The table does not ask which mission a plotted fleet has, since all move alike. */
  private State enlist(Sheet.Values values, Craft craft, Mission mission) {
    State next = state;
    for (String name : values.all("name")) {
      Require.that(
          !PART_OF_A_NAME.contains(Words.key(name)),
          "Put a name of several words in quotes, as in \"Grand Fleet\".");
      int allowance = craft == Craft.FLEET ? FLEET_ALLOWANCE : AIRSHIP_ALLOWANCE;
      Unit unit =
          Words.find(name, next.units(), Unit::id)
              .orElse(
                  Unit.of(
                      name,
                      TableBox.SIDE,
                      craft,
                      mission,
                      allowance,
                      Intent.UNSAID,
                      Optional.empty()))
              .withMission(mission);
      Require.that(unit.craft() == craft, "That name is taken by %s.", unit.title());
      next = next.with(unit);
      report(mission.isPlotted() ? "G6" : "G2", unit);
    }
    Require.that(next.units().size() <= MAX_UNITS, "There may be %s units at most.", MAX_UNITS);
    return next;
  }

  private State remove(Sheet.Values values) {
    State next = state;
    for (String id : ImmutableSet.copyOf(values.all("unit"))) {
      step.report(
          "G2",
          new Payload.Lost(TableBox.SIDE, id),
          () -> state.unit(id).title() + " is out of play.");
      next = next.without(id);
    }
    return next;
  }

  private State steer(Sheet.Values values, Intent intent) {
    Unit unit = unit(values);
    return change(
        "G11", unit.withShadowing(false).withOrders(Orders.of(intent, unit.orders().pace())));
  }

  private State change(String rule, Unit unit) {
    report(rule, unit);
    return state.with(unit);
  }

  private void report(String rule, Unit unit) {
    step.report(
        rule,
        () ->
            unit.title()
                + (state.turn() == 0 ? " is " : ", from its next move, is ")
                + Views.detail(unit)
                + ".");
  }

  private State boats(Sheet.Values values) {
    boolean first =
        state.stations().stream().noneMatch(s -> s.kind() == Station.Kind.TORPEDO_BOATS);
    return station(
        first && values.number("count") > 0 ? askNights(state) : state,
        Station.Kind.TORPEDO_BOATS,
        values);
  }

  private State askNights(State before) {
    Clock was = before.clock();
    int perDay =
        step.ask(
            Question.number("How many turns make a day and a night?", 1, 48)
                .usually(was.turnsPerDay()));
    int length =
        step.ask(
            Question.number("How many of them are night?", 0, perDay)
                .usually(Math.min(perDay, was.nightTurns())));
    int first =
        step.ask(
            Question.number("Which turn is the first of a night?", 0, State.LAST_TURN)
                .usually(was.firstNight()));
    State next = before.withClock(new Clock(first, length, perDay), before.boatsOut());
    return before.turn() == 0 ? next : SequenceOfPlay.placeOrLiftBoats(next, step);
  }

  private State station(State before, Station.Kind kind, Sheet.Values values) {
    Station station = new Station(TableBox.SIDE, kind, values.text("zone"), values.number("count"));
    List<Station> stations = new ArrayList<>(before.stations());
    stations.removeIf(
        old -> old.kind() == kind && Words.key(old.place()).equals(Words.key(station.place())));
    if (station.count() > 0) {
      stations.add(station);
    }
    step.report(
        kind.rule,
        new Payload.Placed(kind.noun, station.place()),
        () ->
            station.place()
                + " has "
                + station.strength()
                + (kind == Station.Kind.SUBMARINES ? ", openly on the map." : " by night."));
    return before.withStations(stations, before.lists());
  }
}
