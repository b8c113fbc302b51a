package dev.seafog.core.chart;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Random charts, and their geometry worked out with a ruler rather than by the chart. */
final class Plane {
  private Plane() {}

  static Arbitrary<HexChart> charts() {
    Arbitrary<String> cell = Arbitraries.of(List.of(".", "#", "-", " .", "  .", "   .", " #"));
    return Combinators.combine(
            Arbitraries.of(Stagger.class),
            Arbitraries.integers().between(1, 8),
            Arbitraries.integers().between(1, 8),
            cell.list().ofSize(63).withoutEdgeCases())
        .as(
            (stagger, columns, rows, cells) -> {
              StringBuilder terrain = new StringBuilder(".");
              for (int i = 1; i < columns * rows; i++) {
                terrain.append(i % columns == 0 ? "\n" : "").append(cells.get(i - 1));
              }
              return HexChart.builder(terrain.toString(), stagger)
                  .terrain(terrain.toString())
                  .build();
            });
  }

  static HexChart.Builder sea(Stagger stagger, int columns, int rows) {
    return HexChart.builder("Sea", stagger).terrain((".".repeat(columns) + "\n").repeat(rows));
  }

  /** Returns how far east and south a centre lies, with neighbours one apart. */
  static double[] centre(HexChart chart, Hex hex) {
    double pitch = Math.sqrt(3) / 2;
    int c = hex.column();
    int r = hex.row();
    return switch (chart.stagger()) {
      case EVEN_COLUMNS -> new double[] {c * pitch, r + (c % 2 == 0 ? 0.5 : 0)};
      case ODD_COLUMNS -> new double[] {c * pitch, r + (c % 2 == 1 ? 0.5 : 0)};
      case EVEN_ROWS -> new double[] {c + (r % 2 == 0 ? 0.5 : 0), r * pitch};
      case ODD_ROWS -> new double[] {c + (r % 2 == 1 ? 0.5 : 0), r * pitch};
    };
  }

  /** Returns the distance between centres in thousandths. */
  static long apart(HexChart chart, Hex a, Hex b) {
    double[] p = centre(chart, a);
    double[] q = centre(chart, b);
    return Math.round(1000 * Math.hypot(p[0] - q[0], p[1] - q[1]));
  }

  /** Returns degrees clockwise from north. */
  static int bearing(HexChart chart, Hex from, Hex to) {
    double[] p = centre(chart, from);
    double[] q = centre(chart, to);
    return Math.floorMod(Math.round(Math.toDegrees(Math.atan2(q[0] - p[0], p[1] - q[1]))), 360);
  }

  /** Returns the hexes that touch one, clockwise from north. */
  static List<Hex> touching(HexChart chart, Hex hex) {
    return chart.hexes().stream()
        .filter(other -> apart(chart, hex, other) == 1000)
        .sorted(Comparator.comparingInt(other -> bearing(chart, hex, other)))
        .toList();
  }

  /** A plain breadth-first search. */
  static Map<Hex, Integer> steps(List<Hex> starts, Function<Hex, List<Hex>> next) {
    Map<Hex, Integer> steps = new LinkedHashMap<>();
    starts.forEach(start -> steps.put(start, 0));
    Deque<Hex> queue = new ArrayDeque<>(starts);
    while (!queue.isEmpty()) {
      Hex hex = queue.remove();
      for (Hex neighbour : next.apply(hex)) {
        if (steps.putIfAbsent(neighbour, steps.get(hex) + 1) == null) {
          queue.add(neighbour);
        }
      }
    }
    return steps;
  }
}
