package dev.seafog.ai.gwas.state;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.play.Clock;
import dev.seafog.ai.play.Migrations;
import dev.seafog.ai.play.PhasedGame;
import dev.seafog.core.chart.Hex;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game of Great War at Sea, at the table or on a chart.
 *
 * @param firstTurn the turn that play starts at; 0 until that is settled
 * @param stations the submarines, torpedo boats, aircraft and minefields
 * @param mineSites the mine sites that are listed and not yet rolled for
 * @param crossings the opposing fleets that have shared a zone this turn
 */
@RecordBuilder
public record State(
    int turn,
    int firstTurn,
    Phase phase,
    Clock clock,
    boolean boatsOut,
    List<Unit> units,
    List<Station> stations,
    List<MineSites> mineSites,
    List<Crossing> crossings,
    Map<String, Integer> points)
    implements StateBuilder.With, PhasedGame.Timed<State, Phase> {
  public static final int LAST_TURN = 9_999;

  /** What has changed in saves since 0.1.0. */
  public static final Migrations MIGRATIONS =
      Migrations.NONE.rename("state.units.afloat", "voyage").rename("state.lists", "mine-sites");

  /** One side's numbered mine sites, by name. */
  public record MineSites(String side, List<String> sites, int fields, int limit) {}

  /** Two opposing fleets, and a zone that they shared. */
  public record Crossing(String first, String second, Hex zone) {}

  public State {
    units = List.copyOf(units);
    stations = List.copyOf(stations);
    mineSites = List.copyOf(mineSites);
    crossings = List.copyOf(crossings);
    points = ImmutableMap.copyOf(points);
  }

  public static State first(
      Clock clock, List<Unit> units, List<Station> stations, Map<String, Integer> points) {
    return new State(
        0, 0, Phase.SET_UP, clock, false, units, stations, List.of(), List.of(), points);
  }

  @Override
  public State at(int turn, Phase phase) {
    return withTurn(turn).withPhase(phase);
  }

  public boolean isNight() {
    return clock.isNight(turn);
  }

  public Optional<Unit> find(String id) {
    for (Unit unit : units) {
      if (unit.id().equals(id)) {
        return Optional.of(unit);
      }
    }
    return Optional.empty();
  }

  public Unit unit(String id) {
    return find(id).orElseThrow();
  }

  public List<Station> stations(Station.Kind kind) {
    return stations.stream().filter(station -> station.kind() == kind).toList();
  }

  /** Returns the stations that are on the map now. */
  public List<Station> stationsOut() {
    return stations.stream()
        .filter(s -> boatsOut || s.kind() != Station.Kind.TORPEDO_BOATS)
        .toList();
  }

  /** Replaces the unit of the same id, or adds it. */
  public State withUnit(Unit unit) {
    List<Unit> changed = new ArrayList<>(units);
    find(unit.id())
        .ifPresentOrElse(
            old -> changed.replaceAll(u -> u.id().equals(unit.id()) ? unit : u),
            () -> changed.add(unit));
    return withUnits(changed);
  }

  /** Takes a unit out of play. Any that pursued or evaded it go back to their stations. */
  public State without(String id) {
    return withUnits(
        units.stream()
            .filter(unit -> !unit.id().equals(id))
            .map(unit -> unit.forgetting(id))
            .toList());
  }
}
