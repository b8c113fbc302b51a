package dev.seafog.ai.jutland.doctrines;

import com.google.common.collect.Lists;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.List;

/**
 * A German baseline: out round the far end of the minefields, along the coast, and home that way.
 */
final class Flanker implements Doctrine<Plot, Orders> {
  /**
   * Where it goes.
   *
   * @param gaps how many hexes at the far end of the minefields' edge it may pass through
   * @param first the place along the coast, clockwise, of the first hex that it may make for
   * @param targets how many hexes it may make for
   * @param run the hexes that it steams along the coast
   */
  record Tuning(int gaps, int first, int targets, int run) {}

  static final Tuning TUNED = new Tuning(6, 16, 18, 8);

  private final Tuning tuning;
  private final List<Hex> gaps;
  private final List<Hex> coast;

  Flanker(Theatre theatre, Tuning tuning) {
    this.tuning = tuning;
    this.gaps = Lists.reverse(Bearings.edge(theatre)).stream().limit(tuning.gaps()).toList();
    this.coast = Bearings.clockwise(theatre, theatre.coast());
  }

  @Override
  public Orders decide(Plot plot, Dice dice) {
    List<Unit> ships = plot.ready(Craft.SHIPS);
    if (ships.isEmpty() || !ships.get(0).course().isEmpty()) {
      return Orders.CARRY_ON;
    }
    int place = tuning.first() + dice.roll("coast", tuning.targets()) - 1;
    List<Hex> course = new ArrayList<>(List.of(dice.pick("gap", gaps)));
    for (int i = 0; i < tuning.run(); i++) {
      course.add(Bearings.along(coast, place + i));
    }
    course.add(dice.pick("gap", gaps));
    course.add(plot.theatre().germanBase());
    dice.because("flanker", () -> "Go the long way round, where the British are least likely.");
    return Orders.CARRY_ON.and(ships, course);
  }
}
