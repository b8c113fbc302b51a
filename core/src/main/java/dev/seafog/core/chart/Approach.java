package dev.seafog.core.chart;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The shortest way to a target, or to the nearest of several, from every hex of a chart.
 *
 * <p>Each step is to a neighbour one step nearer; of several, the one whose centre is nearest a
 * target's, measured as on regular hexagons; of those, the first clockwise from north, north
 * included.
 *
 * <p>Immutable; threads may share it.
 */
public final class Approach {
  private static final byte NO_STEP = 7;

  private final Routes routes;
  private final List<Hex> targets;

  /** One more than each cell's distance, or 0 where there is no way. */
  private final int[] marks;

  /**
   * One more than the side to leave each cell by, filled in on demand. Races write equal values.
   */
  private final byte[] steps;

  Approach(Routes routes, List<Hex> targets) {
    this.routes = routes;
    this.targets = targets;
    int[] links = routes.links;
    marks = new int[links.length / 6];
    steps = new byte[marks.length];
    int[] queue = new int[marks.length];
    int size = 0;
    for (Hex target : targets) {
      int cell = routes.chart.cell(target);
      if (marks[cell] == 0 && routes.passable.test(cell)) {
        marks[cell] = 1;
        queue[size++] = cell;
      }
    }
    for (int head = 0; head < size; head++) {
      int cell = queue[head];
      for (int i = 6 * cell; i < 6 * cell + 6; i++) {
        if (links[i] != Grid.NONE && marks[links[i]] == 0) {
          marks[links[i]] = marks[cell] + 1;
          queue[size++] = links[i];
        }
      }
    }
  }

  /** Returns the hexes that this leads to. */
  public List<Hex> targets() {
    return targets;
  }

  /** Returns the number of steps from a hex to the nearest target, or empty if there is no way. */
  public OptionalInt distance(Hex from) {
    int mark = marks[routes.chart.cell(from)];
    return mark == 0 ? OptionalInt.empty() : OptionalInt.of(mark - 1);
  }

  /** Returns whether a hex is a target that can be reached. */
  public boolean arrived(Hex hex) {
    return marks[routes.chart.cell(hex)] == 1;
  }

  /** Returns the heading of the next step, or empty at a target or where there is no way. */
  public Optional<Heading> heading(Hex from) {
    int side = side(routes.chart.cell(from));
    return side == Grid.NONE ? Optional.empty() : Optional.of(routes.chart.headings().get(side));
  }

  /** Returns the hexes entered in at most so many steps, stopping at a target. */
  public List<Hex> path(Hex from, int maxSteps) {
    int cell = routes.chart.cell(from);
    Hex[] path = new Hex[Math.max(0, Math.min(maxSteps, marks[cell] - 1))];
    for (int i = 0; i < path.length; i++) {
      cell = routes.links[6 * cell + side(cell)];
      path[i] = routes.chart.at(cell);
    }
    return List.of(path);
  }

  private int side(int cell) {
    byte step = steps[cell];
    if (step == 0) {
      step = findStep(cell);
      steps[cell] = step;
    }
    return step == NO_STEP ? Grid.NONE : step - 1;
  }

  private byte findStep(int cell) {
    byte best = NO_STEP;
    int nearest = Integer.MAX_VALUE;
    for (int side = 0; side < 6 && marks[cell] > 1; side++) {
      int next = routes.links[6 * cell + side];
      if (next == Grid.NONE || marks[next] != marks[cell] - 1) {
        continue;
      }
      for (Hex target : targets) {
        int spread = routes.chart.grid.spread(next, routes.chart.cell(target));
        if (spread < nearest) {
          nearest = spread;
          best = (byte) (side + 1);
        }
      }
    }
    return best;
  }
}
