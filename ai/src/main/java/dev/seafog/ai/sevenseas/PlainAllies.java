package dev.seafog.ai.sevenseas;

import dev.seafog.ai.sevenseas.Allies.Group;
import dev.seafog.ai.sevenseas.Allies.Order;
import dev.seafog.ai.sevenseas.Allies.Orders;
import dev.seafog.ai.sevenseas.Allies.Placing;
import dev.seafog.ai.sevenseas.Allies.Plot;
import dev.seafog.ai.sevenseas.Options.Ocean;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.dice.Dice;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The Allied doctrine {@code plain}. */
final class PlainAllies {
  /** The farthest, in hexes, that warships go after the Vichy ships. */
  private static final int CHASE = 3;

  private PlainAllies() {}

  /** Puts a carrier force where it can strike at once, on the side nearest the canal. */
  static Optional<Placing> redeploy(Allies.Warning warning, Dice dice) {
    Plot plot = warning.plot();
    HexChart chart = plot.scenario().chart();
    Group enemy = plot.axis().get(invader(warning.ocean()));
    Optional<Group> carriers =
        warning.forces().stream().filter(force -> force.planes().bombers() > 0).findFirst();
    if (enemy == null || carriers.isEmpty()) {
      return Optional.empty();
    }
    Hex canal = canalEnd(chart, warning.ocean());
    return plot.sea(warning.ocean()).stream()
        .filter(hex -> chart.distance(hex, enemy.hex()) == plot.scenario().airRange().allied())
        .min(Comparator.comparingInt(hex -> chart.distance(hex, canal)))
        .map(hex -> new Placing(carriers.get().name(), hex));
  }

  static Orders orders(Plot plot, Dice dice) {
    Map<String, Order> orders = new LinkedHashMap<>();
    plot.own().forEach(force -> orders.put(force.name(), order(plot, force)));
    return new Orders(orders, Allies.Aim.TRANSPORTS);
  }

  private static Order order(Plot plot, Group force) {
    HexChart chart = plot.scenario().chart();
    Group vichy = plot.axis().get(Fleet.VICHY);
    boolean guns = force.planes().bombers() == 0 && force.guns() > 0;
    if (guns && vichy != null && chart.distance(force.hex(), vichy.hex()) <= CHASE) {
      return new Allies.Shadow(Fleet.VICHY, 0);
    } else if (guns
        && plot.turn() < Navigation.VICHY_TURN
        && force.hex().equals(chart.hex(Places.PORT_OF_SPAIN))) {
      return new Allies.Hold();
    }
    // With its own ocean clear, a force crosses to the other.
    Ocean other = force.ocean() == Ocean.PACIFIC ? Ocean.ATLANTIC : Ocean.PACIFIC;
    Ocean ocean = plot.axis().containsKey(invader(force.ocean())) ? force.ocean() : other;
    if (!plot.axis().containsKey(invader(ocean))) {
      return new Allies.Hold();
    } else if (force.planes().bombers() > 0) {
      return new Allies.Shadow(invader(ocean), plot.scenario().airRange().allied());
    }
    return new Allies.Sail(canalEnd(chart, ocean));
  }

  private static Fleet invader(Ocean ocean) {
    return ocean == Ocean.PACIFIC ? Fleet.JAPANESE : Fleet.EUROPEAN;
  }

  private static Hex canalEnd(HexChart chart, Ocean ocean) {
    return chart.hex(ocean == Ocean.PACIFIC ? Places.PANAMA : Places.COLON);
  }
}
