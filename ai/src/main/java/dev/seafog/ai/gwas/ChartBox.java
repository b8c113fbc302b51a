package dev.seafog.ai.gwas;

import com.google.common.collect.Lists;
import dev.seafog.ai.gwas.State.Phase;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Routes;
import dev.seafog.core.odds.Distribution;
import dev.seafog.tables.gwas.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The box on a chart: positions are tracked, and {@link QuickRules} fight the battles. */
final class ChartBox implements Box {
  private static final int FORECAST_TURNS = 3;

  private final GwasScenario scenario;
  private final HexChart chart;
  private final List<String> sides;

  ChartBox(GwasScenario scenario) {
    this.scenario = scenario;
    this.chart = scenario.chart();
    this.sides = scenario.sides().stream().map(Navy::name).toList();
  }

  @Override
  public List<String> sides() {
    return sides;
  }

  @Override
  public State start() {
    return new ChartSetUp(scenario).start();
  }

  @Override
  public State setUp(State state, Step step) {
    return new ChartSetUp(scenario).setUp(state, step);
  }

  @Override
  public State giveOrders(State before, Step step) {
    State state = before;
    for (String side : sides) {
      Briefing briefing =
          new Briefing(
              chart,
              scenario.turns() - state.turn() + 1,
              forces(before, u -> u.side().equals(side)),
              forces(before, u -> !u.side().equals(side) && u.isFleet()));
      Map<String, Orders> changes = step.decide(side, Gwas.ORDERS, briefing);
      List<Unit> ordered =
          before.units().stream().filter(unit -> changes.containsKey(unit.id())).toList();
      if (!ordered.isEmpty()) {
        step.report(
            "G11",
            () ->
                Views.owned(side, "orders: ")
                    + String.join(
                        "; ", Lists.transform(ordered, u -> u.id() + " is " + changes.get(u.id())))
                    + ".");
      }
      for (Unit unit : ordered) {
        Orders orders = Objects.requireNonNull(changes.get(unit.id()));
        state = state.with(orders.aborts() ? abort(unit, step) : unit.withOrders(orders));
      }
    }
    List<Unit> ready =
        state.units().stream()
            .map(unit -> unit.with(unit.onChart().withTrack(List.of(unit.at()))))
            .toList();
    return state.withUnits(ready).withCrossings(List.of()).in(Phase.MOVEMENT);
  }

  private static List<Briefing.Force> forces(State state, Predicate<Unit> wanted) {
    List<Briefing.Force> forces = new ArrayList<>();
    for (Unit unit : state.units()) {
      if (wanted.test(unit)) {
        Afloat afloat = unit.onChart();
        forces.add(
            new Briefing.Force(
                unit.id(),
                afloat.name(),
                unit.craft(),
                unit.mission(),
                unit.at(),
                afloat.guns(),
                afloat.isCrippled(),
                unit.spotted(),
                afloat.base(),
                afloat.station(),
                unit.orders()));
      }
    }
    return forces;
  }

  private Unit abort(Unit fleet, Step step) {
    Afloat afloat = fleet.onChart();
    List<Hex> plot =
        chart.bySea().toward(chart.hex(afloat.base())).path(fleet.at(), Integer.MAX_VALUE);
    step.report(
        "G6", () -> fleet.title() + " aborts, and is plotted home to " + afloat.base() + ".");
    return fleet
        .withMission(Mission.ABORT)
        .withOrders(Orders.of(Intent.HOLD))
        .with(afloat.withPlot(plot, Optional.empty()));
  }

  @Override
  public List<String> atCloseQuarters(State state) {
    List<Unit> fleets = state.units().stream().filter(Unit::isFleet).toList();
    return fleets.stream()
        .filter(
            fleet ->
                fleets.stream()
                    .anyMatch(
                        other ->
                            !other.side().equals(fleet.side())
                                && chart.distance(fleet.at(), other.at())
                                    <= fleet.allowance() + other.allowance()))
        .map(Unit::id)
        .toList();
  }

