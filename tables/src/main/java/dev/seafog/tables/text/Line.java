package dev.seafog.tables.text;

import dev.seafog.core.BadInputException;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import java.util.List;
import java.util.Optional;

/**
 * One line of a file, or one record of a CSV file, cut into cells.
 *
 * @param number where it begins, counting from 1
 * @param spans the totals in its first cell; empty if that is no range
 */
record Line(int number, Kind kind, List<String> cells, List<Span> spans) {
  /** How a line was cut. */
  enum Kind {
    /** At commas, semicolons or bars. */
    CELLS,
    /** At tabs, as both spreadsheets and text pasted from a page are. */
    TABS,
    /** Only after its range, if it has one. Wide gaps in the rest are kept, as tabs. */
    SPACED,
    /** Not at all: it is a Markdown heading, or a comment. */
    HEADING
  }

  static Line ofCells(int number, Kind kind, List<String> cells) {
    return new Line(number, kind, cells, cells.isEmpty() ? List.of() : Ranges.cell(cells.get(0)));
  }

  static Line text(int number, Kind kind, String text) {
    return new Line(number, kind, List.of(text), List.of());
  }

  /** Returns whether lines are all of one width. */
  static boolean areEven(List<Line> lines) {
    return lines.stream().mapToInt(Line::width).distinct().count() == 1;
  }

  String cell(int index) {
    return index < cells.size() ? cells.get(index) : "";
  }

  String first() {
    return cell(0);
  }

  /** Returns the number of cells up to the last that is filled. */
  int width() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  boolean isBlank() {
    return width() == 0;
  }

  /** Returns whether this is a row of a table, even one whose range cannot be read. */
  boolean isRow() {
    return !spans.isEmpty() || (width() > 1 && (mayBeMistypedRow() || Dates.isDate(first())));
  }

  boolean mayBeMistypedRow() {
    return kind != Kind.HEADING && Ranges.beginsWithNumber(first()) && !Header.begins(first());
  }

  /** Returns the least span that holds all the line's totals. */
  Optional<Span> reach() {
    return spans.stream().reduce(Span::with);
  }

  Line withCells(List<String> cells) {
    return new Line(number, kind, cells, spans);
  }

  BadInputException place(BadInputException refusal) {
    return refusal.in("Line " + number);
  }

  BadInputException refusal(String message) {
    return place(new BadInputException(message));
  }
}
