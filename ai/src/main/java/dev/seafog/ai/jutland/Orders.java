package dev.seafog.ai.jutland;

import static dev.seafog.core.Immutables.fold;
import static dev.seafog.core.Immutables.plus;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.seafog.core.Require;
import dev.seafog.core.chart.Hex;
import java.util.List;
import java.util.Map;

/**
 * One side's orders for a turn. A force that is not named keeps its course. Immutable.
 *
 * <p>A course is the hexes to steer for in turn, each by a shortest way. Ships in port that have a
 * course raise steam and then sail; a course for their own port raises steam and no more. A force
 * with an empty course stays where it is.
 *
 * @param courses the new courses, by each force's {@link Unit#label}
 * @param hours how many turns to go without being asked again, unless there is news; usually 1
 */
public record Orders(Map<String, List<Hex>> courses, int hours) {
  /** Every force keeps its course for a turn. */
  public static final Orders CARRY_ON = new Orders(Map.of(), 1);

  /** The most hexes that a course may name. */
  public static final int MAX_COURSE = 100;

  /** The longest that a side may go without being asked. */
  public static final int MAX_HOURS = 500;

  /** Copies the courses and checks the hours. */
  public Orders {
    courses = ImmutableMap.copyOf(Maps.transformValues(courses, List::copyOf));
    Require.range("The hours", hours, 1, MAX_HOURS);
  }

  /** Returns new courses for some forces, for one turn. */
  public static Orders of(Map<String, List<Hex>> courses) {
    return new Orders(courses, 1);
  }

  /** Returns these orders with a course for each of some forces, in place of any they had. */
  public Orders and(List<Unit> units, List<Hex> course) {
    return new Orders(fold(courses, units, (all, unit) -> plus(all, unit.label(), course)), hours);
  }
}
