package dev.seafog.ai.gwas.chart;

import dev.seafog.ai.gwas.Craft;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Approach;
import dev.seafog.core.chart.Heading;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Routes;
import dev.seafog.tables.gwas.Direction;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What an intent means on a chart: where each direction leads from any hex (G11, G12). */
public final class Course {
  private static final List<Heading> HEADINGS = List.of(Heading.values());

  private final Routes routes;
  private final HexChart chart;

  /** The way to the wanted zones; null for a compass heading. */
  private final @Nullable Approach approach;

  /** The compass heading; or, for a unit that is at its target, the way that it last went. */
  private final Heading heading;

  private Course(Routes routes, @Nullable Approach approach, Heading heading) {
    this.routes = routes;
    this.chart = routes.chart();
    this.approach = approach;
    this.heading = heading;
  }

  static Routes routes(HexChart chart, Craft craft) {
    return craft == Craft.FLEET ? chart.bySea() : chart.byAir();
  }

  /** Reads an intent that names a heading, a hex, a place or a region. */
  public static Course of(HexChart chart, Craft craft, Intent intent) {
    Routes routes = routes(chart, craft);
    String target = intent.target();
    return switch (intent.aim()) {
      case HEADING ->
          new Course(routes, null, Words.choose("heading", target, HEADINGS, Heading::toString));
      case ZONE, PORT -> toward(routes, chart.hexesOf(target));
      case HOLD -> toward(routes, List.of());
      case PURSUIT, EVASION ->
          throw new BadInputException(
              "A chart does not show where " + target + " is. Name the zone to make for.");
    };
  }

  private static Course toward(Routes routes, List<Hex> zones) {
    return new Course(routes, routes.toward(zones), Heading.NORTH);
  }

  /** Returns this course for a unit that last went some way, which matters at its target (G8). */
  Course after(Heading last) {
    return approach == null ? this : new Course(routes, approach, last);
  }

  /** Returns the zone within reach that is furthest from an enemy; of several, the nearest. */
  static Hex refuge(Routes routes, Hex enemy, Hex from, int reach) {
    Approach threat = routes.toward(enemy);
    return Collections.max(
        routes.reach(from, reach),
        Comparator.comparingInt(hex -> threat.distance(hex).orElse(Integer.MAX_VALUE)));
  }

  /** Returns the zones on the way to the target; none for a compass heading. */
  List<Hex> route(Hex from) {
    return approach == null ? List.of() : approach.path(from, Integer.MAX_VALUE);
  }

  /** Returns whether the unit is at its target, or has no route to it. */
  public boolean isOver(Hex at) {
    return approach != null && approach.distance(at).orElse(0) == 0;
  }

  boolean hasArrived(Hex at) {
    return approach != null && approach.arrived(at);
  }

  /** Returns where a move ends, or null if it is not allowed. */
  @Nullable Hex end(Hex from, Direction direction, int zones) {
    Heading desired = hasArrived(from) ? chart.steer(from, heading) : desired(from);
    if (desired == null) {
      return null;
    }
    Heading held = chart.turn(desired, direction.sixths());
    boolean mayNotArrive = Math.abs(direction.sixths()) == 1;
    Hex at = from;
    for (int i = 0; i < zones; i++) {
      Heading way = direction == Direction.DESIRED ? desired(at) : held;
      if (way == null) {
        break;
      }
      at = routes.step(at, way).orElse(null);
      if (at == null || (mayNotArrive && hasArrived(at))) {
        return null;
      }
    }
    return at;
  }

  /** Returns the zones that an allowed move enters. */
  List<Hex> path(Hex from, Direction direction, int zones) {
    return IntStream.rangeClosed(1, zones)
        .mapToObj(n -> Objects.requireNonNull(end(from, direction, n)))
        .filter(zone -> !zone.equals(from))
        .distinct()
        .toList();
  }

  private @Nullable Heading desired(Hex at) {
    return approach == null ? chart.steer(at, heading) : approach.heading(at).orElse(null);
  }
}
