package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.List;

/**
 * A German baseline: sail at once, straight to a near part of the coast, and in time straight back.
 */
final class Direct implements Doctrine<Plot, Orders> {
  /**
   * Where and for how long.
   *
   * @param targets how many of the nearest coast hexes the dice choose among
   * @param stay the turns to show itself
   */
  record Tuning(int targets, int stay) {}

  /** Tip and run, which wins most often. */
  static final Tuning TUNED = new Tuning(14, 1);

  /** Staying until driven off or short of fuel, which scores most. */
  static final Tuning SQUATTER = new Tuning(14, Orders.MAX_HOURS);

  private final List<Hex> targets;
  private final int stay;

  Direct(Theatre theatre, Tuning tuning) {
    this.targets = Bearings.nearestCoast(theatre, tuning.targets());
    this.stay = tuning.stay();
  }

  @Override
  public Orders decide(Plot plot, Dice dice) {
    List<Unit> ships = plot.ready(Craft.SHIPS);
    if (ships.isEmpty() || !ships.get(0).course().isEmpty()) {
      return Orders.CARRY_ON;
    }
    Unit flag = ships.get(0);
    if (!flag.isOut()) {
      dice.because("direct", () -> "Dice choose among the nearest parts of the coast.");
      return Orders.CARRY_ON.and(ships, List.of(dice.pick("coast", targets)));
    }
    int atSea = plot.theatre().hours().germanEndurance() - flag.hoursLeft();
    if (atSea - Bearings.fromBase(plot.theatre(), flag.hex()) + 1 < stay) {
      return Orders.CARRY_ON;
    }
    dice.because("direct", () -> "The raid has had its " + Words.count(stay, "hour") + ".");
    return Orders.CARRY_ON.and(ships, List.of(flag.base()));
  }
}
