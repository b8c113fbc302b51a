package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.Comparator;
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

  /** Returns the ships that take orders, those that can give battle first. */
  static List<Unit> heavyFirst(Plot plot) {
    List<Unit> ships = new ArrayList<>(plot.ready(Craft.SHIPS));
    ships.sort(Comparator.comparing(unit -> !unit.capital()));
    return ships;
  }

  /** Returns whether a force has nowhere to go, though it may be raising steam. */
  static boolean isIdle(Unit unit) {
    return unit.course().isEmpty() || (!unit.isOut() && unit.course().get(0).equals(unit.base()));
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

  /** Sets one course for all the ships, and returns whether it is new to any. */
  boolean steerShips(List<Hex> course) {
    boolean changed = false;
    for (Unit unit : plot.ready(Craft.SHIPS)) {
      changed |= steer(unit, course);
    }
    return changed;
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
