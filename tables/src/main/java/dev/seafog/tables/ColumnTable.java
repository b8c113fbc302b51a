package dev.seafog.tables;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A table with several result columns, such as one for each range band.
 *
 * <pre>{@code
 * ColumnTable<String> gunnery = ColumnTable.of(
 *     List.of("long", "short"),
 *     Table.<List<String>>builder("gunnery", "d6")
 *         .row(1, 3, List.of("miss", "hit"))
 *         .row(4, 6, List.of("hit", "sunk"))
 *         .build());
 * gunnery.column("short").roll(dice);
 * }</pre>
 *
 * <p>Immutable if its results are; threads may then share it.
 *
 * @param <T> the result in each cell
 */
public final class ColumnTable<T> {
  private final List<String> headings;
  private final Table<List<T>> rows;
  private final List<Supplier<Table<T>>> columns = new ArrayList<>();

  private ColumnTable(List<String> headings, Table<List<T>> rows) {
    this.headings = headings;
    this.rows = rows;
    for (int i = 0; i < headings.size(); i++) {
      int column = i;
      columns.add(com.google.common.base.Suppliers.memoize(() -> rows.map(row -> row.get(column))));
    }
  }

  /**
   * Heads the columns of a table whose results are lists.
   *
   * @throws BadInputException if a row has more or fewer results than there are headings
   */
  public static <T> ColumnTable<T> of(List<String> headings, Table<List<T>> rows) {
    Require.that(!headings.isEmpty(), "A table needs at least one column of results.");
    for (Row<List<T>> row : rows.rows()) {
      Require.that(
          row.result().size() == headings.size(),
          "Row %s has %s for %s.",
          row.range(),
          Words.count(row.result().size(), "result"),
          Words.count(headings.size(), "column"));
    }
    return new ColumnTable<>(List.copyOf(headings), rows.map(List::copyOf));
  }

  /** Returns a table as one column, headed "Result". */
  public static <T> ColumnTable<T> of(Table<T> table) {
    return new ColumnTable<>(List.of("Result"), table.map(result -> List.of(result)));
  }

  /** Returns the columns' headings. */
  public List<String> headings() {
    return headings;
  }

  /** Returns the table of whole rows, for one roll that is read in every column. */
  public Table<List<T>> rows() {
    return rows;
  }

  /** Returns the column of this number, counting from 1. */
  public Table<T> column(int number) {
    return columns.get(Require.range("The column", number, 1, columns.size()) - 1).get();
  }

  /**
   * Returns the column with this heading, in any letter case, or failing that of this number.
   *
   * @throws BadInputException if there is none, naming those there are
   */
  public Table<T> column(String headingOrNumber) {
    return column(numberOf(headingOrNumber));
  }

  /**
   * Returns the number, counting from 1, of the column that {@link #column(String)} gives. A
   * heading that is a number is matched by its value, so that 1 is "+1" but not "-1".
   */
  public int numberOf(String headingOrNumber) {
    Integer number = value(headingOrNumber);
    if (number == null || headings.contains(headingOrNumber)) {
      return headings.indexOf(Words.choose("column", headingOrNumber, headings, h -> h)) + 1;
    }
    int headed = headings.stream().map(ColumnTable::value).toList().indexOf(number) + 1;
    Require.that(
        headed > 0 || (number >= 1 && number <= headings.size()),
        "There is no column %s. Use a number from 1 to %s, or a heading: %s.",
        number,
        headings.size(),
        Words.or(headings.stream().map(Words::quote).toList()));
    return headed > 0 ? headed : number;
  }

  private static @Nullable Integer value(String text) {
    String plain = text.strip().replaceFirst("^[−–]", "-");
    return plain.matches("[-+]?\\d{1,9}") ? Integer.valueOf(plain) : null;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof ColumnTable<?> other
        && headings.equals(other.headings)
        && rows.equals(other.rows);
  }

  @Override
  public int hashCode() {
    return Objects.hash(headings, rows);
  }

  @Override
  public String toString() {
    return headings + " " + rows;
  }
}
