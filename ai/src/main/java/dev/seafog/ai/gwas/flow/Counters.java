package dev.seafog.ai.gwas.flow;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Mission;
import dev.seafog.ai.gwas.Navy;
import dev.seafog.ai.gwas.Orders;
import dev.seafog.ai.gwas.state.State;
import dev.seafog.ai.gwas.state.Station;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.gwas.state.Voyage;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shows a game. One player plans for both sides, so there is one view. */
public final class Counters {
  /** The one side at the table, which does not tell the two navies apart. */
  public static final String PLAYER = "player";

  private Counters() {}

  static View view(State state, Box box) {
    List<Counter> counters = new ArrayList<>();
    state.units().forEach(unit -> counters.add(counter(unit, box.route(state, unit))));
    state.stationsOut().forEach(station -> counters.add(counter(station)));
    for (Unit unit : state.units()) {
      unit.voyage().flatMap(Voyage::errand).ifPresent(errand -> counters.add(goal(unit, errand)));
    }
    String status = state.turn() == 0 ? "before the first turn" : state.isNight() ? "night" : "day";
    return new View(
        state.turn(), status, counters, Maps.transformValues(state.points(), Integer::doubleValue));
  }

  /** Marks the zone where a fleet's mission has yet to score. */
  private static Counter goal(Unit fleet, Voyage.Errand errand) {
    return Counter.of(
            fleet.id() + "-goal",
            fleet.side(),
            Counter.Symbol.MARKER,
            errand.points() < 100 ? "$" + errand.points() : "$",
            "Goal of " + fleet.id(),
            errand.zone().name())
        .describing(
            "worth up to " + Words.count(errand.points(), "point"),
            Facts.NONE.with("points", errand.points()));
  }

  private static Counter counter(Station station) {
    String side = station.side().equals(PLAYER) ? "" : station.side();
    String letter = station.kind() == Station.Kind.AIRCRAFT ? "a" : station.kind().noun;
    return Counter.of(
            station.id(),
            station.side(),
            station.kind().symbol,
            Ascii.truncate(side, 1, "") + letter.charAt(0) + Math.min(9, station.count()),
            Words.count(station.count(), (Words.capital(side) + " " + station.kind().noun).strip()),
            station.place())
        .describing("", station.facts());
  }

  /** G3: a spotted fleet shows its generic face, and any other its number. */
  private static Counter counter(Unit unit, List<Hex> route) {
    Counter.Symbol symbol =
        !unit.isFleet()
            ? Counter.Symbol.AIR
            : unit.mission() == Mission.TRANSPORT ? Counter.Symbol.CONVOY : Counter.Symbol.FLEET;
    String face = unit.spotted() ? navyLetters(unit.id()) + "*" : Ascii.truncate(unit.id(), 3, "");
    Optional<Voyage> voyage = unit.voyage();
    return Counter.of(
            unit.id(),
            unit.side(),
            symbol,
            face,
            unit.title(),
            voyage.map(v -> v.at().name()).orElse(""))
        .describing(detail(unit), facts(unit))
        .moving(names(voyage.map(Voyage::track).orElse(List.of())), names(route))
        .madeOf(Lists.transform(voyage.map(Voyage::survivors).orElse(List.of()), Navy.Ship::name));
  }

  public static List<String> names(List<Hex> zones) {
    return Lists.transform(zones, Hex::name);
  }

  /** Returns the letters before a unit's number, two at most. */
  public static String navyLetters(String id) {
    return id.replaceFirst("(?s)^(\\D{0,2}).*", "$1");
  }

  public static String detail(Unit unit) {
    List<String> parts = new ArrayList<>();
    if (unit.isPlotted()) {
      parts.add(unit.voyage().isPresent() ? "on its " + unit.mission() + " plot" : "plotted");
    } else {
      parts.add(
          unit.shadowing() ? "shadowing " + unit.intent().target() : unit.orders().toString());
      parts.add("allowance " + allowances(unit));
    }
    unit.voyage()
        .filter(voyage -> unit.isFleet())
        .ifPresent(
            v ->
                parts.add(
                    "%s, hull %d/%d"
                        .formatted(Words.count(v.guns(), "gun"), v.hull() - v.hits(), v.hull())));
    if (unit.spotted()) {
      parts.add("spotted");
    }
    return String.join(", ", parts);
  }

  private static String allowances(Unit unit) {
    return unit.allowances().isEmpty()
        ? String.valueOf(unit.allowance())
        : Joiner.on(" then ").join(unit.allowances()) + " by turns";
  }

  /** Returns the detail as values. */
  public static Facts facts(Unit unit) {
    Facts facts =
        (unit.isPlotted() ? Facts.NONE.with("order", "plot") : facts(unit.orders()))
            .with("mission", unit.mission())
            .with("allowance", unit.allowance())
            .with("allowances", Joiner.on(' ').join(unit.allowances()))
            .with("spotted", unit.spotted());
    return unit.voyage()
        .filter(voyage -> unit.isFleet())
        .map(v -> facts.with("strength", v.guns()).with("hull", v.hull()).with("damage", v.hits()))
        .orElse(unit.shadowing() ? facts.with("order", "shadow") : facts);
  }

  public static Facts facts(Orders orders) {
    return orders.aborts()
        ? Facts.NONE.with("order", "abort")
        : facts(orders.intent()).with("pace", orders.pace());
  }

  static Facts facts(Intent intent) {
    return Facts.NONE.with("order", intent.aim()).with("target", intent.target());
  }

  /** Returns an event's payload from facts that name an order. */
  public static Payload ordered(String id, Facts facts) {
    return new Payload.Ordered(
        id, facts.term("order").orElseThrow(), facts.term("target").orElse(""), facts);
  }

  /** Returns "German minefields", or at the table just "Minefields". */
  public static String owned(String side, String things) {
    return Words.capital(side.equals(PLAYER) ? things : side + " " + things);
  }
}
