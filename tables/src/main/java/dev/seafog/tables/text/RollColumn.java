package dev.seafog.tables.text;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Brings each table's rolls into the first cell, wherever a spreadsheet has them. */
final class RollColumn {
  private static final Pattern FROM_TO =
      Pattern.compile(
          "(?i)(.{0,20}?) ?\\b(?:from|min|minimum|low)\\|.{0,20}\\b(?:to|max|maximum|high)");

  private RollColumn() {}

  static List<Line> toFront(List<Line> written) {
    List<Line> lines = upright(withoutMargin(written));
    for (int i = 0; i < lines.size() - 1; i++) {
      Line header = lines.get(i);
      if (header.width() < 2 || !header.spans().isEmpty()) {
        continue;
      }
      Matcher ends = FROM_TO.matcher(header.cell(0) + "|" + header.cell(1));
      int column = Iterables.indexOf(header.cells(), Header::isRollCell);
      if (ends.matches()) {
        lines.set(i, merged(header, (ends.group(1) + " roll").strip()));
        for (; i + 1 < lines.size() && lines.get(i + 1).isRow(); i++) {
          lines.set(i + 1, merged(lines.get(i + 1), range(lines.get(i + 1))));
        }
      } else if (column > 0 && !header.isRow() && isRoll(lines.get(i + 1).cell(column))) {
        lines.set(i, moved(header, column));
        for (; i + 1 < lines.size() && isRoll(lines.get(i + 1).cell(column)); i++) {
          lines.set(i + 1, moved(lines.get(i + 1), column));
        }
      }
    }
    return lines;
  }

  private static boolean isRoll(String cell) {
    return Line.ofCells(0, Line.Kind.CELLS, List.of(cell, "result")).isRow();
  }

  /** Turns each table whose rolls run across the top into one whose rolls run down the side. */
  private static List<Line> upright(List<Line> lines) {
    List<Line> turned = new ArrayList<>(lines.size());
    for (int i = 0; i < lines.size(); ) {
      Line top = lines.get(i);
      int end = i + 1;
      if (rollsRunAcross(top)) {
        while (end < lines.size()
            && lines.get(end).width() == top.width()
            && !lines.get(end).isRow()
            && !rollsRunAcross(lines.get(end))) {
          end++;
        }
      }
      if (end == i + 1) {
        turned.add(top);
      } else {
        for (int column = 0; column < top.width(); column++) {
          int at = column;
          turned.add(with(top, lines.subList(i, end).stream().map(line -> line.cell(at)).toList()));
        }
      }
      i = end;
    }
    return turned;
  }

  private static boolean rollsRunAcross(Line line) {
    return line.width() > 2
        && Header.isRollCell(line.first())
        && line.cells().subList(1, line.width()).stream().allMatch(RollColumn::isRoll);
  }

  /** Drops the empty columns to the left of every table. */
  private static List<Line> withoutMargin(List<Line> lines) {
    int margin =
        lines.stream()
            .filter(line -> line.width() - indent(line) > 1)
            .mapToInt(RollColumn::indent)
            .min()
            .orElse(0);
    List<Line> trimmed = new ArrayList<>(lines.size());
    for (Line line : lines) {
      int drop = Math.min(margin, indent(line));
      trimmed.add(drop == 0 ? line : with(line, line.cells().subList(drop, line.cells().size())));
    }
    return trimmed;
  }

  private static int indent(Line line) {
    return Math.max(0, Iterables.indexOf(line.cells(), cell -> !cell.isEmpty()));
  }

  private static String range(Line row) {
    return row.cell(1).isEmpty() ? row.cell(0) : row.cell(0) + " to " + row.cell(1);
  }

  private static Line merged(Line line, String firstTwo) {
    return with(line, Stream.concat(Stream.of(firstTwo), line.cells().stream().skip(2)).toList());
  }

  private static Line moved(Line line, int column) {
    List<String> cells = new ArrayList<>(line.cells());
    cells.add(0, cells.remove(column));
    return with(line, cells);
  }

  private static Line with(Line line, List<String> cells) {
    return Line.ofCells(line.number(), line.kind(), cells);
  }
}
