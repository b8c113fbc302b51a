package dev.seafog.ai.gwas.quick;

import dev.seafog.ai.gwas.GwasScenario;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Mission;
import dev.seafog.ai.gwas.flow.SequenceOfPlay;
import dev.seafog.ai.gwas.state.State;
import dev.seafog.ai.gwas.state.State.Crossing;
import dev.seafog.ai.gwas.state.Station;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.gwas.state.Voyage;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.tables.Table;
import dev.seafog.tables.gwas.QuickTables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Seafog's own stand-in for the box after movement: hazards (Q2), searches (Q3), battles (Q4),
 * missions (Q5) and endurance (Q6). For one step.
 */
public final class QuickRules {
  private static final int NIGHT_MODIFIER = -2;
  private static final int SEAPLANE_RANGE = 3;
  private static final int AIRSHIP_RANGE = 1;

  private final HexChart chart;
  private final QuickTables tables;
  private final Step step;
  private final Damage damage;

  /** The fleets that an enemy has found this turn. */
  private final Set<String> found = new HashSet<>();

  private State state;

  public QuickRules(GwasScenario scenario, State state, Step step) {
    this.chart = scenario.chart();
    this.tables = scenario.quickRules();
    this.state = state;
    this.step = step;
    this.damage = new Damage(step);
  }

  public State resolve() {
    eachUnit(this::shadow);
    eachFleet(this::runHazards);
    meetings().forEach(this::meet);
    eachFleet(this::searchFromTheAir);
    eachFleet(fleet -> state = SequenceOfPlay.turnOver(state, fleet, isSpotted(fleet), step));
    eachFleet(this::runErrand);
    eachUnit(this::endure);
    return state;
  }

  private void eachUnit(Consumer<Unit> rule) {
    state.units().forEach(unit -> state.find(unit.id()).ifPresent(rule));
  }

  private void eachFleet(Consumer<Unit> rule) {
    state.units().stream()
        .filter(Unit::isFleet)
        .forEach(unit -> state.find(unit.id()).ifPresent(rule));
  }

  /** G14. */
  private void shadow(Unit unit) {
    boolean over =
        !unit.isFleet()
            && unit.intent().aim() == Intent.Aim.PURSUIT
            && state
                .find(unit.intent().target())
                .filter(fleet -> fleet.at().equals(unit.at()))
                .isPresent();
    if (over) {
      found.add(unit.intent().target());
      if (!unit.shadowing()) {
        step.report(
            "G14",
            () -> new Payload.Ordered(unit.id(), "shadow", unit.intent().target(), Facts.NONE),
            () ->
                unit.title()
                    + " ends its move over "
                    + unit.intent().target()
                    + " and shadows it.");
        state = state.withUnit(unit.withShadowing(true));
      }
    }
  }

  /**
   * Q2: each enemy minefield crossed, and each submarine or boat in a zone entered, attacks once.
   */
  private void runHazards(Unit fleet) {
    List<Hex> track = fleet.onChart().track();
    for (int i = 1; i < track.size(); i++) {
      String boundary = new Boundary(track.get(i - 1), track.get(i)).toString();
      for (Station station : state.stationsOut()) {
        boolean mines = station.kind() == Station.Kind.MINES;
        if (!station.side().equals(fleet.side())
            && station.kind() != Station.Kind.AIRCRAFT
            && station.place().equals(mines ? boundary : track.get(i).name())
            && state.find(fleet.id()).isPresent()) {
          attack(fleet, station, mines ? tables.mines() : tables.torpedoes());
        }
      }
    }
  }

  private void attack(Unit fleet, Station station, Table<Integer> table) {
    int hits =
        step.dice()
            .about(
                fleet.id(),
                dice -> dice.repeat(station.count(), 0, (sum, d) -> sum + table.roll(d)));
    boolean mines = station.kind() == Station.Kind.MINES;
    step.report(
        "Q2",
        () ->
            new Payload.Attacked(
                station.id(), fleet.id(), hits, station.facts().with("place", station.place())),
        () ->
            "%s %s %s %s %s and takes %s."
                .formatted(
                    fleet.title(),
                    mines ? "crosses" : "is attacked by",
                    station.strength(),
                    mines ? "on" : "in",
                    station.place(),
                    Damage.hits(hits)));
    if (!mines) {
      found.add(fleet.id());
    }
    state = damage.inflict(state, fleet.id(), hits);
  }

