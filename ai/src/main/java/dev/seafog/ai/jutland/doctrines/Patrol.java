package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.stream.IntStream;

/** A British baseline: each force steers for one random hex of a patrol area after another. */
final class Patrol implements Doctrine<Plot, Orders> {
  /**
   * The patrol area, by arcs about the German base.
   *
   * @param first the place along each arc at which the area begins
   * @param width its hexes along each arc
   */
  record Tuning(Readiness sails, int nearestArc, int arcs, int first, int width) {}

  static final Tuning TUNED = new Tuning(new Readiness(true, 1), 7, 12, 0, 4);

  private final Readiness sails;
  private final List<Hex> area;

  Patrol(Theatre theatre, Tuning tuning) {
    sails = tuning.sails();
    area =
        IntStream.range(tuning.nearestArc(), tuning.nearestArc() + tuning.arcs())
            .mapToObj(hours -> Bearings.arc(theatre, hours))
            .flatMap(
                arc ->
                    IntStream.range(0, tuning.width())
                        .mapToObj(i -> Bearings.along(arc, tuning.first() + i)))
            .distinct()
            .toList();
  }

  @Override
  public Orders decide(Plot plot, Dice dice) {
    Courses courses = new Courses(plot);
    for (Unit unit : plot.ready(Craft.SHIPS)) {
      if (Courses.isIdle(unit)
          && !sails.holds(unit, plot, courses)
          && courses.steer(unit, List.of(dice.pick("patrol", area)))) {
        dice.because("patrol", () -> "Dice choose where " + unit.label() + " looks next.");
      }
    }
    return courses.orders();
  }
}
