package dev.seafog.ai.gwas.chart;

import dev.seafog.ai.gwas.Briefing;
import dev.seafog.ai.gwas.Briefing.Force;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Orders;
import dev.seafog.ai.gwas.Pace;
import dev.seafog.ai.gwas.flow.Counters;
import dev.seafog.ai.gwas.flow.Fields;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sheet on which a person gives a turn's orders on a chart. Orders stand until changed. */
public final class OrdersSheet {
  private final Briefing briefing;
  private final Map<String, Orders> changes;
  private final Question<Force> unit;

  private OrdersSheet(Briefing briefing, Map<String, Orders> changes) {
    this.briefing = briefing;
    this.changes = changes;
    this.unit =
        forces("unit", briefing.own()).unless((force, given) -> LegalOrders.steering(force));
  }

  public static Sheet<Map<String, Orders>> of(Briefing briefing, Map<String, Orders> changes) {
    return new OrdersSheet(briefing, changes).build();
  }

  private Sheet<Map<String, Orders>> build() {
    HexChart chart = briefing.chart();
    Question<Force> enemy = forces("enemy", briefing.enemy());
    Question<Force> fleet =
        forces("fleet", briefing.own()).unless((force, given) -> LegalOrders.aborting(force));
    Question<Hex> zone =
        Question.hex("zone", chart, chart.hexes())
            .unless((hex, given) -> LegalOrders.makingFor(chart, given.get(unit), hex.name()));
    Question<String> region =
        Question.choice("region", List.copyOf(chart.regions().keySet()))
            .unless((name, given) -> LegalOrders.makingFor(chart, given.get(unit), name));

    Question<Pace> pace =
        Fields.PACE.unless(
            (p, given) -> LegalOrders.pacing(briefing, given.get(unit), paced(given.get(unit), p)));

    Sheet<Map<String, Orders>> sheet =
        new Sheet<>("orders", "Orders stand until you change them.", () -> changes);
    briefing.own().forEach(force -> addRow(sheet, force));
    return sheet
        .command(
            "zone",
            "Make for a zone or a named place.",
            List.of(unit, zone),
            v -> steer(v, Intent.zone(chart.describe(v.get(zone)))))
        .command(
            "pursue",
            "Hunt an enemy fleet; an airship shadows it.",
            List.of(unit, enemy),
            v -> steer(v, Intent.pursue(v.get(enemy).id())))
        .command(
            "evade",
            "Keep away from an enemy fleet.",
            List.of(unit, enemy),
            v -> steer(v, Intent.evade(v.get(enemy).id())))
        .command(
            "port",
            "Go home. A fleet takes the shortest way, with no direction roll.",
            List.of(unit),
            v -> steer(v, Intent.port(v.get(unit).base())))
        .command(
            "region",
            "Make for any zone of a region.",
            List.of(unit, region),
            v -> steer(v, Intent.zone(v.get(region))))
        .rare()
        .command(
            "heading",
            "Hold a compass heading.",
            List.of(unit, Fields.HEADING),
            v -> steer(v, Intent.heading(v.get(Fields.HEADING))))
        .rare()
        .command(
            "hold",
            "Try to stay in this zone; at sea it still rolls (G8).",
            List.of(unit),
            v -> steer(v, Intent.HOLD))
        .rare()
        .command(
            "pace",
            Fields.PACE_HELP,
            List.of(unit, pace),
            v -> give(v.get(unit), paced(v.get(unit), v.get(pace))))
        .rare()
        .command(
            "abort",
            "Give up the mission and be plotted home.",
            List.of(fleet),
            v -> give(v.get(fleet), Orders.ABORT))
        .rare();
  }

  private void addRow(Sheet<?> sheet, Force force) {
    Orders orders = orders(force);
    boolean plotted = force.mission().isPlotted() && !orders.aborts();
    String target = orders.intent().target();
    sheet.row(
        force.id(),
        Unit.title(force.id(), force.name(), force.craft()),
        plotted || target.isEmpty()
            ? ""
            : (orders.intent().aim() == Intent.Aim.EVASION ? "← " : "→ ") + target,
        "In " + force.at() + ", " + (plotted ? "on its " + force.mission() + " plot" : orders),
        plotted ? Facts.NONE.with("order", "plot") : Counters.facts(orders));
  }

  private static Question<Force> forces(String name, List<Force> forces) {
    return Question.choice(
        name, forces, f -> new Form.Option(f.id(), f.name().isEmpty() ? f.id() : f.name()));
  }

  private Orders orders(Force force) {
    return changes.getOrDefault(force.id(), force.orders());
  }

  private Map<String, Orders> steer(Sheet.Values values, Intent intent) {
    Force force = values.get(unit);
    Orders atSamePace = Orders.of(intent, orders(force).pace());
    boolean keepsPace = LegalOrders.pacing(briefing, force, atSamePace).isEmpty();
    return give(force, keepsPace ? atSamePace : Orders.of(intent));
  }

  private Orders paced(Force force, Pace pace) {
    return Orders.of(orders(force).intent(), pace);
  }

  private Map<String, Orders> give(Force force, Orders orders) {
    Map<String, Orders> more = new LinkedHashMap<>(changes);
    more.put(force.id(), orders);
    return more;
  }
}
