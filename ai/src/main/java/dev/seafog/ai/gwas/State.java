package dev.seafog.ai.gwas;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.play.Clock;
import dev.seafog.ai.play.Counter;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game of Great War at Sea, at the table or on a chart.
 *
 * @param firstTurn the turn that play starts at; 0 until that is settled
 * @param stations the submarines, torpedo boats, aircraft and minefields
 * @param lists the mine sites that are listed and not yet rolled for
 * @param crossings the opposing fleets that have shared a zone this turn
 */
record State(
    int turn,
    int firstTurn,
    Phase phase,
    Clock clock,
    boolean boatsOut,
    List<Unit> units,
    List<Station> stations,
    List<SiteList> lists,
    List<Crossing> crossings,
    Map<String, Integer> points) {
  static final int LAST_TURN = 9_999;

  enum Phase {
    SET_UP,
    MINEFIELDS,
    NIGHTFALL,
    ORDERS,
    MOVEMENT,
    AFTERMATH,
    OVER
  }

  /** Something that stays in one zone or on one boundary, with its count. */
  record Station(String side, Kind kind, String place, int count) {
    enum Kind {
      SUBMARINES("G4", "submarine", Counter.Symbol.SUBMARINE),
      TORPEDO_BOATS("G5", "torpedo boat", Counter.Symbol.BOATS),
      AIRCRAFT("G15", "seaplane", Counter.Symbol.AIR),
      MINES("G7", "minefield", Counter.Symbol.MINES);

      final String rule;
      final String noun;
      final Counter.Symbol symbol;

      Kind(String rule, String noun, Counter.Symbol symbol) {
        this.rule = rule;
        this.noun = noun;
        this.symbol = symbol;
      }
    }

    /** Returns, for example, "2 submarines". */
    String strength() {
      return Words.count(count, kind.noun);
    }
  }

  /** One side's numbered mine sites, by name. */
  record SiteList(String side, List<String> sites, int fields, int limit) {}

  record Crossing(String first, String second, Hex zone) {}

  static State before(
      Clock clock, List<Unit> units, List<Station> stations, Map<String, Integer> points) {
    return new State(
        0, 0, Phase.SET_UP, clock, false, units, stations, List.of(), List.of(), points);
  }

  boolean isNight() {
    return clock.isNight(turn);
  }

  Optional<Unit> find(String id) {
    for (Unit unit : units) {
      if (unit.id().equals(id)) {
        return Optional.of(unit);
      }
    }
    return Optional.empty();
  }

  Unit unit(String id) {
    return find(id).orElseThrow();
  }

  /** Returns the stations that are on the map now. */
  List<Station> stationsOut() {
    return stations.stream()
        .filter(s -> boatsOut || s.kind() != Station.Kind.TORPEDO_BOATS)
        .toList();
  }

  State in(Phase next) {
    return at(turn, next);
  }

  State at(int when, Phase next) {
    return new State(
        when, firstTurn, next, clock, boatsOut, units, stations, lists, crossings, points);
  }

  State startingAt(int first) {
    return new State(
        turn, first, phase, clock, boatsOut, units, stations, lists, crossings, points);
  }

  State withClock(Clock nights, boolean out) {
    return new State(
        turn, firstTurn, phase, nights, out, units, stations, lists, crossings, points);
  }

  /** Replaces the unit of the same id, or adds it. */
  State with(Unit unit) {
    List<Unit> changed = new ArrayList<>(units);
    find(unit.id())
        .ifPresentOrElse(
            old -> changed.replaceAll(u -> u.id().equals(unit.id()) ? unit : u),
            () -> changed.add(unit));
    return withUnits(changed);
  }

  /** Takes a unit out of play. Any that pursued or evaded it go back to their stations. */
  State without(String id) {
    return withUnits(
        units.stream()
            .filter(unit -> !unit.id().equals(id))
            .map(unit -> unit.forgetting(id))
            .toList());
  }

  State withUnits(List<Unit> all) {
    return new State(
        turn,
        firstTurn,
        phase,
        clock,
        boatsOut,
        List.copyOf(all),
        stations,
        lists,
        crossings,
        points);
  }

  State withStations(List<Station> all, List<SiteList> listed) {
    return new State(
        turn,
        firstTurn,
        phase,
        clock,
        boatsOut,
        units,
        List.copyOf(all),
        List.copyOf(listed),
        crossings,
        points);
  }

  State withCrossings(List<Crossing> all) {
    return new State(
        turn, firstTurn, phase, clock, boatsOut, units, stations, lists, List.copyOf(all), points);
  }

  State scoring(String side, int more) {
    Map<String, Integer> all = new LinkedHashMap<>(points);
    all.merge(side, more, Integer::sum);
    return new State(
        turn,
        firstTurn,
        phase,
        clock,
        boatsOut,
        units,
        stations,
        lists,
        crossings,
        ImmutableMap.copyOf(all));
  }
}
