package dev.seafog.ai.testing;

import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * jqwik arbitraries from which to build the situations of any game on hexes. Add jqwik to your
 * tests to use them.
 *
 * <pre>{@code
 * Situations.positions(2).map(p -> new Chase(p.chart(), p.hexes().get(0), p.hexes().get(1)));
 * }</pre>
 *
 * <p>Stateless; threads may share it.
 */
@SuppressWarnings("exports") // jqwik is optional: whoever calls these requires it themselves.
public final class Situations {
  private static final int MOST_LINES = 10;
  private static final int MOST_UNITS = 9;

  private Situations() {}

  /**
   * Some units on a chart. Immutable.
   *
   * @param chart the chart
   * @param hexes the sea hex of each unit; units may share one, or have no route to each other
   */
  public record Positions(HexChart chart, List<Hex> hexes) {
    /** Copies the hexes. */
    public Positions {
      hexes = List.copyOf(hexes);
    }

    /** Lists the hexes and draws the terrain, for a failing test's report. */
    @Override
    public String toString() {
      return hexes + " on " + chart.stagger() + "\n" + chart.terrain().strip();
    }
  }

  /**
   * Returns charts of up to 10 by 10 in every stagger, with at least one sea hex. They shrink
   * toward fewer hexes and less land. A chart's name spells out its terrain, so that a report shows
   * it.
   */
  public static Arbitrary<HexChart> charts() {
    return positions(1).map(Positions::chart);
  }

  /** Returns from 1 to 9 units at sea on one of the {@link #charts}, shrinking toward A1. */
  public static Arbitrary<Positions> positions(int units) {
    Require.range("The number of units", units, 1, MOST_UNITS);
    Arbitrary<Spot> spot = Combinators.combine(line(), line()).as(Spot::new);
    return Combinators.combine(
            Arbitraries.of(Stagger.class),
            spot,
            spot.list()
                .ofMaxSize(MOST_LINES * MOST_LINES / 2)
                .withSizeDistribution(RandomDistribution.uniform()),
            spot.list().ofSize(units))
        .as(Situations::place);
  }

  /** Returns any sea hex of your own chart, shrinking toward the north-west. */
  public static Arbitrary<Hex> seaHexes(HexChart chart) {
    List<Hex> sea = chart.hexes().stream().filter(chart::isSea).toList();
    Require.that(!sea.isEmpty(), "%s has no sea.", chart);
    return Arbitraries.of(sea);
  }

  /** A column and row that stay put as the rest shrinks. */
  private record Spot(int column, int row) {}

  private static Arbitrary<Integer> line() {
    return Arbitraries.integers()
        .between(1, MOST_LINES)
        .withDistribution(RandomDistribution.uniform());
  }

  /** Makes the chart that reaches to a corner and holds every unit, at sea. */
  private static Positions place(Stagger stagger, Spot corner, List<Spot> land, List<Spot> units) {
    int columns = units.stream().mapToInt(Spot::column).reduce(corner.column, Math::max);
    int rows = units.stream().mapToInt(Spot::row).reduce(corner.row, Math::max);
    List<String> lines = new ArrayList<>();
    for (int row = 1; row <= rows; row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 1; column <= columns; column++) {
        Spot spot = new Spot(column, row);
        line.append(land.contains(spot) && !units.contains(spot) ? '#' : '.');
      }
      lines.add(line.toString());
    }
    HexChart chart =
        HexChart.builder(Words.of(stagger) + " " + String.join("/", lines), stagger)
            .terrain(String.join("\n", lines))
            .build();
    return new Positions(
        chart, units.stream().map(u -> chart.hexAt(u.column, u.row).orElseThrow()).toList());
  }
}
