package dev.seafog.ai.sevenseas.chart;

import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the Allies may order, for people and doctrines alike. Each rule gives its objection. */
public final class LegalOrders {
  private LegalOrders() {}

  public static Optional<String> objection(Allies.Muster muster, Allies.Start start) {
    return Objection.first(
        start.moved().entrySet(),
        move ->
            choosing(muster, move.getKey())
                .or(() -> starting(muster, move.getKey(), move.getValue())));
  }

  public static Optional<String> objection(Allies.Warning warning, Map<String, Hex> moves) {
    return Objection.unless(moves.size() <= 1, "Only one task force may move.")
        .or(
            () ->
                Objection.first(
                    moves.entrySet(),
                    move ->
                        among(warning.forces(), move.getKey())
                            .or(() -> redeploying(warning, move.getKey(), move.getValue()))));
  }

  /** The orders of a task force that has been sunk may still stand. */
  public static Optional<String> objection(Allies.Plot plot, Allies.Orders orders) {
    return Objection.first(
        orders.forces().entrySet(),
        given -> {
          String id = given.getKey();
          Allies.Order order = given.getValue();
          return order.equals(plot.orders().forces().get(id))
              ? Optional.empty()
              : among(plot.own(), id)
                  .or(() -> order.to().flatMap(to -> sailing(plot, id, to)))
                  .or(
                      () ->
                          Objection.unless(
                              order.hexes() >= 0 && order.hexes() <= Allies.MAX_SHADOW,
                              "%s must shadow at 0 to %s hexes.",
                              id,
                              Allies.MAX_SHADOW));
        });
  }

  private static Optional<String> among(List<Allies.Group> forces, String id) {
    return Objection.unless(
        forces.stream().anyMatch(force -> force.id().equals(id)),
        "%s is not a task force that can be given this order.",
        id);
  }

  static Optional<String> choosing(Allies.Muster muster, String id) {
    return Objection.unless(!muster.byDice().contains(id), "Dice say where %s starts (S1).", id);
  }

  static Optional<String> starting(Allies.Muster muster, String id, Hex port) {
    return Objection.unless(
        muster.ports().getOrDefault(id, List.of()).contains(port),
        "%s must start in a port of its own ocean.",
        id);
  }

  static Optional<String> redeploying(Allies.Warning warning, String id, Hex hex) {
    return Objection.unless(
        warning.hexes().contains(hex), "%s must stay in the %s.", id, warning.ocean());
  }

  static Optional<String> sailing(Allies.Plot plot, String id, Hex hex) {
    HexChart chart = plot.chart();
    return Objection.unless(
        chart.bySea().toward(chart.hex(Places.PANAMA)).distance(hex).isPresent(),
        "%s has no way by sea to %s.",
        id,
        hex);
  }
}
