package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.List;

/** A British baseline: a fixed line, on which each force paces its own beat whatever it hears. */
final class Barrier implements Doctrine<Plot, Orders> {
  /**
   * The line, which is an arc about the German base. The heavy forces take the first beats.
   *
   * @param first the place along the arc at which the first beat begins
   * @param beat the hexes in a beat
   * @param gap the hexes between beats
   */
  record Tuning(Readiness sails, int arc, int first, int beat, int gap) {}

  static final Tuning TUNED = new Tuning(new Readiness(true, Readiness.NEVER), 15, 0, 8, 4);

  private final Tuning tuning;
  private final List<Hex> line;

  Barrier(Theatre theatre, Tuning tuning) {
    this.tuning = tuning;
    this.line = Bearings.arc(theatre, tuning.arc());
  }

  @Override
  public Orders decide(Plot plot, Dice dice) {
    Courses courses = new Courses(plot);
    int place = tuning.first();
    for (Unit unit : Courses.heavyFirst(plot)) {
      Hex from = Bearings.along(line, place);
      Hex to = Bearings.along(line, place + tuning.beat() - 1);
      if (Courses.isIdle(unit)
          && !tuning.sails().holds(unit, plot, courses)
          && courses.steer(unit, List.of(unit.hex().equals(from) ? to : from))) {
        dice.because("barrier", () -> unit.label() + " guards " + from + " to " + to + ".");
      }
      place += tuning.beat() + tuning.gap();
    }
    return courses.orders();
  }
}
