package dev.seafog.ai.farseas;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.farseas.FarSeasScenario.Convoy;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.core.chart.AreaChart;
import dev.seafog.tables.farseas.Action;
import dev.seafog.tables.farseas.FarSeasTables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A scenario's chart and ships, and what they make of a state: trade, stations and convoys. */
final class World {
  private static final int USUAL_ALLIED_MOVE = 2;

  /** What a convoy adds to its area's trade when the player leads the Germans (Q4). */
  private static final int CONVOY_TRADE = 2;

  /** A convoy on one turn of its voyage. */
  record Voyage(String label, Convoy convoy, int area) {}

  final FarSeasScenario scenario;
  final AreaChart chart;
  final FarSeasTables tables;
  private final Map<String, Integer> strengths;
  private final List<String> germanShips;
  private final Map<Integer, List<Area>> alliedReach;
  private final ImmutableListMultimap<Integer, Voyage> voyagesByTurn;

  World(FarSeasScenario scenario) {
    this.scenario = scenario;
    chart = scenario.chart();
    tables = scenario.tables();
    strengths = scenario.strengths();
    germanShips = scenario.germans().stream().map(FarSeasScenario.German::name).toList();
    alliedReach =
        Maps.toMap(
            Lists.transform(chart.areas(), Area::number), area -> chart.within(area, alliedMove()));
    ImmutableListMultimap.Builder<Integer, Voyage> voyages = ImmutableListMultimap.builder();
    for (int i = 0; i < scenario.convoys().size(); i++) {
      Convoy convoy = scenario.convoys().get(i);
      for (int leg = 0; leg < convoy.route().size(); leg++) {
        voyages.put(
            convoy.turn() + leg,
            new Voyage("C" + (i + 1), convoy, chart.area(convoy.route().get(leg)).number()));
      }
    }
    voyagesByTurn = voyages.build();
  }

  List<String> germanShips() {
    return germanShips;
  }

  String label(Raider raider) {
    return "G" + (germanShips.indexOf(raider.flagship()) + 1);
  }

  int strength(String ship) {
    return Objects.requireNonNull(strengths.get(ship), ship);
  }

  int strength(List<String> ships) {
    int total = 0;
    for (String ship : ships) {
      total += strength(ship);
    }
    return total;
  }

  int alliedMove() {
    return scenario.alliedMove().orElse(USUAL_ALLIED_MOVE);
  }

  /** Q1: where an Allied squadron can go, its own area among them. */
  List<Area> alliedReach(int area) {
    return Objects.requireNonNull(alliedReach.get(area));
  }

  /** Q1: where a German group can sail, its own area first. */
  List<Integer> germanReach(int area) {
    return Seas.joined(List.of(area), chart.area(area).neighbours());
  }

  /** Returns the areas entered on a shortest way. */
  List<Area> path(int from, int to) {
    List<Area> path = new ArrayList<>();
    for (int at = from; at != to; at = path.get(path.size() - 1).number()) {
      path.add(
          Collections.min(
              chart.neighbours(at),
              Comparator.comparingInt(a -> chart.distance(a.number(), to).orElseThrow())));
    }
    return path;
  }

  List<String> stations(Seas s, int area) {
    List<String> all = chart.area(area).stations();
    return s.wrecked().isEmpty()
        ? all
        : all.stream().filter(name -> !s.wrecked().contains(name)).toList();
  }

  /** Q4: the traffic that is not keeping to port. */
  int trade(Seas s, int area) {
    int open = Math.max(0, chart.area(area).traffic() - s.alarm().getOrDefault(area, 0));
    return open + (s.clock().lead() == Side.GERMAN && hasConvoy(s, area) ? CONVOY_TRADE : 0);
  }

  List<Voyage> convoys(Seas s) {
    return voyagesByTurn.get(s.clock().turn());
  }

  boolean hasConvoy(Seas s, int area) {
    return convoys(s).stream().anyMatch(voyage -> voyage.area() == area);
  }

  List<String> escort(Seas s, Voyage voyage) {
    return voyage.convoy().escort().keySet().stream()
        .filter(ship -> !s.sunk().contains(ship))
        .toList();
  }

  List<String> convoyEscorts(Seas s, int area) {
    return convoys(s).stream()
        .filter(v -> v.area() == area)
        .flatMap(v -> escort(s, v).stream())
        .toList();
  }

  /** Q4 and Q5: the ships that a group must beat before it can act. */
  List<String> guards(Seas s, int area, Action action) {
    if (s.clock().lead() == Side.ALLIED || action == Action.HIDE) {
      return List.of();
    }
    return action == Action.RAID
        ? s.alliesIn(area, Duty.STATION)
        : Seas.joined(s.alliesIn(area, Duty.ESCORT), convoyEscorts(s, area));
  }

  /** Returns "Good Hope and Glasgow (strength 7)". */
  String describe(List<String> ships) {
    return Words.and(ships) + " (strength " + strength(ships) + ")";
  }
}
