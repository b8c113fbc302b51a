package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Hex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers a bundled doctrine's courses, leaving out any that is unchanged or has no way. */
final class Courses {
  private final Plot plot;
  private final Map<String, List<Hex>> courses = new LinkedHashMap<>();

  Courses(Plot plot) {
    this.plot = plot;
  }

  /** Sets a course, and returns whether it is a new one. */
  boolean steer(Unit unit, List<Hex> course) {
    List<Hex> wanted = course.equals(List.of(unit.hex())) ? List.of() : course;
    if (wanted.equals(unit.course()) || plot.fault(unit.label(), wanted).isPresent()) {
      return false;
    }
    courses.put(unit.label(), wanted);
    return true;
  }

  /** Sets one course for all the ships. */
  void steerShips(List<Hex> course) {
    plot.ready(Craft.SHIPS).forEach(unit -> steer(unit, course));
  }

  /** Has a force in port raise steam, if it has not begun to. */
  void raiseSteam(Unit unit) {
    if (unit.course().isEmpty() && !unit.steam().isUp()) {
      courses.put(unit.label(), List.of(unit.base()));
    }
  }

  Orders orders() {
    return Orders.of(courses);
  }
}
