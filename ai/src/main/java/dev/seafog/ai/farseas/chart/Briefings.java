package dev.seafog.ai.farseas.chart;

import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.Allies.Hunt;
import dev.seafog.ai.farseas.Allies.SquadronMove;
import dev.seafog.ai.farseas.AreaReport;
import dev.seafog.ai.farseas.Germans;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.farseas.Side;
import dev.seafog.ai.farseas.quick.ChartLookup;
import dev.seafog.ai.farseas.state.AlliedForce;
import dev.seafog.ai.farseas.state.Duty;
import dev.seafog.ai.farseas.state.Phase;
import dev.seafog.ai.farseas.state.Raider;
import dev.seafog.ai.farseas.state.State;
import dev.seafog.core.chart.Area;
import dev.seafog.tables.farseas.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What doctrines are told on a chart. The moves that it lists bind the player too (F1, Q1). */
final class Briefings {
  /** The strength that a German reckons with for each station, while the Allies are in the pile. */
  private static final int FEAR_OF_A_STATION = 2;

  private final ChartLookup world;
  private final List<Integer> everywhere;

  Briefings(ChartLookup world) {
    this.world = world;
    everywhere = List.copyOf(Lists.transform(world.chart.areas(), Area::number));
  }

  Hunt hunt(State state) {
    int[] allies = new int[Area.MAX_NUMBER + 1];
    int[] germans = new int[allies.length];
    int[] groups = new int[allies.length];
    state.forces().forEach(force -> allies[force.area()] += world.strength(force.ships()));
    for (Raider raider : state.raiders()) {
      germans[raider.area()] += world.strength(raider.ships());
      groups[raider.area()]++;
    }
    AreaReport[] reports = new AreaReport[allies.length];
    for (int a : everywhere) {
      reports[a] = report(state, a, world.trade(state, a), allies[a], germans[a], groups[a]);
    }
    List<SquadronMove> moves = new ArrayList<>();
    for (AlliedForce force : state.forces()) {
      int strength = world.strength(force.ships());
      for (Area to : hasMoved(state, force) ? List.<Area>of() : world.alliedReach(force.area())) {
        moves.add(
            new SquadronMove(force.name(), strength, reports[force.area()], reports[to.number()]));
      }
    }
    return new Hunt(state.phase() == Phase.SECOND_MOVE, moves);
  }

  /** F1: none moves twice. */
  static boolean hasMoved(State state, AlliedForce force) {
    return state.moved().filter(force.name()::equals).isPresent();
  }

  /** F8: free placement on turn 1, and after that a move to a neighbour (Q1). */
  List<Integer> reach(State state, Raider raider) {
    return state.turn() == 1 ? everywhere : world.germanReach(raider.origin());
  }

  Passage passage(State state, Raider raider) {
    List<Integer> nearby = raider.isPlaced() ? world.germanReach(raider.origin()) : List.of();
    return new Passage(
        raider.name(),
        world.strength(raider.ships()),
        state.lead() == Side.ALLIED ? everywhere : reach(state, raider),
        Lists.transform(nearby, area -> report(state, raider, area)),
        Optional.of(world.turnsLeft(state)));
  }

  private AreaReport report(State state, Raider raider, int area) {
    int allies =
        state.lead() == Side.ALLIED
            ? world.strength(state.alliesIn(area, Duty.SEARCH))
            : FEAR_OF_A_STATION * world.stationCount(state, area);
    int escort = world.strength(world.guards(state, area, Action.CAPTURE));
    int trade = escort >= world.strength(raider.ships()) ? 0 : world.trade(state, area);
    int germans = 0;
    int groups = 0;
    for (Raider other : state.raiders()) {
      if (other.area() == area && !other.id().equals(raider.id())) {
        germans += world.strength(other.ships());
        groups++;
      }
    }
    return report(state, area, trade, allies, germans, groups);
  }

  private AreaReport report(State state, int area, int trade, int allies, int germans, int groups) {
    int stations = world.stationCount(state, area);
    int movesHome = world.chart.distance(area, Germans.HOME_AREA).orElse(Integer.MAX_VALUE);
    return new AreaReport(area, trade, stations, allies, germans, groups, movesHome);
  }

  Opportunity opportunity(State state, Raider raider) {
    return new Opportunity(
        raider.name(),
        world.stationCount(state, raider.area()),
        world.strength(raider.ships()),
        world.strength(world.guards(state, raider.area(), Action.CAPTURE)),
        world.strength(world.guards(state, raider.area(), Action.RAID)));
  }
}
