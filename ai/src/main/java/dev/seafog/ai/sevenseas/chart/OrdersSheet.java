package dev.seafog.ai.sevenseas.chart;

import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.Allies.Aim;
import dev.seafog.ai.sevenseas.Allies.Order;
import dev.seafog.ai.sevenseas.Allies.Orders;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Map;

/** The sheet on which a person gives a turn's orders on a chart. Orders stand until changed. */
public final class OrdersSheet {
  private static final Question<Integer> HEXES =
      Question.number("hexes", 1, Allies.MAX_SHADOW).optional();
  private static final Question<Aim> AIM = Question.choice("at", List.of(Aim.values()));

  private OrdersSheet() {}

  public static Sheet<Orders> of(Allies.Plot plot, Orders orders) {
    HexChart chart = plot.chart();
    Question<String> force =
        Question.choice("force", Lists.transform(plot.own(), Allies.Group::id));
    Question<Fleet> fleet = Question.choice("fleet", List.copyOf(plot.axis().keySet()));
    Question<Hex> place =
        Question.hex("place", chart, chart.hexes())
            .unless((hex, given) -> LegalOrders.sailing(plot, given.get(force), hex));
    Sheet<Orders> sheet =
        new Sheet<>("orders", "Orders stand until you change them.", () -> orders);
    plot.own().forEach(own -> addRow(sheet, plot, own, orders.of(own.id())));
    return sheet
        .row(
            "bombers",
            "Bombers",
            "",
            orders.aim() == Aim.NOTHING
                ? "Stay at home"
                : "Strike %s by themselves, by day, within %s"
                    .formatted(orders.aim(), Places.hexes(plot.airRange())),
            Facts.NONE.with("aim", orders.aim()).with("range", plot.airRange()))
        .command(
            "sail",
            "Make for a hex or a place, turn after turn, by the canal if need be.",
            List.of(force, place),
            v -> orders.with(v.get(force), Order.sail(v.get(place))))
        .command(
            "shadow",
            "Keep so many hexes from a fleet. Unless you say, that is your planes' range, so that they strike it.",
            List.of(force, fleet, HEXES),
            v ->
                orders.with(
                    v.get(force),
                    Order.shadow(v.get(fleet), v.optional(HEXES).orElse(plot.airRange()))))
        .command(
            "attack",
            "Chase a fleet and fight it with guns, turn after turn.",
            List.of(force, fleet),
            v -> orders.with(v.get(force), Order.shadow(v.get(fleet), 0)))
        .command("hold", "Stay put.", List.of(force), v -> orders.with(v.get(force), Order.HOLD))
        .command(
            "aim",
            "Have all your bombers go for transports, carriers or warships, or stay at home.",
            List.of(AIM),
            v -> new Orders(orders.forces(), v.get(AIM)))
        .onRow("bombers");
  }

  static String describe(Order order, HexChart chart) {
    return order
        .to()
        .map(to -> "sails for " + chart.describe(to))
        .or(
            () ->
                order
                    .fleet()
                    .map(
                        fleet ->
                            order.hexes() == 0
                                ? "attacks " + fleet.title()
                                : "shadows " + fleet.title() + " at " + order.hexes()))
        .orElse("holds");
  }

  private static void addRow(Sheet<?> sheet, Allies.Plot plot, Allies.Group force, Order order) {
    HexChart chart = plot.chart();
    String words = Words.capital(describe(order, chart));
    String nearest =
        plot.axis().entrySet().stream()
            .map(
                enemy ->
                    Map.entry(chart.distance(force.hex(), enemy.getValue().hex()), enemy.getKey()))
            .min(Map.Entry.comparingByKey())
            .map(enemy -> ", " + enemy.getKey() + " from " + enemy.getValue().label())
            .orElse("");
    String sign =
        order
            .to()
            .map(Hex::name)
            .or(() -> order.fleet().map(Fleet::label))
            .map(goal -> "→ " + goal)
            .orElse("");
    sheet.row(
        force.id(),
        force.id(),
        sign,
        words
            + "; in "
            + chart.describe(force.hex())
            + nearest
            + (force.rearming() ? ", rearming" : ""),
        Counters.facts(order).with("place", force.hex().name()).with("rearming", force.rearming()));
  }
}
