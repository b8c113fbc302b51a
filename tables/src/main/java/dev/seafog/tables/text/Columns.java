package dev.seafog.tables.text;

import dev.seafog.core.Words;
import dev.seafog.tables.internal.Ranges;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A table's results, lined up under their headings.
 *
 * @param headed whether the text gave the headings
 * @param results those of each of the section's rows
 */
record Columns(List<String> headings, boolean headed, List<List<String>> results) {
  /** The heading of a lone column that has none. */
  static final String RESULT = "Result";

  /** Lines up a section. */
  static Columns of(Section section, Spacing spacing) {
    Optional<Line> header = header(section);
    List<Line> lines = lines(section, spacing);
    Line first = lines.get(0);
    List<Line> rows = lines.subList(header.isPresent() ? 1 : 0, lines.size());
    int width = first.width();
    if (width - 1 > TableText.MAX_COLUMNS) {
      throw first.refusal("A table may have at most 100 columns of results.");
    }
    rows.forEach(row -> check(row, first, width));

    List<Integer> used = new ArrayList<>();
    List<String> headings = new ArrayList<>();
    for (int i = 1; i < width; i++) {
      int column = i;
      if (lines.stream().anyMatch(line -> !line.cell(column).isEmpty())) {
        used.add(i);
        String heading = header.isPresent() ? first.cell(i) : "";
        if (i > 1 && i < width - 1 && headsMoreRolls(first, rows.get(0), i)) {
          throw first.refusal("These tables stand side by side. Put one below the other.");
        }
        headings.add(heading.isEmpty() ? (width == 2 ? RESULT : "Column " + used.size()) : heading);
      }
    }
    return new Columns(headings, header.isPresent(), results(rows, used));
  }

  /** Returns the headings as written, even if the rows are faulty; none if there is no header. */
  static List<String> written(Section section, Spacing spacing) {
    if (header(section).isEmpty()) {
      return List.of();
    }
    Line header = lines(section, spacing).get(0);
    return header.cells().stream().limit(header.width()).skip(1).toList();
  }

  private static Optional<Line> header(Section section) {
    return section.header().columns().filter(line -> line.width() > 1);
  }

  private static List<Line> lines(Section section, Spacing spacing) {
    Optional<Line> header = header(section);
    List<Line> lines = Stream.concat(header.stream(), section.rows().stream()).toList();
    return closeUp(spacing.cut(lines, header.isPresent()));
  }

  /**
   * Returns each row's results. Those of a column that differ only in case are spelt as the first.
   */
  private static List<List<String>> results(List<Line> rows, List<Integer> used) {
    Map<String, String> spellings = new HashMap<>();
    List<List<String>> results = new ArrayList<>();
    for (Line row : rows) {
      List<String> cells = new ArrayList<>(used.size());
      for (int column : used) {
        String cell = row.cell(column);
        cells.add(
            spellings.computeIfAbsent(column + " " + cell.toLowerCase(Locale.ROOT), key -> cell));
      }
      results.add(cells);
    }
    return results;
  }

  private static boolean headsMoreRolls(Line header, Line row, int column) {
    return Header.isRollCell(header.cell(column))
        && !CountedDice.are(header.cell(column))
        && !Ranges.cell(row.cell(column)).isEmpty();
  }

  private static void check(Line row, Line first, int width) {
    if (row.width() < 2) {
      throw row.refusal("The row " + Words.quote(row.first()) + " has no result.");
    } else if (row.cells().size() < width || row.width() > width) {
      boolean tooMany = row.width() > width;
      throw row.refusal(
          "The row %s has %s, but line %s has %s. %s"
              .formatted(
                  Words.quote(row.first()),
                  Words.count(tooMany ? row.width() : row.cells().size(), "cell"),
                  first.number(),
                  width,
                  row.kind() == Line.Kind.SPACED
                      ? "Give it a cell for every column, with two spaces between columns."
                      : tooMany
                          ? "Head every column, and quote or escape a result that holds the separator."
                          : "Give it a cell for every column."));
    }
  }

  /** Drops the empty cells that come of lining text up with several tabs. */
  private static List<Line> closeUp(List<Line> lines) {
    if (lines.stream().noneMatch(line -> line.kind() == Line.Kind.TABS)) {
      return lines;
    }
    List<Line> closed =
        lines.stream()
            .map(line -> line.withCells(line.cells().stream().filter(c -> !c.isEmpty()).toList()))
            .toList();
    return Line.areEven(closed) && !lines.get(0).first().isEmpty() ? closed : lines;
  }
}
