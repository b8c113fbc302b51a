package dev.seafog.core.chart;

import com.google.common.collect.Lists;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A map of numbered sea areas joined by lanes, with a coarse picture of the land to draw them on.
 *
 * <pre>{@code
 * AreaChart chart = AreaChart.of("Narrows", List.of(
 *     new Area(1, "Outer Roads", 1, 1, List.of(2), List.of(), 3),
 *     new Area(2, "The Sound", 4, 1, List.of(), List.of("Fort Point"), 1)));
 * chart.neighbours(2);  // Outer Roads: a lane need be given from one end only
 * }</pre>
 *
 * <p>Immutable; threads may share it.
 */
public final class AreaChart implements Chart {
  /**
   * The way between two neighbours. Immutable; threads may share it.
   *
   * @param west the end that is drawn further west
   * @param wraps whether it leaves {@code west} by the west edge of the chart and comes back by the
   *     east edge, so that it is drawn as two lines with the far end moved by the chart's width
   */
  public record Lane(Area west, Area east, boolean wraps) {}

  private static final int UNREACHABLE = -1;

  private final String name;
  private final List<Area> areas;
  private final Optional<Terrain> terrain;
  private final boolean wraps;
  private final int[] indexes = new int[Area.MAX_NUMBER + 1];
  private final List<List<Area>> neighbours;
  private final int[][] distances;

  private AreaChart(String name, List<Area> given, Optional<Terrain> terrain, boolean wraps) {
    this.name = name;
    this.terrain = terrain;
    this.wraps = wraps;
    Require.range("The number of areas", given.size(), 1, Area.MAX_NUMBER);
    List<Area> sorted = given.stream().sorted(Comparator.comparingInt(Area::number)).toList();
    Arrays.fill(indexes, -1);
    for (int i = 0; i < sorted.size(); i++) {
      int number = sorted.get(i).number();
      Require.that(indexes[number] < 0, "There is more than one area %s.", number);
      indexes[number] = i;
    }
    Require.distinct("area", Lists.transform(sorted, Area::name));
    Require.distinct("station", sorted.stream().flatMap(a -> a.stations().stream()).toList());
    areas = sorted.stream().map(area -> withLanesBack(area, sorted)).toList();
    areas.forEach(this::checkPlace);
    neighbours = areas.stream().map(a -> a.neighbours().stream().map(this::area).toList()).toList();
    distances = areas.stream().map(this::distancesFrom).toArray(int[][]::new);
  }

  /** Returns a chart of areas, whose numbers may have gaps. Every lane runs both ways. */
  public static AreaChart of(String name, List<Area> areas) {
    return new AreaChart(name, areas, Optional.empty(), false);
  }

  /** Returns this chart over a picture: a line a row, {@code .} for sea and {@code #} for land. */
  public AreaChart withTerrain(String rows) {
    return new AreaChart(name, areas, Optional.of(Terrain.read(rows)), wraps);
  }

  /** Returns this chart with its east and west edges joined, as those of a world map are. */
  public AreaChart wrapping() {
    return new AreaChart(name, areas, terrain, true);
  }

  private Area withLanesBack(Area area, List<Area> all) {
    List<Integer> numbers = new ArrayList<>(area.neighbours());
    for (int number : numbers) {
      Require.that(
          has(number), "%s has the neighbour %s, but there is no such area.", area, number);
    }
    all.stream()
        .filter(a -> a.neighbours().contains(area.number()))
        .forEach(a -> numbers.add(a.number()));
    return new Area(
        area.number(), area.name(), area.x(), area.y(), numbers, area.stations(), area.traffic());
  }

  private void checkPlace(Area area) {
    Require.that(
        terrain.isEmpty() || (area.x() <= width() && area.y() <= height()),
        "%s lies outside the terrain, which is %s wide and %s high.",
        area,
        width(),
        height());
  }

