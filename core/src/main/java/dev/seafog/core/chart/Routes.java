package dev.seafog.core.chart;

import static dev.seafog.core.Immutables.last;

import dev.seafog.core.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The ways across a chart for one kind of traveller: {@link HexChart#bySea} or {@link
 * HexChart#byAir}, perhaps with further closures.
 *
 * <p>Immutable; threads may share it. It remembers recent {@link Approach}es, in 16 MB at most.
 */
public final class Routes {
  private static final int REMEMBERED_CELLS = 3_000_000;

  final HexChart chart;

  /** As {@link Grid#neighbours}, but with only the steps that this traveller can take. */
  final int[] links;

  /** For each cell, a bit for each side that has a link. */
  final byte[] openSides;

  final IntPredicate passable;
  private final AtomicReferenceArray<@Nullable Approach> recent;

  Routes(HexChart chart, int[] links, IntPredicate passable) {
    this.chart = chart;
    this.links = links;
    this.passable = passable;
    int cells = links.length / 6;
    this.openSides = new byte[cells];
    for (int i = 0; i < links.length; i++) {
      openSides[i / 6] |= (byte) (links[i] == Grid.NONE ? 0 : 1 << (i % 6));
    }
    this.recent = new AtomicReferenceArray<>(Math.min(cells, REMEMBERED_CELLS / cells));
  }

  Routes within(IntPredicate allowed) {
    int[] kept = new int[links.length];
    Arrays.setAll(
        kept,
        i ->
            links[i] != Grid.NONE && allowed.test(i / 6) && allowed.test(links[i])
                ? links[i]
                : Grid.NONE);
    return new Routes(chart, kept, passable.and(allowed));
  }

  /**
   * Returns these ways with further boundaries closed. Keep the result if you will use it again.
   */
  public Routes closing(Collection<Boundary> boundaries) {
    if (boundaries.isEmpty()) {
      return this;
    }
    int[] kept = links.clone();
    for (Boundary boundary : boundaries) {
      int a = chart.cell(boundary.first());
      int b = chart.cell(boundary.second());
      int side = chart.grid.side(a, b);
      Require.that(side != Grid.NONE, "%s is not a boundary: those hexes do not touch.", boundary);
      kept[6 * a + side] = Grid.NONE;
      kept[6 * b + (side + 3) % 6] = Grid.NONE;
    }
    return new Routes(chart, kept, passable);
  }

  /** Returns these ways with every boundary of some hexes closed. */
  public Routes avoiding(Collection<Hex> hexes) {
    List<Boundary> boundaries = new ArrayList<>();
    hexes.forEach(hex -> neighbours(hex).forEach(next -> boundaries.add(new Boundary(hex, next))));
    return closing(boundaries);
  }

  /** Returns the chart that these ways cross. */
  public HexChart chart() {
    return chart;
  }

  /** Returns the next hex on one of the chart's six headings, if that step can be taken. */
  public Optional<Hex> step(Hex from, Heading heading) {
    return chart.optional(links[6 * chart.cell(from) + chart.side(heading)]);
  }

  /** Returns the hexes one step away, clockwise from north. */
  public List<Hex> neighbours(Hex hex) {
    int first = 6 * chart.cell(hex);
    List<Hex> found = new ArrayList<>(6);
    for (int i = first; i < first + 6; i++) {
      if (links[i] != Grid.NONE) {
        found.add(chart.at(links[i]));
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** Returns a hex and all that are within some steps of it, nearest first. */
  public List<Hex> reach(Hex from, int steps) {
    Set<Hex> seen = new HashSet<>(List.of(from));
    List<Hex> found = new ArrayList<>(List.of(from));
    int next = 0;
    for (int step = 0; step < steps && next < found.size(); step++) {
      for (int end = found.size(); next < end; next++) {
        for (Hex neighbour : neighbours(found.get(next))) {
          if (seen.add(neighbour)) {
            found.add(neighbour);
          }
        }
      }
    }
    return Collections.unmodifiableList(found);
  }

  /**
   * Returns a shortest route: the hexes entered, ending with {@code to}. Comes back empty if there
   * is no way. The same chart always gives the same route, which need not be the one that {@link
   * Approach#path} gives.
   */
  public Optional<List<Hex>> route(Hex from, Hex to) {
    int start = chart.cell(from);
    int goal = chart.cell(to);
    return passable.test(start) && passable.test(goal)
        ? RouteSearch.find(this, start, goal)
        : Optional.empty();
  }

  /** Returns the hexes entered on shortest ways through some waypoints, each in turn. */
  public List<Hex> via(Hex from, List<Hex> waypoints) {
    List<Hex> entered = new ArrayList<>();
    for (Hex waypoint : waypoints) {
      Hex at = entered.isEmpty() ? from : last(entered);
      entered.addAll(toward(waypoint).path(at, Integer.MAX_VALUE));
    }
    return List.copyOf(entered);
  }

  /** Returns the way to one hex from everywhere. */
  public Approach toward(Hex target) {
    int slot = chart.cell(target) % recent.length();
    Approach known = recent.get(slot);
    if (known == null || !known.targets().get(0).equals(target)) {
      known = new Approach(this, List.of(target));
      recent.set(slot, known);
    }
    return known;
  }

  /** Returns the way to the nearest of several hexes from everywhere. */
  public Approach toward(List<Hex> targets) {
    return targets.size() == 1 ? toward(targets.get(0)) : new Approach(this, List.copyOf(targets));
  }
}
