package dev.seafog.ai.gwas.tabletop;

import com.google.common.collect.ImmutableSet;
import dev.seafog.ai.gwas.Craft;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Mission;
import dev.seafog.ai.gwas.Mover;
import dev.seafog.ai.gwas.Orders;
import dev.seafog.ai.gwas.flow.Counters;
import dev.seafog.ai.gwas.flow.Fields;
import dev.seafog.ai.gwas.flow.SequenceOfPlay;
import dev.seafog.ai.gwas.state.State;
import dev.seafog.ai.gwas.state.Station;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.play.Clock;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The commands that add, change and remove units at the table, in set-up and in any turn. */
final class RosterCommands {
  private static final int MAX_UNITS = 200;
  private static final int FLEET_ALLOWANCE = 2;
  private static final int AIRSHIP_ALLOWANCE = 3;
  private static final List<String> PART_OF_A_NAME =
      List.of("fleet", "force", "squadron", "flotilla", "group", "division", "convoy", "patrol");

  private static final Question<String> ZONE = Question.words("zone");
  private static final Question<Integer> COUNT = Question.number("count", 0, 99);
  private static final Question<Integer> ZONES =
      Question.number("zones", 0, Mover.MAX_ALLOWANCE).repeated();

  private final State state;
  private final Step step;
  private final Question<Unit> unit;

  RosterCommands(State state, Step step) {
    this.state = state;
    this.step = step;
    this.unit = units("unit", state, u -> !u.isPlotted());
  }

  static Question<Unit> units(String name, State state, Predicate<Unit> offered) {
    return Question.choice(
        name,
        state.units().stream().filter(offered).toList(),
        u -> new Form.Option(u.id(), u.title()));
  }

  Sheet<State> addTo(Sheet<State> sheet) {
    enlisting(
        sheet,
        "fleet",
        "Add intercepting fleets, of allowance 2, or give plotted ones that mission.",
        Craft.FLEET,
        Mission.INTERCEPT);
    // The table does not ask which mission a plotted fleet has, since all move alike.
    enlisting(
        sheet,
        "plotted",
        "Add plotted fleets, or plot ones that abort. They never roll (G6).",
        Craft.FLEET,
        Mission.ABORT);
    enlisting(sheet, "airship", "Add airships, of allowance 3.", Craft.AIRSHIP, Mission.INTERCEPT);

    Question<Unit> any = units("unit", state, u -> true).repeated();
    sheet
        .command("sunk", "Take units out of play.", List.of(any), v -> remove(v.all(any)))
        .alsoTyped("remove")
        .command(
            "speed",
            "Set the most zones that a unit may move in a turn. Several numbers take turns.",
            List.of(unit, ZONES),
            v -> allow(v.get(unit), v.all(ZONES)));
    rareInPlay(sheet);
    steering(
        sheet,
        "zone",
        "It wants a zone; with none named, wherever you intend.",
        ZONE.optional(),
        Intent::zone);
    steering(
        sheet, "pursue", "It wants to meet an enemy.", Question.words("enemy"), Intent::pursue);
    steering(sheet, "evade", "It wants to avoid an enemy.", Question.words("enemy"), Intent::evade);
    steering(
        sheet,
        "port",
        "It makes for port by the shortest way, with no direction roll (G10).",
        Question.words("port").optional(),
        Intent::port);
    sheet
        .command(
            "heading",
            "It wants a compass heading.",
            List.of(unit, Fields.HEADING),
            v -> steer(v.get(unit), Intent.heading(v.get(Fields.HEADING))))
        .rare()
        .command(
            "hold",
            "It stays where it is, without rolling.",
            List.of(unit),
            v -> steer(v.get(unit), Intent.HOLD))
        .rare()
        .command(
            "pace",
            Fields.PACE_HELP,
            List.of(unit, Fields.PACE),
            v ->
                change(
                    "G9",
                    v.get(unit).withOrders(Orders.of(v.get(unit).intent(), v.get(Fields.PACE)))))
        .rare()
        .command(
            "subs",
            "Set the count of submarines in a patrol zone (G4).",
            List.of(ZONE, COUNT),
            v -> station(state, Station.Kind.SUBMARINES, v))
        .rare()
        .command(
            "boats",
            "Set the count of torpedo boats that a zone has by night (G5).",
            List.of(ZONE, COUNT),
            this::boats);
    rareInPlay(sheet);
    return sheet
        .command("nights", "Say again which turns are night.", List.of(), v -> askNights())
        .rare();
  }

  private void rareInPlay(Sheet<State> sheet) {
    if (state.turn() > 0) {
      sheet.rare();
    }
  }

