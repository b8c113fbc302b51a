package dev.seafog.ai.jutland.chart;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Hours;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Score;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.flow.Counters;
import dev.seafog.ai.jutland.flow.Scoring;
import dev.seafog.ai.jutland.state.Force;
import dev.seafog.ai.jutland.state.State;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.jutland.Weather;
import java.util.ArrayList;
import java.util.List;

/** Shows a campaign: its views, its landmarks, and a force's orders in words and as values. */
final class ChartCounters {
  private final JutlandScenario scenario;
  private final Theatre theatre;

  ChartCounters(JutlandScenario scenario, Theatre theatre) {
    this.scenario = scenario;
    this.theatre = theatre;
  }

  /** Shows a side its own forces, its sightings and the contacts. */
  View seenBy(State state, Side side) {
    List<Counter> counters = forces(state, side);
    state.navy(side).sightings().forEach(seen -> counters.add(sighting(state, side.enemy(), seen)));
    for (Hex hex : state.contacts()) {
      counters.add(
          Counter.of("contact-" + hex, "", Counter.Symbol.MARKER, "!", "Contact", hex.name())
              .describing("both sides marked it", Facts.NONE));
    }
    return view(state, counters);
  }

  View all(State state) {
    List<Counter> counters = forces(state, Side.BRITISH);
    counters.addAll(forces(state, Side.GERMAN));
    return view(state, counters);
  }

  private View view(State state, List<Counter> counters) {
    state.battle().map(Counters::battle).ifPresent(counters::add);
    return new View(
        state.turn(),
        heading(state.turn(), scenario.hours(), state.weather())
            + state.battle().map(battle -> " " + battle.status()).orElse(""),
        counters,
        Scoring.points(state.hits().score()));
  }

  /**
   * A sighting names its force, and every hit is reported to both sides, so its strength is no
   * secret.
   */
  private Counter sighting(State state, Side owner, Sighting seen) {
    Force force = scenario.force(owner, seen.label());
    Counter.Symbol symbol =
        seen.turn() >= state.turn() - 1 ? Counter.Symbol.FLEET : Counter.Symbol.MARKER;
    Counter counter =
        Counters.force(owner, force, force.ships(), state.hits(), symbol, seen.hex().name());
    return counter.describing(
        "last seen here in hour " + seen.turn(), counter.facts().with("seen", seen.turn()));
  }

  private List<Counter> forces(State state, Side side) {
    List<Counter> counters = new ArrayList<>();
    for (Unit unit : state.units(side)) {
      Force force = scenario.force(side, unit.label());
      boolean gone =
          unit.status() == Unit.Status.SUNK
              || (unit.status() == Unit.Status.HOME && !unit.isShips());
      Counter counter =
          Counters.force(
              side,
              force,
              force.ships(),
              state.hits(),
              symbol(unit.craft()),
              gone ? "" : unit.hex().name());
      counters.add(
          counter
              .describing(
                  doing(unit) + (unit.isShips() ? "; " + counter.detail() : ""),
                  counter.facts().with(facts(unit)))
              .moving(
                  unit.track().size() > 1 ? names(unit.track()) : List.of(),
                  names(route(side, unit))));
    }
    return counters;
  }

  /** Returns each hex that a force's course will take it through. */
  private List<Hex> route(Side side, Unit unit) {
    List<Hex> route = new ArrayList<>();
    Hex at = unit.hex();
    for (Hex waypoint : unit.course()) {
      route.addAll(theatre.routes(side, unit.craft()).toward(waypoint).path(at, Integer.MAX_VALUE));
      at = waypoint;
    }
    return route;
  }

  private static Counter.Symbol symbol(Craft craft) {
    return switch (craft) {
      case SHIPS -> Counter.Symbol.FLEET;
      case SUBMARINE -> Counter.Symbol.SUBMARINE;
      case ZEPPELIN -> Counter.Symbol.AIR;
    };
  }

  /** Marks the coast that scores (J3) and the minefields (Q3). */
  List<Counter> landmarks() {
    int points = Score.NONE.offTheCoast(1).german();
    List<Counter> marks = new ArrayList<>();
    for (Hex hex : theatre.coast()) {
      boolean submarines = theatre.invitesAttack(hex, Weather.CLEAR);
      marks.add(
          Counter.of(
                  "coast-" + hex,
                  Side.GERMAN.toString(),
                  Counter.Symbol.MARKER,
                  "+" + points,
                  "Off the British coast",
                  hex.name())
              .describing(
                  "each German heavy squadron here scores "
                      + points
                      + " an hour"
                      + (submarines ? "; submarines attack in clear weather" : ""),
                  Facts.NONE.with("points", points).with("submarines", submarines)));
    }
    for (Hex hex : theatre.chart().hexes()) {
      if (theatre.isMined(hex)) {
        marks.add(
            Counter.of(
                    "mines-" + hex,
                    Side.GERMAN.toString(),
                    Counter.Symbol.MINES,
                    "x",
                    "German minefields",
                    hex.name())
                .describing("closed to British ships", Facts.NONE));
      }
    }
    return marks;
  }

  private static List<String> names(List<Hex> hexes) {
    return Lists.transform(hexes, Hex::name);
  }

  /** Returns what a force is doing, as values. */
  static Facts facts(Unit unit) {
    return facts(unit.course())
        .with("status", unit.status())
        .with("hours-left", unit.hoursLeft())
        .with("hours-to-steam", unit.steam().hoursToGo());
  }

  private static Facts facts(List<Hex> course) {
    return course.isEmpty()
        ? Facts.NONE.with("order", "hold")
        : Facts.NONE
            .with("order", "go")
            .with("target", course.get(course.size() - 1).name())
            .with("waypoints", Joiner.on(' ').join(course));
  }

  static Payload ordered(String label, List<Hex> course) {
    Facts facts = facts(course);
    return new Payload.Ordered(
        label, facts.term("order").orElseThrow(), facts.term("target").orElse(""), facts);
  }

  static String heading(int turn, Hours hours, Weather weather) {
    return "Hour " + turn + " of " + hours.game() + ", " + weather + " weather.";
  }

  /** Says what a force is doing: {@code bound for T11, 41 hours left}. */
  static String doing(Unit unit) {
    String left =
        unit.craft() == Craft.SUBMARINE
            ? ""
            : ", " + Words.count(unit.hoursLeft(), "hour") + " left";
    return switch (unit.status()) {
      case IN_PORT -> inPort(unit);
      case OUT ->
          (unit.course().isEmpty() ? "on station" : "bound for " + via(unit.course())) + left;
      case RETURNING -> "returning to port";
      case BEATEN -> "beaten, and running for port";
      case HOME -> "home again";
      case SUNK -> "sunk";
    };
  }

  private static String inPort(Unit unit) {
    boolean bound = unit.course().stream().anyMatch(hex -> !hex.equals(unit.base()));
    String course = bound ? ", bound for " + via(unit.course()) : "";
    if (unit.steam().isUp()) {
      return (unit.isShips() ? "steam up" : "in its shed") + course;
    }
    String hours = Words.count(unit.steam().hoursToGo(), "hour");
    return (unit.course().isEmpty() ? "needs " + hours + " to raise steam" : "steam up in " + hours)
        + course;
  }

  static String via(List<Hex> course) {
    List<String> names = Lists.transform(course, Hex::name);
    String end = names.get(names.size() - 1);
    if (names.size() == 1) {
      return end;
    }
    return end
        + " by "
        + (names.size() > 7 ? "a set course" : Words.and(names.subList(0, names.size() - 1)));
  }
}
