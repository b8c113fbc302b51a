package dev.seafog.tables.text;

import com.google.common.base.Splitter;
import dev.seafog.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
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

  /**
   * Lines up a section.
   *
   * @param byWord whether single spaces part columns, if every line has as many words
   */
  static Columns of(Section section, boolean byWord) {
    Optional<Line> header = section.header().columns().filter(line -> line.width() > 1);
    List<Line> lines = Stream.concat(header.stream(), section.rows().stream()).toList();
    lines = closeUp(cutSpaced(lines, header.isPresent(), byWord));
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
    return new Columns(
        headings,
        header.isPresent(),
        rows.stream().map(row -> used.stream().map(row::cell).toList()).toList());
  }

  private static boolean headsMoreRolls(Line header, Line row, int column) {
    return Header.isRollCell(header.cell(column)) && !Ranges.cell(row.cell(column)).isEmpty();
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
                  tooMany
                      ? "Head every column, and quote or escape a result that holds the separator."
                      : "Give it a cell for every column."));
    }
  }

  /** Cuts text at its wide gaps if the header, or else every row, has them. */
  private static List<Line> cutSpaced(List<Line> lines, boolean headed, boolean byWord) {
    List<Line> byGaps = cut(lines, Splitter.on('\t'));
    if (byGaps.get(0).width() > 2 && (headed || (lines.size() > 1 && isEven(byGaps)))) {
      return byGaps;
    }
    if (byWord) {
      List<Line> byWords = cut(lines, Splitter.onPattern("[ \t]"));
      if (isEven(byWords)) {
        return byWords;
      }
    }
    return cut(lines, Splitter.on('\n'));
  }

  private static List<Line> cut(List<Line> lines, Splitter splitter) {
    return lines.stream()
        .map(line -> line.kind() == Line.Kind.SPACED ? cut(line, splitter) : line)
        .toList();
  }

  private static Line cut(Line line, Splitter splitter) {
    return line.withCells(
        Stream.concat(Stream.of(line.first()), splitter.splitToStream(line.cell(1)))
            .map(Cells::tidy)
            .toList());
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
    return isEven(closed) && !lines.get(0).first().isEmpty() ? closed : lines;
  }

  private static boolean isEven(List<Line> lines) {
    return lines.stream().mapToInt(Line::width).distinct().count() == 1;
  }
}