  /**
   * Returns each pair of opposing fleets whose tracks crossed or that end together, once, with
   * screened fleets last in case their escorts are sunk.
   */
  private List<Crossing> meetings() {
    List<Crossing> all = new ArrayList<>(state.crossings());
    for (Unit one : state.units()) {
      for (Unit other : state.units()) {
        if (one.isFleet()
            && other.isFleet()
            && !one.side().equals(other.side())
            && one.at().equals(other.at())) {
          all.add(new Crossing(one.id(), other.id(), one.at()));
        }
      }
    }
    Set<Set<String>> pairs = new HashSet<>();
    return all.stream()
        .filter(
            crossing ->
                state.find(crossing.first()).isPresent()
                    && state.find(crossing.second()).isPresent())
        .filter(
            crossing ->
                !isHome(state.unit(crossing.first()), crossing.zone())
                    && !isHome(state.unit(crossing.second()), crossing.zone()))
        .filter(crossing -> pairs.add(Set.of(crossing.first(), crossing.second())))
        .sorted(
            Comparator.comparing(
                crossing ->
                    isScreened(state.unit(crossing.first()), crossing.zone())
                        || isScreened(state.unit(crossing.second()), crossing.zone())))
        .toList();
  }

  private void meet(Crossing crossing) {
    List<Unit> fleets =
        Stream.of(crossing.first(), crossing.second())
            .flatMap(id -> state.find(id).stream())
            .toList();
    if (fleets.size() < 2
        || fleets.stream().anyMatch(fleet -> isScreened(fleet, crossing.zone()))) {
      return;
    }
    boolean contact = search(crossing.first() + " and " + crossing.second());
    step.report(
        "Q3",
        () -> sighting(contact, crossing.zone(), crossing.first(), crossing.second()),
        () ->
            fleets.get(0).title()
                + " and "
                + fleets.get(1).title()
                + (contact ? " make contact in " : " miss each other in ")
                + crossing.zone()
                + ".");
    if (contact) {
      Collections.addAll(found, crossing.first(), crossing.second());
      for (int round = 1; round <= (state.isNight() ? 1 : 2); round++) {
        fight(crossing, round);
      }
    }
  }

  private static Payload sighting(boolean seen, Hex zone, String searcher, String fleet) {
    List<String> units = List.of(searcher, fleet);
    return seen
        ? new Payload.Met(zone.name(), units, Facts.NONE)
        : new Payload.Noted("missed", units, Facts.NONE.with("place", zone.name()));
  }

  private boolean isHome(Unit fleet, Hex zone) {
    return chart.hex(fleet.onChart().base()).equals(zone);
  }

  /** An escort that sailed through the same zone stands between its charges and the enemy. */
  private boolean isScreened(Unit fleet, Hex zone) {
    return (fleet.mission() == Mission.TRANSPORT || fleet.mission() == Mission.BOMBARDMENT)
        && state.units().stream()
            .anyMatch(
                u ->
                    u.mission() == Mission.ESCORT
                        && u.side().equals(fleet.side())
                        && u.at().equals(fleet.at())
                        && u.onChart().track().contains(zone));
  }

  private boolean search(String subject) {
    return step.dice()
        .about(subject, dice -> tables.contact().roll(dice, state.isNight() ? NIGHT_MODIFIER : 0));
  }

  /** Q4: both fleets fire at once. */
  private void fight(Crossing crossing, int round) {
    Optional<Unit> one = state.find(crossing.first());
    Optional<Unit> other = state.find(crossing.second());
    if (one.isPresent() && other.isPresent()) {
      int scored = fire(one.get(), other.get(), round);
      int taken = fire(other.get(), one.get(), round);
      state =
          damage.inflict(damage.inflict(state, crossing.second(), scored), crossing.first(), taken);
    }
  }