  private void enlisting(
      Sheet<State> sheet, String verb, String help, Craft craft, Mission mission) {
    Question<String> names =
        Question.words("name").repeated().unless((name, given) -> objection(name, craft));
    sheet.command(verb, help, List.of(names), v -> enlist(v.all(names), craft, mission));
    rareInPlay(sheet);
  }

  private Optional<String> objection(String name, Craft craft) {
    if (PART_OF_A_NAME.contains(Words.key(name))) {
      return Optional.of("Put a name of several words in quotes, as in \"Grand Fleet\".");
    }
    return Words.find(name, state.units(), Unit::id)
        .filter(other -> other.craft() != craft)
        .map(other -> "That name is taken by " + other.title() + ".");
  }

  private State enlist(List<String> names, Craft craft, Mission mission) {
    int allowance = craft == Craft.FLEET ? FLEET_ALLOWANCE : AIRSHIP_ALLOWANCE;
    State next = state;
    for (String name : names) {
      Unit added =
          Words.find(name, next.units(), Unit::id)
              .orElse(Unit.of(name, Counters.PLAYER, craft, mission, allowance, Optional.empty()))
              .withMission(mission);
      next = next.withUnit(added);
      report(mission.isPlotted() ? "G6" : "G2", added);
    }
    Require.that(next.units().size() <= MAX_UNITS, "There may be %s units at most.", MAX_UNITS);
    return next;
  }

  private State remove(List<Unit> units) {
    State next = state;
    for (Unit lost : ImmutableSet.copyOf(units)) {
      step.report(
          "G2",
          () -> new Payload.Lost(lost.side(), lost.id(), Facts.NONE),
          () -> lost.title() + " is out of play.");
      next = next.without(lost.id());
    }
    return next;
  }

  private State allow(Unit mover, List<Integer> zones) {
    return change(
        "G8",
        mover.withAllowance(zones.get(0)).withAllowances(zones.size() > 1 ? zones : List.of()));
  }

  private void steering(
      Sheet<State> sheet,
      String verb,
      String help,
      Question<String> target,
      Function<String, Intent> intent) {
    sheet
        .command(
            verb,
            help,
            List.of(unit, target),
            v -> steer(v.get(unit), intent.apply(v.optional(target).orElse(""))))
        .rare();
  }

  private State steer(Unit mover, Intent intent) {
    return change(
        "G11", mover.withShadowing(false).withOrders(Orders.of(intent, mover.orders().pace())));
  }

  private State change(String rule, Unit changed) {
    report(rule, changed);
    return state.withUnit(changed);
  }

  private void report(String rule, Unit changed) {
    step.report(
        rule,
        () -> Counters.ordered(changed.id(), Counters.facts(changed)),
        () ->
            changed.title()
                + (state.turn() == 0 ? " is " : ", from its next move, is ")
                + Counters.detail(changed)
                + ".");
  }

  private State boats(Sheet.Values values) {
    boolean first = state.stations(Station.Kind.TORPEDO_BOATS).isEmpty() && values.get(COUNT) > 0;
    return station(first ? askNights() : state, Station.Kind.TORPEDO_BOATS, values);
  }

  private State askNights() {
    Clock was = state.clock();
    int perDay =
        step.ask(
            Question.number("How many turns make a day and a night?", 1, 48)
                .named("turns-per-day")
                .usually(was.turnsPerDay()));
    int length =
        step.ask(
            Question.number("How many of them are night?", 0, perDay)
                .named("night-turns")
                .usually(Math.min(perDay, was.nightTurns())));
    int first =
        step.ask(
            Question.number("Which turn is the first of a night?", 0, State.LAST_TURN)
                .named("first-night")
                .usually(was.firstNight()));
    State next = state.withClock(new Clock(first, length, perDay));
    return state.turn() == 0 ? next : SequenceOfPlay.placeOrLiftBoats(next, step);
  }

  private State station(State before, Station.Kind kind, Sheet.Values values) {
    Station station = new Station(Counters.PLAYER, kind, values.get(ZONE), values.get(COUNT));
    List<Station> stations = new ArrayList<>(before.stations());
    stations.removeIf(
        old -> old.kind() == kind && Words.key(old.place()).equals(Words.key(station.place())));
    if (station.count() > 0) {
      stations.add(station);
    }
    step.report(
        kind.rule,
        station::placed,
        () ->
            station.place()
                + " has "
                + station.strength()
                + (kind == Station.Kind.SUBMARINES ? ", openly on the map." : " by night."));
    return before.withStations(stations);
  }
}
