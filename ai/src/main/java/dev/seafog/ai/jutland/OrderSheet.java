package dev.seafog.ai.jutland;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.tables.jutland.Weather;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** A player's standing orders on the chart: an empty line lets an hour pass. */
final class OrderSheet {
  /** The orders so far, and whether the player has finished. */
  private record Entry(Orders orders, boolean done) {}

  private final Plot plot;
  private final Orders orders;

  private OrderSheet(Plot plot, Orders orders) {
    this.plot = plot;
    this.orders = orders;
  }

  static Orders ask(Plot plot, Asker asker) {
    Entry entry = new Entry(Orders.CARRY_ON, plot.units().stream().noneMatch(Unit::takesOrders));
    while (!entry.done()) {
      entry = new OrderSheet(plot, entry.orders()).sheet().ask(asker);
    }
    return entry.orders();
  }

  private Sheet<Entry> sheet() {
    List<Unit> ships = plot.ready(Craft.SHIPS);
    List<Unit> zeppelins = plot.ready(Craft.ZEPPELIN);
    List<Unit> afloat = ImmutableList.copyOf(Iterables.concat(ships, plot.ready(Craft.SUBMARINE)));
    List<Unit> cold = ships.stream().filter(unit -> !unit.steam().isUp()).toList();
    List<Unit> all = plot.units().stream().filter(Unit::takesOrders).toList();
    HexChart chart = plot.theatre().chart();
    Field sea = places(chart.hexes().stream().filter(this::isOpen).toList());
    return new Sheet<>(text(), () -> new Entry(orders, true))
        .on(
            "go",
            "Steer for each place in turn, raising steam first if in port.",
            List.of(forces(afloat), sea),
            typed -> order(named(typed), course(typed)))
        .on(
            "all",
            "The same for all your ships.",
            List.of(ships.isEmpty() ? places(List.of()) : sea),
            typed -> order(ships, course(typed)))
        .on(
            "fly",
            "Send a Zeppelin to each place in turn.",
            List.of(forces(zeppelins), places(chart.hexes())),
            typed -> order(named(typed), course(typed)))
        .on(
            "steam",
            "Raise steam, but stay in port.",
            List.of(forces(cold).repeated()),
            typed -> toBase(named(typed)))
        .on(
            "stop",
            "Stay where you are.",
            List.of(forces(all).repeated()),
            typed -> order(named(typed), List.of()))
        .on(
            "home",
            "Return to port, which ends the force's sortie.",
            List.of(forces(ships.stream().filter(Unit::isOut).toList()).repeated()),
            typed -> toBase(named(typed)))
        .on(
            "wait",
            "Let up to so many hours pass, stopping for news or when a force arrives.",
            List.of(Field.of("hours", new Form.Count(1, Orders.MAX_HOURS))),
            typed -> new Entry(new Orders(orders.courses(), typed.number("hours")), true));
  }

  private boolean isOpen(Hex hex) {
    return plot.theatre().chart().isSea(hex)
        && (plot.side() == Side.GERMAN || !plot.theatre().isMined(hex));
  }

  private Field places(List<Hex> hexes) {
    return Field.of("place", Form.Place.of(plot.theatre().chart(), hexes)).repeated();
  }

  private static Field forces(List<Unit> units) {
    return Field.of("force", Form.Choice.of(Lists.transform(units, Unit::label)));
  }

  private List<Unit> named(Sheet.Values typed) {
    return plot.units().stream().filter(unit -> typed.all("force").contains(unit.label())).toList();
  }

  private List<Hex> course(Sheet.Values typed) {
    return typed.all("place").stream().map(plot.theatre().chart()::hex).toList();
  }

  private Entry order(List<Unit> units, List<Hex> course) {
    for (Unit unit : units) {
      Optional<String> fault = plot.fault(unit.label(), course);
      Require.that(fault.isEmpty(), "%s", fault.orElse(""));
    }
    return new Entry(orders.and(units, course), false);
  }

  private Entry toBase(List<Unit> units) {
    Orders more = orders;
    for (Unit unit : units) {
      more = more.and(List.of(unit), List.of(unit.base()));
    }
    return new Entry(more, false);
  }

  private String text() {
    StringBuilder text =
        new StringBuilder(heading(plot.turn(), plot.theatre().hours(), plot.weather()));
    text.append(' ').append(plot.side().title()).append(" orders:");
    for (Unit unit : plot.units()) {
      if (unit.isOut() || unit.takesOrders()) {
        Unit ordered = unit.steering(orders.courses().getOrDefault(unit.label(), unit.course()));
        String where = plot.theatre().chart().describe(unit.hex());
        text.append("\n  ").append(unit.label()).append(" at ").append(where);
        text.append(": ").append(doing(ordered)).append('.');
      }
    }
    return text.toString();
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

  private static String via(List<Hex> course) {
    List<String> names = Lists.transform(course, Hex::name);
    String end = names.get(names.size() - 1);
    if (names.size() == 1) {
      return end;
    }
    return end
        + " by "
        + (names.size() > 7 ? "a set course" : Words.and(names.subList(0, names.size() - 1)));
  }

  /** Says what a doctrine has ordered. */
  static String describe(Plot plot, Orders orders) {
    StringJoiner text = new StringJoiner("; ", plot.side().title() + " orders: ", ".");
    orders
        .courses()
        .forEach(
            (label, course) ->
                text.add(label + (course.isEmpty() ? " stays" : " for " + via(course))));
    return text.toString();
  }
}
