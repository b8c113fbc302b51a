package dev.seafog.ai.sevenseas;

import static dev.seafog.ai.sevenseas.SevenSeas.ALLIED;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.sevenseas.Allies.Group;
import dev.seafog.ai.sevenseas.Allies.Order;
import dev.seafog.ai.sevenseas.Allies.Placing;
import dev.seafog.ai.sevenseas.OrderOfBattle.TaskForce;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Our quick rule for Allied movement (Q1). The Axis is told none of it. */
final class AlliedMoves {
  private final Theatre theatre;
  private final HexChart chart;
  private final Progress now;
  private final Step step;

  AlliedMoves(Theatre theatre, Progress now, Step step) {
    this.theatre = theatre;
    this.chart = theatre.chart;
    this.now = now;
    this.step = step;
  }

  void setUp() {
    Allies.Start start = step.decide(ALLIED, Allies.SET_UP, plot());
    theatre.options = start.options();
    start.moved().forEach(this::place);
  }

  void redeploy(Options.Ocean ocean) {
    Allies.Warning warning = new Allies.Warning(plot(), ocean);
    if (warning.forces().isEmpty()) {
      return;
    }
    step.decide(ALLIED, Allies.REDEPLOYMENT, warning)
        .ifPresent(
            move -> {
              place(move);
              step.reportTo(
                  ALLIED,
                  "S1",
                  new Payload.Placed(move.force(), move.hex().name()),
                  () -> move.force() + " moves to " + chart.describe(move.hex()) + ".");
            });
  }

  private void place(Placing move) {
    theatre.forces(f -> f.name().equals(move.force())).forEach(f -> theatre.put(f.at(move.hex())));
  }

  void move() {
    theatre.spotted = Set.of();
    theatre.allies().forEach(this::dropFinishedOrder);
    theatre.orders = step.decide(ALLIED, Allies.ORDERS, plot());
    theatre.allies().forEach(this::move);
  }

  private void dropFinishedOrder(Force force) {
    Order order = theatre.orders.of(force.name());
    if ((order instanceof Allies.Sail sail && sail.to().equals(force.hex()))
        || (order instanceof Allies.Shadow shadow && theatre.find(shadow.fleet()).isEmpty())) {
      theatre.orders = theatre.orders.with(force.name(), new Allies.Hold());
    }
  }

  private void move(Force force) {
    int speed = speed(force);
    Order order = theatre.orders.of(force.name());
    List<Hex> path = new ArrayList<>();
    Hex at = force.hex();
    boolean stopped = false;
    while (path.size() < speed && !stopped) {
      Hex next = next(at, order);
      stopped =
          !next.equals(at)
              && new Boundary(at, next).equals(theatre.seas.canal)
              && (now.isCanalMined() || theatre.isCanalLost());
      if (next.equals(at) || stopped) {
        break;
      }
      path.add(next);
      at = next;
    }
    theatre.put(force.along(path));
    String end = chart.describe(at);
    if (!path.isEmpty()) {
      step.reportTo(
          ALLIED,
          "Q1",
          new Payload.Moved(force.name(), speed, Lists.transform(path, Hex::name)),
          () -> force.name() + " moves to " + end + ".");
    }
    if (stopped) {
      step.reportTo(
          ALLIED,
          now.isCanalMined() ? "S3" : "Q1",
          () ->
              "%s waits at %s: the canal is %s."
                  .formatted(
                      force.name(),
                      end,
                      now.isCanalMined() ? "mined through turn " + now.minedThrough() : "lost"));
    }
  }

  private int speed(Force force) {
    return theatre.scenario.taskForces().stream()
        .filter(each -> each.name().equals(force.name()))
        .mapToInt(TaskForce::speed)
        .findFirst()
        .orElseThrow();
  }

  /** Returns the next hex under an order, or the same hex if the order is met. */
  private Hex next(Hex at, Order order) {
    if (order instanceof Allies.Sail sail) {
      return toward(at, sail.to());
    } else if (order instanceof Allies.Shadow shadow) {
      return theatre
          .find(shadow.fleet())
          .map(e -> keepStation(at, e.hex(), shadow.hexes()))
          .orElse(at);
    }
    return at;
  }

  private Hex toward(Hex at, Hex goal) {
    return chart.bySea().toward(goal).path(at, 1).stream().findFirst().orElse(at);
  }

  /** A force that is too close falls back, toward the canal if it has a choice. */
  private Hex keepStation(Hex at, Hex enemy, int hexes) {
    int distance = chart.distance(at, enemy);
    if (distance >= hexes) {
      return distance == hexes ? at : toward(at, enemy);
    }
    return theatre.seas.withoutCanal.neighbours(at).stream()
        .filter(hex -> chart.distance(hex, enemy) > distance)
        .min(Comparator.comparingInt(hex -> chart.distance(hex, theatre.seas.canal.first())))
        .orElse(at);
  }

  private Allies.Plot plot() {
    Map<Fleet, Group> axis = new EnumMap<>(Fleet.class);
    theatre.forces(Force::isAxis).forEach(f -> axis.put(f.fleet().orElseThrow(), group(f)));
    return new Allies.Plot(
        theatre.scenario,
        now.turn(),
        now.status(theatre.scenario.calendar()),
        Lists.transform(theatre.allies(), this::group),
        axis,
        theatre.seas.oceans,
        theatre.orders);
  }

  private Group group(Force force) {
    return new Group(
        force.name(),
        force.hex(),
        theatre.seas.ocean(force.hex()),
        force.guns(),
        force.planes(),
        theatre.rearming.contains(force.name()));
  }
}
