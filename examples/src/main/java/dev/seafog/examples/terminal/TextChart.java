package dev.seafog.examples.terminal;

import com.google.common.base.Splitter;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.View;
import dev.seafog.core.chart.AreaChart;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Draws a view as text: the chart, if there is one, and then a key to the counters. */
final class TextChart {
  private static final int MARGIN = 6;

  private TextChart() {}

  static void draw(Console console, Optional<Chart> chart, View view) {
    if (chart.isPresent() && chart.get() instanceof HexChart hexes) {
      rows(hexes, view).forEach(console::line);
    } else if (chart.isPresent() && chart.get() instanceof AreaChart areas) {
      AreaText.rows(areas, view).forEach(console::line);
    }
    int places = view.counters().stream().mapToInt(c -> c.place().length()).max().orElse(0);
    for (Counter counter : view.counters()) {
      String lead = ("  %-4s%-" + (places + 2) + "s").formatted(counter.label(), counter.place());
      console.paragraph(
          lead, counter.name() + (counter.detail().isEmpty() ? "" : ": " + counter.detail()));
    }
  }

  /**
   * A row of staggered columns takes two lines, so that every other hex can sit half a row lower.
   */
  private static List<String> rows(HexChart chart, View view) {
    boolean byColumns = chart.stagger().byColumns();
    int width = byColumns ? 3 : chart.columns() <= 34 ? 4 : 2;
    int height = byColumns ? 2 : 1;
    char[][] page =
        new char[2 + chart.rows() * height + height - 1]
            [MARGIN + (chart.columns() + 2) * width + 4];
    Arrays.stream(page).forEach(line -> Arrays.fill(line, ' '));
    Map<String, String> faces = faces(chart, view, Math.min(width, 3));
    Set<Integer> namedRows = new HashSet<>();
    for (Hex hex : chart.hexes()) {
      boolean shifted = chart.stagger().shifts(byColumns ? hex.column() : hex.row());
      int x = MARGIN + (hex.column() - 1) * width + (shifted && !byColumns ? width / 2 : 0);
      int y = 2 + (hex.row() - 1) * height + (shifted && byColumns ? 1 : 0);
      String ground = (chart.isSea(hex) ? " " : "#").repeat(width);
      for (int i = 0; i < height; i++) {
        put(page[y + i], x, ground);
      }
      String face = faces.getOrDefault(hex.name(), chart.isSea(hex) ? "." : "");
      put(page[y], x + (face.length() == 1 && width > 2 ? 1 : 0), face);
      if (namedRows.add(hex.row())) {
        put(page[y], 0, hex.name());
      }
      if (hex.row() == 1 && hex.column() % (width > 2 ? 2 : 3) == 1) {
        put(page[1], x, hex.name());
      }
    }
    return Arrays.stream(page).map(line -> new String(line).stripTrailing()).toList();
  }

  /** A place is an o, and a hex with several counters shows the first and a plus. */
  private static Map<String, String> faces(HexChart chart, View view, int width) {
    Map<String, String> faces = new HashMap<>();
    for (Counter counter : view.counters()) {
      String hex = Splitter.on('/').split(counter.place()).iterator().next();
      faces.merge(
          hex,
          cut(counter.label(), width),
          (first, next) -> first.endsWith("+") ? first : cut(first, width - 1) + "+");
    }
    chart.places().values().forEach(hex -> faces.putIfAbsent(hex.name(), "o"));
    return faces;
  }

  private static String cut(String text, int length) {
    return text.substring(0, Math.min(length, text.length()));
  }

  private static void put(char[] line, int x, String text) {
    text.getChars(0, Math.min(text.length(), line.length - x), line, x);
  }
}