  private Course course(State state, Unit unit) {
    Intent intent = unit.intent();
    if (!intent.isAboutAnEnemy()) {
      return Course.of(chart, unit.craft(), intent);
    }
    Routes routes = Course.routes(chart, unit.craft());
    Hex enemy = state.unit(intent.target()).at();
    return intent.aim() == Intent.Aim.EVASION
        ? Course.awayFrom(routes, enemy, unit.at(), unit.allowance())
        : Course.toward(routes, List.of(enemy));
  }

  @Override
  public boolean hasArrived(State state, Unit unit) {
    return course(state, unit).hasArrived(unit.at());
  }

  @Override
  public List<Direction> barred(State state, Unit unit, int zones) {
    Course course = course(state, unit);
    return Arrays.stream(Direction.values())
        .filter(way -> course.end(unit.at(), way, zones) == null)
        .toList();
  }

  @Override
  public State sail(State state, Unit unit, Direction direction, int zones) {
    return enter(state, unit, course(state, unit).path(unit.at(), direction, zones));
  }

  @Override
  public State followPlot(State state, Unit unit, int zones) {
    Afloat afloat = unit.onChart();
    List<Hex> plot = afloat.plot();
    int taken = 0;
    Hex at = unit.at();
    for (; taken < Math.min(zones, plot.size()) && !plot.get(taken).equals(at); taken++) {
      at = plot.get(taken);
    }
    // A zone given again ends the turn's move.
    boolean halts = taken < plot.size() && plot.get(taken).equals(at);
    Unit moved =
        unit.with(
            afloat.withPlot(plot.subList(taken + (halts ? 1 : 0), plot.size()), afloat.errand()));
    return enter(state, halts ? moved.withMove(0, List.of()) : moved, plot.subList(0, taken));
  }

  @Override
  public State goAlong(State state, Unit airship) {
    return enter(state, airship, state.unit(airship.intent().target()).onChart().entered());
  }

  /** Moves a unit, and notes each enemy fleet whose track it crosses. */
  private static State enter(State state, Unit unit, List<Hex> zones) {
    List<State.Crossing> crossings = new ArrayList<>(state.crossings());
    for (Unit other : state.units()) {
      if (unit.isFleet()
          && other.isFleet()
          && !other.side().equals(unit.side())
          && zones.contains(other.at())) {
        crossings.add(new State.Crossing(unit.id(), other.id(), other.at()));
      }
    }
    return state.with(unit.with(unit.onChart().entering(zones))).withCrossings(crossings);
  }

  @Override
  public State aftermath(State before, Step step) {
    State state = new QuickRules(scenario, before, step).resolve();
    return state.turn() == scenario.turns()
        ? state.in(Phase.OVER)
        : state.at(state.turn() + 1, Phase.NIGHTFALL);
  }

  @Override
  public Result result(State state) {
    String first = sides.get(0);
    String second = sides.get(1);
    return Result.onPoints(
        first,
        state.points().getOrDefault(first, 0),
        second,
        state.points().getOrDefault(second, 0));
  }

  @Override
  public Optional<Chart> chart() {
    return Optional.of(chart);
  }

  /** Each forecast takes the unit's target to stay where it is, and no close quarters. */
  @Override
  public List<Overlay> overlays(State state) {
    Movement movement = new Movement(scenario.tables());
    List<Overlay> overlays = new ArrayList<>();
    for (Unit unit : state.units()) {
      if (unit.isFleet() && !unit.mission().isPlotted()) {
        Distribution<Hex> odds =
            movement
                .along(course(state, unit), unit.mover())
                .forecast(unit.at(), FORECAST_TURNS)
                .get(FORECAST_TURNS);
        overlays.add(
            Overlay.of("Forecast: " + unit.title() + " in " + FORECAST_TURNS + " turns", odds));
      }
    }
    return overlays;
  }
}
