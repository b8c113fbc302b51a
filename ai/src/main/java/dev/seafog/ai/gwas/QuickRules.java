package dev.seafog.ai.gwas;

import dev.seafog.ai.gwas.State.Crossing;
import dev.seafog.ai.gwas.State.Station;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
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
final class QuickRules {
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

  QuickRules(GwasScenario scenario, State state, Step step) {
    this.chart = scenario.chart();
    this.tables = scenario.quickRules();
    this.state = state;
    this.step = step;
    this.damage = new Damage(step);
  }

  State resolve() {
    eachUnit(this::shadow);
    eachFleet(this::runHazards);
    meetings().forEach(this::meet);
    eachFleet(this::searchFromTheAir);
    eachFleet(fleet -> state = Views.turnOver(state, fleet, isSpotted(fleet), step));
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
            () ->
                unit.title()
                    + " ends its move over "
                    + unit.intent().target()
                    + " and shadows it.");
        state = state.with(unit.withShadowing(true));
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
        new Payload.Met(crossing.zone().name(), List.of(crossing.first(), crossing.second())),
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
      if (round == 1) {
        step.dice()
            .because(
                "G15",
                () ->
                    "Combat has no solitaire rules, so Seafog's quick rules stand in for the box.");
      }
      int scored = fire(one.get());
      int taken = fire(other.get());
      step.report(
          "Q4",
          () ->
              "Round %d: %s scores %s, and %s %s."
                  .formatted(
                      round,
                      crossing.first(),
                      Damage.hits(scored),
                      crossing.second(),
                      Damage.hits(taken)));
      state =
          damage.inflict(damage.inflict(state, crossing.second(), scored), crossing.first(), taken);
    }
  }

  private int fire(Unit fleet) {
    int guns = fleet.onChart().guns();
    return guns == 0 ? 0 : (guns * step.dice().about(fleet.id(), tables.gunnery()) + 99) / 100;
  }

  /**
   * Q3: by day, a fleet at sea that no enemy has found is searched for once, if any aircraft is
   * near.
   */
  private void searchFromTheAir(Unit fleet) {
    if (state.isNight() || found.contains(fleet.id()) || isHome(fleet, fleet.at())) {
      return;
    }
    Stream<String> airships =
        state.units().stream()
            .filter(u -> !u.isFleet() && isEnemyWithin(fleet, u.side(), u.at(), AIRSHIP_RANGE))
            .map(Unit::title);
    Stream<String> seaplanes =
        state.stations().stream()
            .filter(
                s ->
                    s.kind() == Station.Kind.AIRCRAFT
                        && isEnemyWithin(fleet, s.side(), chart.hex(s.place()), SEAPLANE_RANGE))
            .map(s -> "A seaplane from " + chart.describe(chart.hex(s.place())));
    Stream.concat(airships, seaplanes)
        .findFirst()
        .ifPresent(
            searcher -> {
              boolean seen = search(fleet.id());
              step.report(
                  "Q3",
                  () ->
                      searcher
                          + (seen ? " finds " : " fails to find ")
                          + fleet.title()
                          + " in "
                          + fleet.at()
                          + ".");
              if (seen) {
                found.add(fleet.id());
              }
            });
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
    Afloat afloat = fleet.onChart();
    boolean transport = fleet.mission() == Mission.TRANSPORT;
    Optional<Afloat.Errand> done =
        afloat
            .errand()
            .filter(e -> transport ? afloat.plot().isEmpty() : afloat.entered().contains(e.zone()));
    if (done.isPresent()) {
      int points = done.get().points() * (afloat.hull() - afloat.hits()) / afloat.hull();
      step.report(
          "Q5",
          new Payload.Scored(fleet.side(), points),
          () ->
              fleet.title()
                  + (transport ? " is safe at " : " bombards ")
                  + chart.describe(done.get().zone())
                  + ", for "
                  + Words.count(points, "point")
                  + ".");
      state = state.scoring(fleet.side(), points);
      Unit relieved = fleet.with(afloat.withPlot(afloat.plot(), Optional.empty()));
      state = transport ? state.without(fleet.id()) : Views.turnOver(state, relieved, true, step);
    }
  }

  /** Q6. */
  private void endure(Unit unit) {
    if (!unit.isFleet() && unit.onChart().lastTurn() == state.turn()) {
      step.report(
          "Q6",
          () -> unit.title() + " is at the end of its endurance, and leaves the chart for home.");
      state = state.without(unit.id());
    }
  }
}
