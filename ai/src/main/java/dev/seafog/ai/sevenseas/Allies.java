package dev.seafog.ai.sevenseas;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.sevenseas.Options.Ocean;
import dev.seafog.ai.sevenseas.OrderOfBattle.Kind;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The Allies' three decisions on a chart, under our quick rules. A player makes them on order
 * sheets, and {@link #PLAIN} in an unattended game. Stateless.
 */
public final class Allies {
  /** The farthest, in hexes, at which a task force can be told to shadow a fleet. */
  public static final int MAX_SHADOW = 20;

  /** A task force's order, which stands until it is changed. Immutable. */
  public sealed interface Order {}

  /** Stay put. Immutable. */
  public record Hold() implements Order {}

  /**
   * Go by the shortest way, through the canal if need be. Immutable.
   *
   * @param to any hex of either ocean
   */
  public record Sail(Hex to) implements Order {}

  /**
   * Close with an Axis fleet, or fall back from it, to keep a distance. Immutable.
   *
   * @param fleet which
   * @param hexes the distance; 0 is to enter its hex and fight
   */
  public record Shadow(Fleet fleet, int hexes) implements Order {}

  /** What Allied bombers aim at. Immutable. */
  public enum Aim {
    /** Transports, while there are any. */
    TRANSPORTS,
    /** Carriers, while there are any. */
    CARRIERS,
    /** Other warships, while there are any. */
    WARSHIPS,
    /** Nothing: they stay at home, and every fighter flies patrol. */
    NOTHING;

    boolean suits(Vessel vessel) {
      return this == CARRIERS
          ? vessel.isCarrier()
          : vessel.is(this == TRANSPORTS ? Kind.TRANSPORT : Kind.WARSHIP);
    }

    /** Returns, for example, {@code carriers}. */
    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  /**
   * All the Allies' standing orders. Immutable.
   *
   * @param forces each task force's order, by its name; one with none holds
   * @param aim what the bombers aim at
   */
  public record Orders(Map<String, Order> forces, Aim aim) {
    /** Copies the map. */
    public Orders {
      forces = ImmutableMap.copyOf(forces);
    }

    /** Returns a task force's order. */
    public Order of(String force) {
      return forces.getOrDefault(force, new Hold());
    }

    /** Returns these orders with a new one for a task force. */
    public Orders with(String force, Order order) {
      Map<String, Order> changed = new LinkedHashMap<>(forces);
      changed.put(force, order);
      return new Orders(changed, aim);
    }
  }

  /**
   * A task force or an Axis fleet, as it is plotted. Immutable.
   *
   * @param name its name
   * @param hex where it is
   * @param ocean the ocean that it is in
   * @param guns its guns
   * @param planes its planes
   * @param rearming whether its bombers flew in the last turn, and so cannot in this
   */
  public record Group(
      String name, Hex hex, Ocean ocean, int guns, Planes planes, boolean rearming) {}

  /**
   * What the Allies know, which is everything on the chart (S11). Immutable.
   *
   * @param scenario the scenario, with its chart
   * @param turn the turn; 0 in set-up
   * @param status the light and the state of the canal, in a line
   * @param own the task forces
   * @param axis the Axis fleets, after their move
   * @param oceans the hexes of each ocean
   * @param orders the orders that stand
   */
  public record Plot(
      SevenSeasScenario scenario,
      int turn,
      String status,
      List<Group> own,
      Map<Fleet, Group> axis,
      Map<Ocean, List<Hex>> oceans,
      Orders orders) {
    /** Copies the collections. */
    public Plot {
      own = List.copyOf(own);
      axis = ImmutableMap.copyOf(axis);
      oceans = ImmutableMap.copyOf(oceans);
    }

    List<Hex> sea(Ocean ocean) {
      return oceans.getOrDefault(ocean, List.of());
    }

    private boolean allows(Order order) {
      if (order instanceof Sail sail) {
        return oceans.values().stream().anyMatch(sea -> sea.contains(sail.to()));
      }
      return !(order instanceof Shadow s) || (s.hexes() >= 0 && s.hexes() <= MAX_SHADOW);
    }

    /** Returns whether a task force may start in a hex: its own, or a port of the same ocean. */
    boolean mayStart(Group force, Hex hex) {
      return hex.equals(force.hex())
          || (Places.ports(scenario.chart()).contains(hex) && sea(force.ocean()).contains(hex));
    }
  }

  /**
   * A task force that is put straight into a hex. Immutable.
   *
   * @param force its name
   * @param hex the hex
   */
  public record Placing(String force, Hex hex) {}

  /**
   * The Allied set-up. Immutable.
   *
   * @param moved the task forces that start in another port of their ocean
   * @param options the options that are on
   */
  public record Start(List<Placing> moved, Set<Options.Option> options) {
    /** Copies the collections. */
    public Start {
      moved = List.copyOf(moved);
      options = ImmutableSet.copyOf(options);
    }
  }

  /**
   * A warning from the codebreakers (S1). Immutable.
   *
   * @param plot the plot
   * @param ocean the command that may move a task force
   */
  public record Warning(Plot plot, Ocean ocean) {
    List<Group> forces() {
      return plot.own().stream().filter(force -> force.ocean() == ocean).toList();
    }

    private boolean allows(Placing move) {
      return plot.sea(ocean).contains(move.hex())
          && forces().stream().anyMatch(force -> force.name().equals(move.force()));
    }
  }

  /** Where the task forces start, and which options are on. */
  public static final Decision<Plot, Start> SET_UP =
      Decision.of(
          "set-up",
          (plot, start) ->
              start.moved().stream()
                  .allMatch(
                      move ->
                          plot.own().stream()
                              .anyMatch(
                                  f ->
                                      f.name().equals(move.force())
                                          && plot.mayStart(f, move.hex()))),
          AlliedSheets::setUp);

  /** Which task force, if any, acts on the codebreakers' warning. */
  public static final Decision<Warning, Optional<Placing>> REDEPLOYMENT =
      Decision.of(
          "redeployment",
          (warning, move) -> move.map(warning::allows).orElse(true),
          AlliedSheets::redeploy);

  /** The turn's orders, given after the Axis has moved. */
  public static final Decision<Plot, Orders> ORDERS =
      Decision.of(
          "set of orders",
          (plot, orders) -> orders.forces().values().stream().allMatch(plot::allows),
          AlliedSheets::orders);

  /** Our own Allied doctrine: carriers strike from their full range, and guns guard the canal. */
  public static final Commander PLAIN =
      Commander.named("plain", "Carriers strike the transports, and battleships guard the canal.")
          .with(SET_UP, (plot, dice) -> new Start(List.of(), plot.scenario().options()))
          .with(REDEPLOYMENT, PlainAllies::redeploy)
          .with(ORDERS, PlainAllies::orders);

  private Allies() {}
}
