package dev.seafog.tables.text;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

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
    TYPED,
    /** Not at all, being an item of a list. */
    ITEM,
    /** Not at all, being a heading or a comment. */
    HEADING,
    /** Not at all, being Markdown that is no part of a table. */
    PROSE
  }

  static Line of(int number, Kind kind, List<String> cells) {
    return new Line(number, kind, cells, cells.isEmpty() ? List.of() : Ranges.cell(cells.get(0)));
  }

  static Line text(int number, Kind kind, String text) {
    return new Line(number, kind, List.of(text), List.of());
  }

  static boolean areEven(List<Line> lines) {
    return lines.stream().mapToInt(Line::width).distinct().count() == 1;
  }

  String cell(int index) {
    return index < cells.size() ? cells.get(index) : "";
  }

  boolean has(int index) {
    return !cell(index).isEmpty();
  }

  boolean isMarkup() {
    return kind == Kind.ITEM || kind == Kind.HEADING || kind == Kind.PROSE;
  }

  List<String> from(int index) {
    return cells.subList(Math.min(index, cells.size()), cells.size());
  }

  /** Returns the line with an empty cell before its own. */
  Line indented() {
    return with("", cells);
  }

  String first() {
    return cell(0);
  }

  /** Returns the cells after the first, up to the last that is filled. */
  List<String> rest() {
    return width() == 0 ? List.of() : cells.subList(1, width());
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
    return !isMarkup() && Ranges.beginsWithNumber(first()) && !DiceWords.begin(first());
  }

  /** Returns the least span that holds all the line's totals. */
  Optional<Span> reach() {
    return spans.size() == 1 ? Optional.of(spans.get(0)) : spans.stream().reduce(Span::with);
  }

  /** Returns whether both lines have totals, and this one's come next. */
  boolean follows(Line before) {
    return !spans.isEmpty() && before.reach().filter(reach().orElseThrow()::follows).isPresent();
  }

  /** Returns a line in the same place with other cells. */
  Line with(String first, List<String> rest) {
    List<String> all = Lists.asList(first, rest.toArray(String[]::new));
    return first.equals(first()) ? new Line(number, kind, all, spans) : of(number, kind, all);
  }

  /** Returns the line with only some of its cells. */
  Line keep(IntPredicate wanted) {
    List<String> kept =
        IntStream.range(0, cells.size()).filter(wanted).mapToObj(cells::get).toList();
    return wanted.test(0) ? new Line(number, kind, kept, spans) : of(number, kind, kept);
  }

  /** Returns the first cell, quoted for a message. */
  String name() {
    return Words.quote(Cells.tidy(first()));
  }

  BadInputException refusal(String message, Object... arguments) {
    return new BadInputException(Strings.lenientFormat(message, arguments)).in("Line " + number);
  }
}
