package dev.seafog.ai.gwas;

import dev.seafog.ai.gwas.Briefing.Force;
import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The sheet on which a person gives a turn's orders on a chart. Orders stand until changed. */
final class OrdersDialogue {
  private final Briefing briefing;
  private final Map<String, Orders> changes = new LinkedHashMap<>();

  private OrdersDialogue(Briefing briefing) {
    this.briefing = briefing;
  }

  static Map<String, Orders> ask(Briefing briefing, Asker asker) {
    OrdersDialogue dialogue = new OrdersDialogue(briefing);
    boolean more = !briefing.own().isEmpty();
    while (more) {
      more = dialogue.sheet().ask(asker);
    }
    return dialogue.changes;
  }

  private Sheet<Boolean> sheet() {
    HexChart chart = briefing.chart();
    Field unit = field("unit", briefing.own(), force -> !force.mission().isPlotted());
    Field enemy = field("enemy", briefing.enemy(), force -> true);
    Field fleet =
        field(
            "fleet", briefing.own(), f -> f.craft() == Craft.FLEET && f.mission() != Mission.ABORT);
    Field zone = Field.of("zone", Form.Place.of(chart, new LinkedHashSet<>(chart.hexes())));
    return new Sheet<>(text(), () -> false)
        .on(
            "zone",
            "Make for a zone or a named place.",
            List.of(unit, zone),
            v -> steer(v, zone(v)))
        .on(
            "region",
            "Make for any zone of a region.",
            List.of(unit, Field.of("region", Form.Choice.of(chart.regions().keySet()))),
            v -> steer(v, Intent.zone(v.text("region"))))
        .on(
            "pursue",
            "Hunt an enemy fleet; an airship shadows it.",
            List.of(unit, enemy),
            v -> steer(v, Intent.pursue(v.text("enemy"))))
        .on(
            "evade",
            "Keep away from an enemy fleet.",
            List.of(unit, enemy),
            v -> steer(v, Intent.evade(v.text("enemy"))))
        .on(
            "heading",
            "Hold a compass heading.",
            List.of(unit, Fields.HEADING),
            v -> steer(v, Fields.heading(v)))
        .on(
            "port",
            "Go home by the shortest way, with no direction roll.",
            List.of(unit),
            v -> steer(v, Intent.port(force(v).base())))
        .on("hold", "Stay in this zone.", List.of(unit), v -> steer(v, Intent.HOLD))
        .on(
            "pace",
            Fields.PACE_HELP,
            List.of(unit, Fields.PACE),
            v -> give(force(v).id(), Orders.of(orders(force(v)).intent(), Fields.pace(v))))
        .on(
            "abort",
            "Give up the mission and be plotted home.",
            List.of(fleet),
            v -> give(v.text("fleet"), Orders.ABORT));
  }

  private String text() {
    StringBuilder text = new StringBuilder("Orders for this turn:");
    for (Force force : briefing.own()) {
      Orders orders = orders(force);
      text.append("\n  ")
          .append(Unit.title(force.id(), force.name(), force.craft()))
          .append(" in ")
          .append(force.at())
          .append(" is ");
      text.append(
              force.mission().isPlotted() && !orders.aborts()
                  ? "on its " + force.mission() + " plot"
                  : orders)
          .append('.');
    }
    return text.toString();
  }

  private Intent zone(Sheet.Values values) {
    Hex zone = briefing.chart().hex(values.text("zone"));
    Require.that(
        force(values).craft() == Craft.AIRSHIP || briefing.chart().isSea(zone),
        "%s is land.",
        zone);
    return Intent.zone(briefing.chart().describe(zone));
  }

  private static Field field(String name, List<Force> forces, Predicate<Force> offered) {
    return Field.of(
        name,
        new Form.Choice(
            forces.stream()
                .filter(offered)
                .map(f -> new Form.Option(f.id(), f.name().isEmpty() ? f.id() : f.name()))
                .toList()));
  }

  private Force force(Sheet.Values values) {
    return Words.choose("unit", values.text("unit"), briefing.own(), Force::id);
  }

  private Orders orders(Force force) {
    return changes.getOrDefault(force.id(), force.orders());
  }

  private boolean steer(Sheet.Values values, Intent intent) {
    Force force = force(values);
    return give(force.id(), Orders.of(intent, orders(force).pace()));
  }

  private boolean give(String id, Orders orders) {
    changes.put(id, orders);
    return true;
  }
}
