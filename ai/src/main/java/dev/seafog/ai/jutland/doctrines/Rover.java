package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.List;

/**
 * A German baseline: a dog-leg through the open sea to any part of the coast, and another home. No
 * British doctrine is tuned against it, so that it shows how they fare against a stranger.
 */
final class Rover implements Doctrine<Plot, Orders> {
  /** The most hours that each dog-leg may add. */
  private static final int DETOUR = 9;

  private final Theatre theatre;
  private final List<Hex> openSea;

  Rover(Theatre theatre) {
    this.theatre = theatre;

    this.openSea =
        theatre.chart().hexes().stream()
            .filter(hex -> !theatre.isMined(hex) && !theatre.isWatchedBy(Side.BRITISH, hex))
            .toList();
  }

  @Override
  public Orders decide(Plot plot, Dice dice) {
    List<Unit> ships = plot.ready(Craft.SHIPS);
    if (ships.isEmpty() || !ships.get(0).course().isEmpty()) {
      return Orders.CARRY_ON;
    }
    Hex target = dice.pick("coast", theatre.coast());
    int longest = Bearings.fromBase(theatre, target) + DETOUR;
    List<Hex> turns =
        openSea.stream()
            .filter(
                hex ->
                    Bearings.fromBase(theatre, hex) + theatre.distance(Side.GERMAN, hex, target)
                        <= longest)
            .toList();
    List<Hex> corners = turns.isEmpty() ? List.of(target) : turns;
    dice.because("rover", () -> "Dice choose the coast, and where to turn on each way.");
    return Orders.CARRY_ON.and(
        ships,
        List.of(
            dice.pick("turn", corners), target, dice.pick("turn", corners), theatre.germanBase()));
  }
}
