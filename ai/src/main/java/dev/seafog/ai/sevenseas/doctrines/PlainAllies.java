package dev.seafog.ai.sevenseas.doctrines;

import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.Allies.Group;
import dev.seafog.ai.sevenseas.Allies.Order;
import dev.seafog.ai.sevenseas.Allies.Orders;
import dev.seafog.ai.sevenseas.Allies.Plot;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Options.Ocean;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.dice.Dice;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The Allied doctrine {@code plain}. */
public final class PlainAllies {
  /** The farthest, in hexes, that warships go after the Vichy ships. */
  private static final int CHASE = 3;

  private PlainAllies() {}

  /** Puts a carrier force where it can strike at once, on the side nearest the canal. */
  public static Map<String, Hex> redeploy(Allies.Warning warning, Dice dice) {
    Plot plot = warning.plot();
    HexChart chart = plot.chart();
    Group enemy = plot.axis().get(invader(warning.ocean()));
    Optional<Group> carriers =
        warning.forces().stream().filter(force -> force.planes().bombers() > 0).findFirst();
    if (enemy == null || carriers.isEmpty()) {
      return Map.of();
    }
    Hex canal = canalEnd(chart, warning.ocean());
    return warning.hexes().stream()
        .filter(hex -> chart.distance(hex, enemy.hex()) == plot.airRange())
        .min(Comparator.comparingInt(hex -> chart.distance(hex, canal)))
        .map(hex -> Map.of(carriers.get().id(), hex))
        .orElse(Map.of());
  }

  public static Orders orders(Plot plot, Dice dice) {
    Map<String, Order> orders = new LinkedHashMap<>();
    plot.own().forEach(force -> orders.put(force.id(), order(plot, force)));
    return new Orders(orders, Allies.Aim.TRANSPORTS);
  }

  private static Order order(Plot plot, Group force) {
    HexChart chart = plot.chart();
    Group vichy = plot.axis().get(Fleet.VICHY);
    boolean guns = force.planes().bombers() == 0 && force.guns() > 0;
    if (guns && vichy != null && chart.distance(force.hex(), vichy.hex()) <= CHASE) {
      return Order.shadow(Fleet.VICHY, 0);
    } else if (guns
        && plot.turn() < Navigation.VICHY_TURN
        && force.hex().equals(chart.hex(Places.PORT_OF_SPAIN))) {
      return Order.HOLD;
    }
    // With its own ocean clear, a force crosses to the other.
    Ocean other = force.ocean() == Ocean.PACIFIC ? Ocean.ATLANTIC : Ocean.PACIFIC;
    Ocean ocean = plot.axis().containsKey(invader(force.ocean())) ? force.ocean() : other;
    if (!plot.axis().containsKey(invader(ocean))) {
      return Order.HOLD;
    } else if (force.planes().bombers() > 0) {
      return Order.shadow(invader(ocean), plot.airRange());
    }
    return Order.sail(canalEnd(chart, ocean));
  }

  private static Fleet invader(Ocean ocean) {
    return ocean == Ocean.PACIFIC ? Fleet.JAPANESE : Fleet.EUROPEAN;
  }

  private static Hex canalEnd(HexChart chart, Ocean ocean) {
    return chart.hex(ocean == Ocean.PACIFIC ? Places.PANAMA : Places.COLON);
  }
}
