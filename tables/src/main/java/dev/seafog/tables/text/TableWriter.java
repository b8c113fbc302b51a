package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Row;
import dev.seafog.tables.Table;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/**
 * Writes tables as text that {@link TableText} reads back. Each result is written as its {@code
 * toString}, on one line and single-spaced. Stateless.
 */
public final class TableWriter {
  /** Cells wider than this are not lined up, so that one long result does not pad every row. */
  private static final int WIDEST_PADDING = 40;

  private static final Pattern MARKUP = Pattern.compile("[\\\\|*_`<>\\[\\]&~#$]");

  private TableWriter() {}

  /** Writes a table as Markdown, in which no result is taken for markup. */
  public static String markdown(Table<?> table) {
    return markdown(ColumnTable.of(table));
  }

  /** As {@link #markdown(Table)}, with several columns. */
  public static String markdown(ColumnTable<?> table) {
    List<List<String>> lines = cells(table, Row::range, TableWriter::escape);
    int[] widths = new int[lines.get(0).size()];
    for (List<String> line : lines) {
      Arrays.setAll(
          widths,
          i -> Math.max(widths[i], Math.min(WIDEST_PADDING, Math.max(3, line.get(i).length()))));
    }
    lines.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
    String title = CellText.tidy(table.rows().name());
    StringBuilder text = new StringBuilder(title.isEmpty() ? "" : "## " + escape(title) + "\n\n");
    for (List<String> line : lines) {
      for (int i = 0; i < widths.length; i++) {
        text.append("| ").append(Strings.padEnd(line.get(i), widths[i], ' ')).append(' ');
      }
      text.append("|\n");
    }
    return text.toString();
  }

  /**
   * Writes a table as CSV that a spreadsheet leaves alone: ranges are written "1 to 10", and a cell
   * that it would take for a formula or a date has an apostrophe before it. Text with accents
   * begins with a byte-order mark, by which a spreadsheet knows that it is UTF-8.
   */
  public static String csv(Table<?> table) {
    return csv(ColumnTable.of(table));
  }

  /** As {@link #csv(Table)}, with several columns. */
  public static String csv(ColumnTable<?> table) {
    List<List<String>> lines =
        cells(table, row -> row.range().replaceFirst("(?<=\\d)-", " to "), CellText::toSpreadsheet);
    String title = CellText.tidy(table.rows().name());
    if (!title.isEmpty()) {
      // A title that could be taken for anything else is marked as a heading.
      boolean plain =
          title.matches("\\p{L}[\\p{L} '-]*")
              && !DieWords.ROLL.begins(title)
              && Ranges.cell(title).isEmpty();
      lines.add(0, List.of(plain ? title : CellText.toSpreadsheet("# " + title)));
    }
    String csv =
        lines.stream()
            .map(line -> CSVFormat.DEFAULT.format(line.toArray()) + "\n")
            .collect(Collectors.joining());
    return CharMatcher.ascii().matchesAllOf(csv) ? csv : "\uFEFF" + csv;
  }

  private static String escape(String cell) {
    return MARKUP.matcher(cell).replaceAll("\\\\$0");
  }

  private static List<List<String>> cells(
      ColumnTable<?> table, Function<Row<?>, String> range, UnaryOperator<String> escape) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(line(die(table.rows()), table.headings(), escape));
    for (Row<? extends List<?>> row : table.rows().rows()) {
      lines.add(line(range.apply(row), row.result(), escape));
    }
    return lines;
  }

  private static List<String> line(String first, List<?> rest, UnaryOperator<String> escape) {
    return Stream.concat(Stream.of(first), rest.stream().map(Object::toString))
        .map(CellText::tidy)
        .map(escape)
        .toList();
  }

  private static String die(Table<?> table) {
    Notation die = table.die();
    Span reach =
        new Span(table.rows().get(0).low(), table.rows().get(table.rows().size() - 1).high());
    return DieChoice.suited(die, reach).equals(die)
        ? die.toString()
        : die + " " + DieChoice.fromOne(die);
  }
}
