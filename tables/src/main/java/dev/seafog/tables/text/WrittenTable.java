package dev.seafog.tables.text;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Table;
import dev.seafog.tables.internal.Span;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One table of a {@link TableText}, found but not yet checked. A fault in it is a {@link
 * BadInputException}, which names the line, when it is read.
 *
 * <p>Immutable; threads may share it.
 */
public final class WrittenTable {
  private static final int LONGEST_MESSAGE = 4000;

  private final Section section;
  private final Optional<Notation> given;
  private final Optional<Notation> usual;
  private final List<String> expected;
  private final Optional<String> asked;

  WrittenTable(Section section) {
    this(section, Optional.empty(), Optional.empty(), List.of(), Optional.empty());
  }

  private WrittenTable(
      Section section,
      Optional<Notation> given,
      Optional<Notation> usual,
      List<String> expected,
      Optional<String> asked) {
    this.section = section;
    this.given = given;
    this.usual = usual;
    this.expected = expected;
    this.asked = asked;
  }

  /** Returns its title or, failing that, the heading of its only column; or else nothing. */
  public String name() {
    return section.header().title().isEmpty() ? heading() : section.header().title();
  }

  String heading() {
    List<String> headings = Columns.written(section, Spacing.IF_PLAIN);
    boolean lone = headings.size() == 1 && !headings.get(0).equalsIgnoreCase(Columns.RESULT);
    return lone ? headings.get(0) : "";
  }

  String place() {
    return section.place();
  }

  /** Returns this table on the given die, whatever its text names. */
  public WrittenTable withDie(Notation die) {
    return new WrittenTable(section, Optional.of(die), usual, expected, asked);
  }

  /**
   * Returns this table cut down to the column with this heading, in any letter case, or failing
   * that of this number. Since a column is asked for, single spaces part columns whenever every
   * line has as many words as the header.
   */
  public WrittenTable withColumn(String headingOrNumber) {
    return new WrittenTable(section, given, usual, expected, Optional.of(headingOrNumber));
  }

  /**
   * Returns this table as a house rule that replaces another. Text that names no die takes the
   * other's, unless its ranges are plainly a different die's, which is refused. Text with as many
   * columns, but no header, takes the other's headings.
   */
  public WrittenTable replacing(Notation die, List<String> headings) {
    return new WrittenTable(section, given, Optional.of(die), List.copyOf(headings), asked);
  }

  /** Says which die is taken and why, as in "2d6, taken from the range 2-12". */
  public String dieTaken() {
    return DieChoice.of(section, spans(), given, usual).toString();
  }

  /**
   * Gives the heading of the column that was asked for, and says which reading was taken if there
   * are two. Comes back empty if none was asked for and the columns are in no doubt.
   */
  public Optional<String> columnTaken() {
    List<String> headings = Columns.written(section, spacing());
    List<String> words = Columns.written(section, Spacing.IF_EVEN);
    if (headings.size() == 1 && words.size() > 1) {
      return Optional.of(
          "%s, read as one column unless %s is asked for"
              .formatted(
                  Words.quote(headings.get(0)),
                  Words.or(words.stream().map(Words::quote).toList())));
    }
    return asked.map(typed -> columnTaken(readAll(cell -> cell), typed));
  }

  private static String columnTaken(ColumnTable<?> table, String typed) {
    List<String> headings = table.headings();
    int number = table.numberOf(typed);
    int place = typed.matches("\\d{1,9}") ? Integer.parseInt(typed) : number;
    String heading = Words.quote(headings.get(number - 1));
    return place == number || place < 1 || place > headings.size()
        ? heading
        : "%s, taken by its heading; column number %s is headed %s"
            .formatted(heading, place, Words.quote(headings.get(place - 1)));
  }

  /** Reads the table. */
  public ColumnTable<String> read() {
    return read(cell -> cell);
  }

  /** Reads the table, making a result of each cell. A cell that is refused is given its place. */
  public <T> ColumnTable<T> read(Function<String, T> result) {
    ColumnTable<T> all = readAll(result);
    if (asked.isEmpty()) {
      return all;
    }
    int number = all.numberOf(asked.get());
    return ColumnTable.of(
        List.of(all.headings().get(number - 1)), all.column(number).map(cell -> List.of(cell)));
  }

