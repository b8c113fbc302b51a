package dev.seafog.ai.gwas.chart;

import com.google.common.collect.Lists;
import dev.seafog.ai.gwas.Briefing;
import dev.seafog.ai.gwas.Gwas;
import dev.seafog.ai.gwas.GwasScenario;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Mission;
import dev.seafog.ai.gwas.Movement;
import dev.seafog.ai.gwas.Mover;
import dev.seafog.ai.gwas.Muster;
import dev.seafog.ai.gwas.Navy;
import dev.seafog.ai.gwas.Orders;
import dev.seafog.ai.gwas.Pace;
import dev.seafog.ai.gwas.flow.Box;
import dev.seafog.ai.gwas.flow.Counters;
import dev.seafog.ai.gwas.quick.QuickRules;
import dev.seafog.ai.gwas.state.State;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.gwas.state.Voyage;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Heading;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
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
public final class ChartBox implements Box {
  private static final int FORECAST_TURNS = 3;

  private final GwasScenario scenario;
  private final HexChart chart;
  private final List<String> sides;

  public ChartBox(GwasScenario scenario) {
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
              scenario.fuelMatters(),
              forces(before, u -> u.side().equals(side)),
              forces(before, u -> !u.side().equals(side) && u.isFleet()));
      if (!briefing.own().isEmpty()) {
        State soFar = state;
        Map<String, Orders> changes =
            step.decide(side, Gwas.ORDERS, briefing, draft -> obeying(soFar, draft));
        state = obeying(state, changes);
        List<String> ordered =
            before.units().stream().map(Unit::id).filter(changes::containsKey).toList();
        step.eachUnit(
            ordered, id -> report(before.unit(id), Objects.requireNonNull(changes.get(id)), step));
      }
    }
    List<Unit> ready =
        state.units().stream()
            .map(unit -> unit.sailing(unit.onChart().withTrack(List.of(unit.at()))))
            .toList();
    return state.withUnits(ready).withCrossings(List.of());
  }

  private State obeying(State before, Map<String, Orders> changes) {
    State state = before;
    for (Map.Entry<String, Orders> change : changes.entrySet()) {
      Unit unit = state.unit(change.getKey());
      state =
          state.withUnit(change.getValue().aborts() ? abort(unit) : obey(unit, change.getValue()));
    }
    return state;
  }

  /** G10 spares only fleets, so an airship makes for a port as it would for any zone. */
  private static Unit obey(Unit unit, Orders orders) {
    boolean fliesHome = !unit.isFleet() && orders.intent().aim() == Intent.Aim.PORT;
    return unit.ordered(fliesHome ? Orders.of(Intent.zone(orders.intent().target())) : orders);
  }

  private static void report(Unit unit, Orders orders, Step step) {
    if (orders.aborts()) {
      String base = unit.onChart().base();
      step.report(
          "G6",
          () -> new Payload.Ordered(unit.id(), "abort", base, Facts.NONE),
          () -> unit.title() + " aborts, and is plotted home to " + base + ".");
    } else {
      step.report(
          "G11",
          () -> Counters.ordered(unit.id(), Counters.facts(orders)),
          () -> unit.title() + " is " + orders + ".");
    }
  }

  private static List<Briefing.Force> forces(State state, Predicate<Unit> wanted) {
    List<Briefing.Force> forces = new ArrayList<>();
    for (Unit unit : state.units()) {
      if (wanted.test(unit)) {
        Voyage voyage = unit.onChart();
        forces.add(
            new Briefing.Force(
                unit.id(),
                voyage.name(),
                unit.craft(),
                unit.mission(),
                unit.at(),
                unit.allowance(),
                voyage.plot(),
                voyage.guns(),
                voyage.isCrippled(),
                unit.spotted(),
                voyage.base(),
                voyage.station(),
                unit.orders()));
      }
    }
    return forces;
  }

  private Unit abort(Unit fleet) {
    Voyage voyage = fleet.onChart();
    List<Hex> plot =
        chart.bySea().toward(chart.hex(voyage.base())).path(fleet.at(), Integer.MAX_VALUE);
    return fleet
        .withMission(Mission.ABORT)
        .ordered(Orders.of(Intent.HOLD))
        .sailing(voyage.withPlot(plot).withErrand(Optional.empty()));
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

  /** Returns what a unit wants in terms of the chart: an enemy becomes the zone to make for. */
  private Intent onChart(State state, Unit unit) {
    Intent intent = unit.intent();
    if (intent.aim() == Intent.Aim.HOLD) {
      return Intent.zone(unit.at().name());
    } else if (!intent.isAboutAnEnemy()) {
      return intent;
    }
    Hex enemy = state.unit(intent.target()).at();
    Hex zone =
        intent.aim() == Intent.Aim.PURSUIT
            ? enemy
            : Course.refuge(Course.routes(chart, unit.craft()), enemy, unit.at(), unit.allowance());
    return Intent.zone(zone.name());
  }

  private Course course(State state, Unit unit) {
    return Course.of(chart, unit.craft(), onChart(state, unit))
        .after(unit.onChart().heading().orElse(Heading.NORTH));
  }

  /**
   * G8: only a unit that stays in port is spared its rolls. G9 and G10: a pace whose reason has
   * lapsed is rolled.
   */
  @Override
  public Unit rolling(State state, Unit unit) {
    Intent intent = unit.intent();
    boolean makingPort = intent.aim() == Intent.Aim.PORT;
    if (hasArrived(state, unit) && (makingPort || unit.onChart().isInPort(chart))) {
      return unit.withOrders(Orders.of(Intent.HOLD));
    }
    boolean spotted = intent.isAboutAnEnemy() && state.unit(intent.target()).spotted();
    boolean paced =
        unit.isFleet() && LegalOrders.allowsPace(unit.orders(), spotted, scenario.fuelMatters());
    return unit.withOrders(
        Orders.of(
            intent.aim() == Intent.Aim.HOLD ? onChart(state, unit) : intent,
            paced ? unit.orders().pace() : Pace.ROLLED));
  }

  @Override
  public List<Hex> route(State state, Unit unit) {
    return unit.isPlotted() ? unit.onChart().plot() : course(state, unit).route(unit.at());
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
    Voyage voyage = unit.onChart();
    List<Hex> plot = voyage.plot();
    int taken = 0;
    Hex at = unit.at();
    for (; taken < Math.min(zones, plot.size()) && !plot.get(taken).equals(at); taken++) {
      at = plot.get(taken);
    }
    // A zone given again ends the turn's move.
    boolean halts = taken < plot.size() && plot.get(taken).equals(at);
    Unit moved = unit.sailing(voyage.withPlot(plot.subList(taken + (halts ? 1 : 0), plot.size())));
    return enter(state, halts ? moved.making(0) : moved, plot.subList(0, taken));
  }

  @Override
  public State goAlong(State state, Unit airship) {
    return enter(state, airship, state.unit(airship.intent().target()).onChart().entered());
  }

  /** Moves a unit, and notes each enemy fleet whose track it crosses. */
  private State enter(State state, Unit unit, List<Hex> zones) {
    List<State.Crossing> crossings = new ArrayList<>(state.crossings());
    for (Unit other : state.units()) {
      if (unit.isFleet()
          && other.isFleet()
          && !other.side().equals(unit.side())
          && zones.contains(other.at())) {
        crossings.add(new State.Crossing(unit.id(), other.id(), other.at()));
      }
    }
    Voyage voyage = unit.onChart().entering(zones);
    if (!zones.isEmpty()) {
      voyage =
          voyage.withHeading(heading(voyage.track().get(voyage.track().size() - 2), voyage.at()));
    }
    return state.withUnit(unit.sailing(voyage)).withCrossings(crossings);
  }

  private Optional<Heading> heading(Hex from, Hex to) {
    return chart.headings().stream()
        .filter(way -> chart.byAir().step(from, way).equals(Optional.of(to)))
        .findFirst();
  }

  @Override
  public State aftermath(State state, Step step) {
    step.askRollsTogether();
    return new QuickRules(scenario, state, step).resolve();
  }

  @Override
  public int lastTurn() {
    return scenario.turns();
  }

  @Override
  public String aim(String side) {
    StringBuilder aim =
        new StringBuilder("The side with more points after ")
            .append(Words.count(scenario.turns(), "turn"))
            .append(" wins. Each hit scores 1, and a sinking scores the ship's hull again.");
    for (Navy navy : scenario.sides()) {
      List<Navy> plans = new Muster(chart, navy, List.of()).choices();
      for (int i = 0; i < navy.fleets().size(); i++) {
        int place = i;
        aim.append(mission(navy.name(), Lists.transform(plans, plan -> plan.fleets().get(place))));
      }
    }
    return aim.toString();
  }

  /** Says what one fleet's mission scores, under each of its side's plans. */
  private String mission(String side, List<Navy.Fleet> plans) {
    Navy.Fleet fleet = plans.get(0);
    List<String> goals =
        plans.stream()
            .flatMap(plan -> Voyage.of(plan, chart).errand().stream())
            .map(errand -> chart.describe(errand.zone()) + " (" + errand.points() + ")")
            .distinct()
            .toList();
    return goals.isEmpty()
        ? ""
        : " The %s fleet %s scores for %s %s, less if damaged."
            .formatted(
                Words.capital(side),
                fleet.id(),
                fleet.mission() == Mission.TRANSPORT ? "reaching" : "bombarding",
                Words.or(goals));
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
      if (unit.isFleet() && !unit.isPlotted()) {
        Mover mover =
            Mover.fleet(unit.title(), unit.allowance(), onChart(state, unit))
                .withPace(rolling(state, unit).orders().pace());
        Distribution<Hex> odds =
            movement.on(chart, mover).forecast(unit.at(), FORECAST_TURNS).get(FORECAST_TURNS);
        overlays.add(
            Overlay.of("Forecast: " + unit.title() + " in " + FORECAST_TURNS + " turns", odds));
      }
    }
    return overlays;
  }
}