  private int fire(Unit fleet, Unit enemy, int round) {
    int guns = fleet.onChart().guns();
    int hits = guns == 0 ? 0 : (guns * step.dice().about(fleet.id(), tables.gunnery()) + 99) / 100;
    step.dice()
        .because(
            "G15",
            () ->
                "Seafog's quick rules give hits as a share of its "
                    + Words.count(guns, "gun")
                    + ".");
    step.report(
        "Q4",
        () -> new Payload.Attacked(fleet.id(), enemy.id(), hits, Facts.NONE.with("round", round)),
        () ->
            "Round %d: %s scores %s on %s."
                .formatted(round, fleet.id(), Damage.hits(hits), enemy.id()));
    return hits;
  }

  /**
   * Q3: by day, a fleet at sea that no enemy has found is searched for once, if any aircraft is
   * near.
   */
  private void searchFromTheAir(Unit fleet) {
    if (state.isNight() || found.contains(fleet.id()) || isHome(fleet, fleet.at())) {
      return;
    }
    Stream<Aircraft> airships =
        state.units().stream()
            .filter(u -> !u.isFleet() && isEnemyWithin(fleet, u.side(), u.at(), AIRSHIP_RANGE))
            .map(u -> new Aircraft(u.id(), u.title()));
    Stream<Aircraft> seaplanes =
        state.stations(Station.Kind.AIRCRAFT).stream()
            .filter(s -> isEnemyWithin(fleet, s.side(), chart.hex(s.place()), SEAPLANE_RANGE))
            .map(
                s ->
                    new Aircraft(
                        s.id(), "A seaplane from " + chart.describe(chart.hex(s.place()))));
    Stream.concat(airships, seaplanes).findFirst().ifPresent(aircraft -> search(aircraft, fleet));
  }

  private record Aircraft(String id, String title) {}

  private void search(Aircraft aircraft, Unit fleet) {
    boolean seen = search(fleet.id());
    step.report(
        "Q3",
        () -> sighting(seen, fleet.at(), aircraft.id(), fleet.id()),
        () ->
            "%s %s %s in %s."
                .formatted(
                    aircraft.title(), seen ? "finds" : "fails to find", fleet.title(), fleet.at()));
    if (seen) {
      found.add(fleet.id());
    }
  }

  private boolean isEnemyWithin(Unit fleet, String side, Hex zone, int range) {
    return !side.equals(fleet.side()) && chart.distance(fleet.at(), zone) <= range;
  }

  /**
   * A fleet stays spotted while it is found each turn, or an enemy fleet keeps within a zone of it.
   */
  private boolean isSpotted(Unit fleet) {
    boolean dogged =
        fleet.spotted()
            && state.units().stream()
                .anyMatch(u -> u.isFleet() && isEnemyWithin(fleet, u.side(), u.at(), 1));
    return !isHome(fleet, fleet.at()) && (found.contains(fleet.id()) || dogged);
  }

  /** Q5: a mission scores once, in proportion to the hull that the fleet has left. */
  private void runErrand(Unit fleet) {
    Voyage voyage = fleet.onChart();
    boolean transport = fleet.mission() == Mission.TRANSPORT;
    Optional<Voyage.Errand> done =
        voyage
            .errand()
            .filter(e -> transport ? voyage.plot().isEmpty() : voyage.entered().contains(e.zone()));
    if (done.isPresent()) {
      int points = done.get().points() * (voyage.hull() - voyage.hits()) / voyage.hull();
      String place = chart.describe(done.get().zone());
      state =
          damage.score(
              state,
              "Q5",
              fleet.side(),
              points,
              Words.of(fleet.mission()),
              fleet.id(),
              () ->
                  fleet.title()
                      + (transport ? " is safe at " : " bombards ")
                      + place
                      + ", which scores");
      Unit relieved = fleet.sailing(voyage.withErrand(Optional.empty()));
      state =
          transport
              ? state.without(fleet.id())
              : SequenceOfPlay.turnOver(state, relieved, true, step);
    }
  }

  /** Q6. */
  private void endure(Unit unit) {
    if (!unit.isFleet() && unit.onChart().lastTurn() == state.turn()) {
      step.report(
          "Q6",
          () -> new Payload.Noted("flown-home", List.of(unit.id()), Facts.NONE),
          () -> unit.title() + " is at the end of its endurance, and leaves the chart for home.");
      state = state.without(unit.id());
    }
  }
}
