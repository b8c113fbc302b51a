package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Optional;

/** A British baseline: wait on station, and steer for the last report of the enemy. */
final class Chase implements Doctrine<Plot, Orders> {
  /**
   * The stations, on arcs about the German base.
   *
   * @param patience the hours for which a report is worth following
   */
  record Tuning(
      Readiness sails,
      int heavyArc,
      int heavyFirst,
      int heavySpacing,
      int scoutArc,
      int scoutFirst,
      int scoutSpacing,
      int patience) {}

  static final Tuning TUNED = new Tuning(new Readiness(true, 1), 13, 2, 9, 12, 4, 1, 8);

  private final Tuning tuning;
  private final List<Hex> heavyLine;
  private final List<Hex> scoutLine;

  Chase(Theatre theatre, Tuning tuning) {
    this.tuning = tuning;
    this.heavyLine = Bearings.arc(theatre, tuning.heavyArc());
    this.scoutLine = Bearings.arc(theatre, tuning.scoutArc());
  }

  @Override
  public Orders decide(Plot plot, Dice dice) {
    Courses courses = new Courses(plot);
    Optional<Hex> report =
        plot.lastReport()
            .filter(sighting -> plot.turn() - sighting.turn() <= tuning.patience())
            .map(Sighting::hex)
            .filter(hex -> !plot.theatre().isMined(hex));
    int heavy = 0;
    int scouts = 0;
    boolean changed = false;
    for (Unit unit : plot.ready(Craft.SHIPS)) {
      Hex station =
          unit.capital()
              ? Bearings.along(heavyLine, tuning.heavyFirst() + tuning.heavySpacing() * heavy++)
              : Bearings.along(scoutLine, tuning.scoutFirst() + tuning.scoutSpacing() * scouts++);
      if (!tuning.sails().holds(unit, plot, courses)) {
        changed |= courses.steer(unit, List.of(report.orElse(station)));
      }
    }
    if (changed) {
      dice.because(
          "chase",
          () ->
              report
                  .map(hex -> "The enemy was last reported in " + hex + ".")
                  .orElse("There is no fresh report, so wait on station."));
    }
    return courses.orders();
  }
}
