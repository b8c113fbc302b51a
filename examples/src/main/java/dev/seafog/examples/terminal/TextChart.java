package dev.seafog.examples.terminal;

import com.google.common.base.Splitter;
import com.google.common.collect.Multimaps;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.View;
import dev.seafog.core.chart.AreaChart;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Draws a view as text: the chart, if there is one, and then a key to the counters. */
final class TextChart {
  private static final int MARGIN = 6;
  private static final String NAME_PARTS = "^([A-Z]+|\\d\\d)(.*)";

  private TextChart() {}

  static void draw(Console console, Optional<Chart> chart, View view) {
    if (chart.isPresent() && chart.get() instanceof HexChart hexes) {
      rows(hexes, view).forEach(console::line);
      if (!hexes.places().isEmpty()) {
        console.paragraph(
            "  o   ",
            hexes.places().entrySet().stream()
                .map(p -> p.getKey() + " " + p.getValue())
                .collect(Collectors.joining(", ")));
      }
    } else if (chart.isPresent() && chart.get() instanceof AreaChart areas) {
      AreaText.rows(areas, view).forEach(console::line);
    }
    int places = view.counters().stream().mapToInt(c -> c.place().length()).max().orElse(0);
    for (Counter counter : view.counters()) {
      String lead = ("  %-4s%-" + (places + 2) + "s").formatted(counter.label(), counter.place());
      console.paragraph(
          lead,
          counter.name().replaceFirst("^" + Pattern.quote(counter.label() + " "), "")
              + (counter.detail().isEmpty() ? "" : ": " + counter.detail()));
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
    Map<Integer, String> rowLabels = labels(chart, Hex::row);
    Map<Integer, String> columnLabels = labels(chart, Hex::column);
    int every = columnLabels.values().stream().mapToInt(String::length).max().orElse(0) / width + 1;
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
      if (rowLabels.containsKey(hex.row())) {
        put(page[y], 0, Objects.requireNonNull(rowLabels.remove(hex.row())));
      }
      if (hex.row() == 1 && (hex.column() - 1) % every == 0) {
        put(page[1], x, columnLabels.getOrDefault(hex.column(), ""));
      }
    }
    return Arrays.stream(page).map(line -> new String(line).stripTrailing()).toList();
  }

  /**
   * Labels each row, or column, with the part of their names that its hexes share. Where they share
   * none, as down a column of diagonals, the first hex's whole name serves.
   */
  private static Map<Integer, String> labels(HexChart chart, Function<Hex, Integer> line) {
    Map<Integer, String> labels = new HashMap<>();
    Multimaps.index(chart.hexes(), line::apply)
        .asMap()
        .forEach(
            (number, hexes) -> {
              String first = hexes.iterator().next().name();
              String label = first;
              for (int part = 1; part <= 2 && hexes.size() > 1; part++) {
                String group = "$" + part;
                String shared = first.replaceFirst(NAME_PARTS, group);
                label =
                    hexes.stream()
                            .allMatch(
                                hex -> hex.name().replaceFirst(NAME_PARTS, group).equals(shared))
                        ? shared
                        : label;
              }
              labels.put(number, label);
            });
    return labels;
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
