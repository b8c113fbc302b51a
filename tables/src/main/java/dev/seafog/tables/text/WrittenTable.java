package dev.seafog.tables.text;

import com.google.common.base.Ascii;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.Column;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Table;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One table of a {@link TableText}, found but not yet checked. A fault in it is a {@link
 * BadInputException}, which names the line, when it is read.
 *
 * <p>Immutable; threads may share it.
 */
public final class WrittenTable {
  private static final int LONGEST_MESSAGE = 4000;

  /** The column that is wanted. */
  private record Choice(String typed, int shift) {}

  private final Sheet sheet;
  private final Optional<Notation> given;
  private final Optional<ColumnTable<?>> replaced;
  private final Optional<Choice> asked;

  WrittenTable(Sheet sheet) {
    this(sheet, Optional.empty(), Optional.empty(), Optional.empty());
  }

  private WrittenTable(
      Sheet sheet,
      Optional<Notation> given,
      Optional<ColumnTable<?>> replaced,
      Optional<Choice> asked) {
    this.sheet = sheet;
    this.given = given;
    this.replaced = replaced;
    this.asked = asked;
  }

  /** Returns its title or, failing that, the heading of its only column; or else nothing. */
  public String name() {
    return sheet.title().isEmpty() ? heading() : sheet.title();
  }

  String heading() {
    List<String> headings = sheet.headings();
    return headings.size() == 1 && !headings.get(0).equalsIgnoreCase(Sheet.RESULT)
        ? headings.get(0)
        : "";
  }

  Sheet sheet() {
    return sheet;
  }

  /** Returns this table on the given die, whatever its text names. */
  public WrittenTable withDie(Notation die) {
    return new WrittenTable(sheet, Optional.of(die), replaced, asked);
  }

  /**
   * Returns this table cut down to one column, chosen as by {@link ColumnTable#at} and then
   * shifted. Single spaces then part columns whenever every line has as many words as the header.
   */
  public WrittenTable withColumn(String choice, int shift) {
    return new WrittenTable(sheet, given, replaced, Optional.of(new Choice(choice, shift)));
  }

  /**
   * Returns this table as a house rule that replaces another. Text that names no die takes the
   * other's, unless its ranges are plainly a different die's, which is refused. Text with as many
   * columns, but no header, takes the other's headings.
   */
  public WrittenTable replacing(ColumnTable<?> usual) {
    return new WrittenTable(sheet, given, Optional.of(usual), asked);
  }

  /** Says which die is taken and why, as in "2d6, taken from the range 2-12". */
  public String dieTaken() {
    return die(rows()).toString();
  }

  private DieChoice die(Sheet rows) {
    return DieChoice.of(rows, given, replaced.map(usual -> usual.rows().die()));
  }

  /**
   * Says which column was taken, and which reading if there are two. Comes back empty if none was
   * asked for and the columns are in no doubt.
   */
  public Optional<String> columnTaken() {
    List<String> headings = rows().headings();
    List<String> words = sheet.byWords().headings().stream().map(Words::quote).toList();
    if (headings.size() == 1 && words.size() > 1 && rows().header().width() > 1) {
      return Optional.of(
          Words.quote(headings.get(0))
              + ", read as one column unless "
              + Words.or(words)
              + " is asked for");
    } else if (asked.isEmpty()) {
      return Optional.empty();
    }
    String typed = asked.get().typed();
    int shift = asked.get().shift();
    Column<String> column = readAll(cell -> cell).at(typed);
    String shifted = ", shifted " + (shift > 0 ? "+" : "") + shift + " from ";
    return Optional.of(
        Words.quote(column.shifted(shift).heading())
            + (typed.matches(".*\\d.*") && !column.heading().equals(typed) ? ", for " + typed : "")
            + (shift == 0 ? "" : shifted + Words.quote(column.heading())));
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
    Column<T> column = all.at(asked.get().typed()).shifted(asked.get().shift());
    return ColumnTable.of(List.of(column.heading()), all.column(column.number()).map(List::of));
  }

  /** Reads one column, chosen as by {@link #withColumn}. */
  public Table<String> column(String choice) {
    return withColumn(choice, 0).read().column(1);
  }

  /** Returns the rows, with what the text leaves open settled by the die and the column wanted. */
  private Sheet rows() {
    Supplier<Optional<Notation>> die =
        () -> given.or(sheet::namedDie).or(() -> replaced.map(t -> t.rows().die()));
    Sheet rows = Halves.byDie(Weights.toRolls(sheet), die);
    if (replaced.isPresent()) {
      return replaced.get().headings().size() > 1 ? rows.byWords() : rows.split("");
    } else if (asked.isEmpty() || rows.header().isBlank() || asked.get().typed().equals("1")) {
      return rows;
    }
    boolean whole =
        Words.key(String.join("", rows.headings())).equals(Words.key(asked.get().typed()));
    return whole ? rows.split("") : rows.byWords();
  }

  private <T> ColumnTable<T> readAll(Function<String, T> result) {
    Sheet cut = rows();
    DieChoice choice = die(cut);
    Table.Builder<Results<T>> table = Table.builder(sheet.title(), choice.die().toString());
    Iterator<Span> totals = choice.spans().iterator();
    // Results in one column that have the same key are spelt as the first.
    Map<String, String> spellings = new HashMap<>();
    for (Line row : cut.rows()) {
      List<T> values = new ArrayList<>();
      List<String> cells = cut.results(row);
      try {
        for (String cell : cells) {
          String spelt = spellings.computeIfAbsent(values.size() + " " + key(cell), key -> cell);
          values.add(result.apply(spelt));
        }
      } catch (BadInputException e) {
        throw e.in("Line " + row.number() + ", row " + row.name());
      }
      for (int left = row.spans().size(); left > 0; left--) {
        Span span = totals.next();
        table.row(span.low(), span.high(), new Results<>(row, values));
      }
    }
    List<String> usual = replaced.map(ColumnTable::headings).orElse(List.of());
    boolean headless = cut.header().width() < 2 && usual.size() == cut.headings().size();
    try {
      return ColumnTable.of(headless ? usual : cut.headings(), table.build().map(Results::values));
    } catch (BadInputException e) {
      String faults = Ascii.truncate(String.valueOf(e.getMessage()), LONGEST_MESSAGE, "...");
      boolean named = choice.source().matches("named.*|as asked");
      throw new BadInputException(faults + (named ? "" : " The die is " + choice + "."), e)
          .in(sheet.place());
    }
  }

  /** Returns a result without its letter case, its letters' width or a closing full stop. */
  private static String key(String cell) {
    String plain = cell.length() < 100 ? Ranges.plain(cell) : cell;
    boolean stop = plain.length() > 1 && plain.endsWith(".");
    return plain.substring(0, plain.length() - (stop ? 1 : 0)).toLowerCase(Locale.ROOT);
  }

  /** A row's results, which a message about an overlap shows as they were written. */
  private record Results<T>(Line row, List<T> values) {
    @Override
    public String toString() {
      String written = Ascii.truncate(String.join(", ", row.rest()), 30, "...");
      return written + " (line " + row.number() + ")";
    }
  }
}
