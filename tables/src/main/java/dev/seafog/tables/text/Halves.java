package dev.seafog.tables.text;

import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Reads a table that is folded into parts side by side, each with a column of rolls. */
final class Halves {
  private static final int WIDEST = 200;

  private Halves() {}

  static boolean isFolded(Sheet sheet) {
    return starts(sheet).size() > 1;
  }

  /** Puts the parts one below the other. One whose rolls start afresh is a table of its own. */
  static List<Sheet> unfold(Sheet sheet) {
    List<Integer> starts = starts(sheet);
    if (starts.size() == 1) {
      return List.of(sheet);
    }
    List<Sheet> tables = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      int start = starts.get(i);
      int end = i + 1 < starts.size() ? starts.get(i + 1) : Integer.MAX_VALUE;
      Sheet part = sheet.map(line -> line.keep(at -> at >= start && at < end));
      part.rows().removeIf(Line::isBlank);
      if (low(part.rows().get(0)) > low(sheet.rows().get(0))
          && DiceWords.find(part.header().first())
              .filter(dice -> !sheet.header().first().contains(dice))
              .isEmpty()) {
        tables.get(tables.size() - 1).rows().addAll(part.rows());
      } else {
        tables.add(part);
      }
    }
    // A 0 that comes last stays there, since it is a 10.
    tables.forEach(
        table ->
            table
                .rows()
                .sort(
                    Comparator.comparingInt(
                        row ->
                            low(row) == 0 && low(sheet.rows().get(0)) == 1
                                ? Integer.MAX_VALUE
                                : low(row))));
    return tables;
  }

  private static int low(Line row) {
    return row.reach().map(Span::low).orElse(Integer.MAX_VALUE);
  }

  /** Returns the columns of rolls: the first, and each that is headed as rolls or carries it on. */
  private static List<Integer> starts(Sheet sheet) {
    List<Integer> starts = new ArrayList<>(List.of(0));
    Line top = sheet.rows().get(0);
    for (int i = 2; i < Math.min(top.width() - 1, WIDEST) && !top.spans().isEmpty(); i++) {
      int before = starts.get(starts.size() - 1);
      if (i > before + 1
          && Ranges.isRoll(top.cell(i))
          && (sheet.header().has(i) ? holdsRolls(sheet, i) : carriesOn(sheet, before, i))) {
        starts.add(i);
      }
    }
    return starts;
  }

  /** A column of results may also be headed "2 dice" or "Roll", as one of target numbers is. */
  private static boolean holdsRolls(Sheet sheet, int column) {
    Line header = sheet.header();
    String heading = header.cell(column);
    List<String> cells =
        sheet.column(column).stream().filter(cell -> !cell.isEmpty()).limit(2).toList();
    return (cells.size() == 1 || Ranges.areRolls(cells))
        && (heading.equalsIgnoreCase(header.first())
            || heading.equals("#")
            || (DiceWords.headRolls(heading)
                && !DiceWords.areCounted(heading)
                && !DiceWords.headRolls(header.cell(column - 1))));
  }

  /** Returns whether a column's rolls go on from the foot of another, or from beside it. */
  private static boolean carriesOn(Sheet sheet, int before, int column) {
    List<String> left = sheet.column(before);
    List<String> right = sheet.column(column).stream().filter(cell -> !cell.isEmpty()).toList();
    long first = Ranges.cell(right.get(0)).get(0).low();
    return !Ranges.isRoll(sheet.rows().get(0).cell(column + 1))
        && (right.size() > 1 || left.size() < 3)
        && Ranges.areRolls(Stream.concat(left.stream(), right.stream()).toList())
        && Stream.of(left.get(0), left.get(left.size() - 1))
            .map(cell -> Ranges.cell(cell).get(0))
            .anyMatch(span -> span.low() < first && Ranges.cell(right.get(0)).get(0).follows(span));
  }
}