  /** Reads one column, chosen as by {@link #withColumn}. */
  public Table<String> column(String headingOrNumber) {
    return withColumn(headingOrNumber).read().column(1);
  }

  private Spacing spacing() {
    if (!expected.isEmpty()) {
      return expected.size() > 1 ? Spacing.IF_EVEN : Spacing.NEVER;
    }
    Optional<String> header = section.header().columns().map(line -> Words.key(line.cell(1)));
    if (asked.isEmpty() || header.isEmpty() || asked.get().equals("1")) {
      return Spacing.IF_PLAIN;
    }
    return header.equals(asked.map(Words::key)) ? Spacing.NEVER : Spacing.IF_EVEN;
  }

  private <T> ColumnTable<T> readAll(Function<String, T> result) {
    List<Span> spans = spans();
    Columns columns = Columns.of(section, spacing());
    DieChoice choice = DieChoice.of(section, spans, given, usual);
    Table.Builder<Results<T>> table =
        Table.builder(section.header().title(), choice.die().toString());
    Iterator<Span> totals = spans.iterator();
    for (int i = 0; i < section.rows().size(); i++) {
      Line row = section.rows().get(i);
      List<String> cells = columns.results().get(i);
      try {
        Results<T> results =
            new Results<>(row.number(), cells, cells.stream().map(result).toList());
        for (int left = row.spans().size(); left > 0; left--) {
          Span span = totals.next();
          table.row(span.low(), span.high(), results);
        }
      } catch (BadInputException e) {
        throw e.in("Line " + row.number() + ", row " + Words.quote(row.first()));
      }
    }
    boolean borrowed = !columns.headed() && columns.headings().size() == expected.size();
    return ColumnTable.of(
        borrowed ? expected : columns.headings(), build(table, choice).map(Results::values));
  }

  /** A row's results, which a message about an overlap shows as they were written. */
  private record Results<T>(int line, List<String> cells, List<T> values) {
    Results {
      values = List.copyOf(values);
    }

    @Override
    public String toString() {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < cells.size() && text.length() < 30; i++) {
        text.append(i == 0 ? "" : ", ").append(Ascii.truncate(cells.get(i), 30, "..."));
      }
      return Ascii.truncate(text, 30, "...") + " (line " + line + ")";
    }
  }

  private <R> Table<R> build(Table.Builder<R> table, DieChoice choice) {
    try {
      return table.build();
    } catch (BadInputException e) {
      String faults = Ascii.truncate(String.valueOf(e.getMessage()), LONGEST_MESSAGE, "...");
      boolean unnamed = DieChoice.stated(section, given).isEmpty();
      throw new BadInputException(faults + (unnamed ? " The die is " + choice + "." : ""), e)
          .in(place());
    }
  }

  /** Returns the totals of all the rows, in the order written. */
  private List<Span> spans() {
    List<Span> spans = new ArrayList<>();
    // On a small die, a number in the tens of thousands is a spreadsheet's count of days.
    boolean smallDie = DieChoice.stated(section, given).filter(die -> die.max() > 1000).isEmpty();
    for (Line row : Iterables.concat(section.header().strays(), section.rows())) {
      if (row.spans().isEmpty()
          ? Dates.isDate(row.first())
          : smallDie && Dates.isDayCount(row.spans().get(0))) {
        throw row.place(Dates.refusal(row.first()));
      } else if (row.spans().isEmpty()) {
        throw row.refusal(
            (row.first().isEmpty()
                    ? "This row has no roll."
                    : Words.quote(Cells.tidy(row.first())) + " is not a roll or a range of rolls.")
                + " Begin each row like 7, 1-10, 4 or less, or 10+.");
      } else if (row.spans().stream().anyMatch(span -> span.low() > span.high())) {
        throw row.refusal(
            "The range "
                + Words.quote(row.first())
                + " runs backwards. Put the lower number first.");
      }
      spans.addAll(row.spans());
      Require.that(spans.size() <= Table.MAX_ROWS, "A table may have at most 100,000 rows.");
    }
    return DieChoice.withTens(spans, DieChoice.stated(section, given));
  }
}
