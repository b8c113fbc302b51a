package dev.seafog.ai.jutland.chart;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The sheet on which a person gives an hour's orders on a chart. Orders stand until changed. */
public final class OrdersSheet {
  private static final String TIME = "time";

  private final Plot plot;
  private final Orders orders;

  /** The forces that take orders, each with its course as it now stands. */
  private final List<Unit> ready;

  private OrdersSheet(Plot plot, Orders orders) {
    this.plot = plot;
    this.orders = orders;
    this.ready =
        plot.units().stream().filter(Unit::takesOrders).map(unit -> obeying(unit, orders)).toList();
  }

  public static Sheet<Orders> of(Plot plot, Orders orders) {
    return new OrdersSheet(plot, orders).build();
  }

  static Unit obeying(Unit unit, Orders orders) {
    List<Hex> course = orders.courses().get(unit.label());
    return course == null ? unit : unit.steering(course);
  }

  private Sheet<Orders> build() {
    String heading = ChartCounters.heading(plot.turn(), plot.theatre().hours(), plot.weather());
    Sheet<Orders> sheet =
        new Sheet<>(
            "orders",
            heading + " " + plot.side().title() + " orders stand until you change them.",
            () -> orders);
    for (Unit unit : plot.units()) {
      if (unit.isOut() || unit.takesOrders()) {
        addRow(sheet, obeying(unit, orders));
      }
    }
    addCourses(sheet);
    Question<Unit> cold = forces(unit -> !unit.steam().isUp()).repeated();
    Question<Unit> any = forces(unit -> true).repeated();
    Question<Unit> atSea = forces(unit -> unit.isShips() && unit.isOut()).repeated();
    Question<Integer> hours = Question.number("hours", 1, Orders.MAX_HOURS).optional();
    return sheet
        .command("steam", "Raise steam, but stay in port.", List.of(cold), v -> toBase(v.all(cold)))
        .command(
            "hold", "Stay where you are.", List.of(any), v -> orders.and(v.all(any), List.of()))
        .alsoTyped("stop")
        .command(
            "home",
            "Return to port, which ends the force's sortie.",
            List.of(atSea),
            v -> toBase(v.all(atSea)))
        .row(
            TIME,
            "Time",
            "",
            "Go on for an hour, or wait for news",
            Facts.NONE
                .with("hours-left", plot.theatre().hours().game() - plot.turn() + 1)
                .with("weather", plot.weather()))
        .command(
            "wait",
            "Let hours pass until there is news or a force arrives, or for so many at most.",
            List.of(hours),
            v -> new Orders(orders.courses(), v.optional(hours).orElse(Orders.MAX_HOURS)))
        .closing()
        .onRow(TIME);
  }

  private void addCourses(Sheet<Orders> sheet) {
    HexChart chart = plot.theatre().chart();
    List<Unit> ships = plot.ready(Craft.SHIPS);
    Question<Unit> force = forces(unit -> true);
    Question<Unit> bound = forces(unit -> !unit.course().isEmpty());
    Question<Hex> place = Question.hex("place", chart, chart.hexes()).repeated();
    Question<Hex> course =
        place.unless((hex, given) -> adding(given.get(force), given.all(place).size(), hex));
    Question<Hex> further =
        place.unless(
            (hex, given) ->
                adding(
                    given.get(bound),
                    given.get(bound).course().size() + given.all(place).size(),
                    hex));
    Question<Hex> together =
        place.unless(
            (hex, given) ->
                Objection.unless(!ships.isEmpty(), "No ships can take orders.")
                    .or(
                        () ->
                            Objection.first(
                                ships, unit -> adding(unit, given.all(place).size(), hex))));
    Question<Hex> waypoint =
        Question.hex("waypoint", chart, chart.hexes()).only(given -> given.get(bound).course());
    sheet
        .command(
            "go",
            "Steer for each place in turn, raising steam first if in port.",
            List.of(force, course),
            v -> orders.and(List.of(v.get(force)), v.all(place)))
        .alsoTyped("fly")
        .command(
            "all",
            "Have all your ships steer for each place in turn.",
            List.of(together),
            v -> orders.and(ships, v.all(place)))
        .command(
            "then",
            "Add waypoints to the end of a course.",
            List.of(bound, further),
            v -> extend(v.get(bound), v.all(place)))
        .rare()
        .command(
            "remove",
            "Take one waypoint out of a course.",
            List.of(bound, waypoint),
            v -> remove(v.get(bound), v.get(waypoint)));
  }

  private void addRow(Sheet<?> sheet, Unit unit) {
    HexChart chart = plot.theatre().chart();
    Optional<Hex> goal =
        Lists.reverse(unit.course()).stream()
            .findFirst()
            .filter(hex -> unit.isOut() || !hex.equals(unit.base()));
    sheet.row(
        unit.label(),
        unit.label(),
        goal.map(hex -> "→ " + hex).orElse(""),
        "At " + chart.describe(unit.hex()) + ", " + ChartCounters.doing(unit),
        ChartCounters.facts(unit));
  }

  private Question<Unit> forces(Predicate<Unit> wanted) {
    return Question.choice(
        "force",
        ready.stream().filter(wanted).toList(),
        unit -> new Form.Option(unit.label(), unit.label()));
  }

  private Optional<String> adding(Unit unit, int named, Hex hex) {
    return LegalOrders.naming(unit, named + 1).or(() -> LegalOrders.reaching(plot, unit, hex));
  }

  private Orders extend(Unit unit, List<Hex> more) {
    return orders.and(List.of(unit), ImmutableList.copyOf(Iterables.concat(unit.course(), more)));
  }

  /** Of a hex that the course names twice, the later goes. */
  private Orders remove(Unit unit, Hex waypoint) {
    List<Hex> course = new ArrayList<>(unit.course());
    course.remove(course.lastIndexOf(waypoint));
    return orders.and(List.of(unit), course);
  }

  private Orders toBase(List<Unit> units) {
    Orders more = orders;
    for (Unit unit : units) {
      more = more.and(List.of(unit), List.of(unit.base()));
    }
    return more;
  }
}