  private int[] distancesFrom(Area start) {
    int[] moves = new int[areas.size()];
    Arrays.fill(moves, UNREACHABLE);
    moves[indexOf(start.number())] = 0;
    Deque<Area> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      Area from = queue.remove();
      for (Area next : neighbours(from.number())) {
        if (moves[indexOf(next.number())] == UNREACHABLE) {
          moves[indexOf(next.number())] = moves[indexOf(from.number())] + 1;
          queue.add(next);
        }
      }
    }
    return moves;
  }

  private int indexOf(int number) {
    if (!has(number)) {
      throw new BadInputException("There is no area " + number + " on " + name + ".");
    }
    return indexes[number];
  }

  @Override
  public String name() {
    return name;
  }

  /** Returns the areas in the order of their numbers. */
  public List<Area> areas() {
    return areas;
  }

  /** Returns whether there is an area of this number. */
  public boolean has(int number) {
    return number > 0 && number <= Area.MAX_NUMBER && indexes[number] >= 0;
  }

  /** Returns the area of this number, refusing one that is not there. */
  public Area area(int number) {
    return areas.get(indexOf(number));
  }

  /**
   * Returns the area of this number or name, in any letter case, refusing one that is not there.
   */
  public Area area(String text) {
    String typed = text.strip();
    return typed.matches("\\d{1,9}")
        ? area(Integer.parseInt(typed))
        : Words.choose("area", typed, areas, Area::name);
  }

  /** Returns the areas one move from this one, in the order of their numbers. */
  public List<Area> neighbours(int number) {
    return neighbours.get(indexOf(number));
  }

  /** Returns the fewest moves between two areas, or nothing if no lanes join them. */
  public OptionalInt distance(int from, int to) {
    int moves = distances[indexOf(from)][indexOf(to)];
    return moves == UNREACHABLE ? OptionalInt.empty() : OptionalInt.of(moves);
  }

  /** Returns the areas at most so many moves from this one, itself among them. */
  public List<Area> within(int from, int moves) {
    return areas.stream()
        .filter(a -> distance(from, a.number()).stream().anyMatch(d -> d <= moves))
        .toList();
  }

  /** Returns the numbers of the areas entered on a shortest way; none if there is no way. */
  public List<Integer> path(int from, int to) {
    List<Integer> path = new ArrayList<>();
    Comparator<Integer> nearest = Comparator.comparingInt(a -> distance(a, to).orElseThrow());
    for (int at = from; distance(at, to).orElse(0) > 0; path.add(at)) {
      at = Collections.min(area(at).neighbours(), nearest);
    }
    return List.copyOf(path);
  }

  /** Returns every lane once. On a chart that wraps, a lane goes the shorter way round. */
  public List<Lane> lanes() {
    List<Lane> lanes = new ArrayList<>();
    double halfWay = width() / 2.0;
    for (Area a : areas) {
      for (Area b : neighbours(a.number())) {
        if (a.number() < b.number()) {
          boolean round = wraps && Math.abs(a.x() - b.x()) > halfWay;
          lanes.add(a.x() <= b.x() ? new Lane(a, b, round) : new Lane(b, a, round));
        }
      }
    }
    return List.copyOf(lanes);
  }

  /** Returns whether the east and west edges are joined. */
  public boolean wraps() {
    return wraps;
  }

  /** Returns the picture of the land, a line a row. It is for drawing only; no rule reads it. */
  public Optional<String> terrain() {
    return terrain.map(Terrain::toString);
  }

  /** Returns the columns of the terrain, or without one a width that holds every area. */
  public int width() {
    return terrain.map(Terrain::columns).orElseGet(() -> extent(Area::x));
  }

  /** Returns the rows of the terrain, or without one a height that holds every area. */
  public int height() {
    return terrain.map(Terrain::rows).orElseGet(() -> extent(Area::y));
  }

  private int extent(ToDoubleFunction<Area> coordinate) {
    return (int) areas.stream().mapToDouble(coordinate).max().orElseThrow() + 1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AreaChart that
        && name.equals(that.name)
        && areas.equals(that.areas)
        && terrain.equals(that.terrain)
        && wraps == that.wraps;
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, areas, terrain, wraps);
  }

  @Override
  public String toString() {
    return name;
  }
}
