package dev.seafog.tables.text;

import com.google.common.collect.Lists;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.tables.Table;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One table as stage 2 leaves it: each line has its rolls first. Faults are kept, since they matter
 * only if the table is wanted. Its rows are added to only while the text is being parsed.
 *
 * @param source how its rolls were made, if the text gives none
 */
record Sheet(Caption caption, Line header, List<Line> rows, String source) {
  static final Line NO_HEADER = Line.of(0, Kind.CELLS, List.of());
  static final String RESULT = "Result";

  Sheet {
    rows = new ArrayList<>(rows);
  }

  List<String> column(int index) {
    return Lists.transform(rows, row -> row.cell(index));
  }

  Sheet map(UnaryOperator<Line> change) {
    return new Sheet(
        caption,
        header.width() < 2 ? header : change.apply(header),
        Lists.transform(rows, change::apply),
        source);
  }

  Sheet withFirst(int column) {
    return map(line -> line.with(line.cell(column), line.keep(i -> i != column).cells()));
  }

  /** Returns whether this is more of the table before, under a repeated header. */
  boolean continues(Sheet before) {
    return source.isEmpty()
        && !header.isBlank()
        && header.cells().equals(before.header.cells())
        && rows.get(0).follows(before.rows.get(before.rows.size() - 1))
        && rows.get(0).spans().get(0).low() > before.rows.get(0).reach().map(Span::high).orElse(0);
  }

  /** Returns the dice that the header and the caption name, the likeliest first. */
  List<Caption.Mention> mentions() {
    Stream<Caption.Mention> own =
        DiceWords.find(header.first()).stream()
            .map(
                dice ->
                    new Caption.Mention(
                        header.number(), Ranges.plain(header.first()), dice, Caption.Force.PLAIN));
    return Stream.concat(own, caption.mentions().stream()).toList();
  }

  /** Returns whether these are only lines that begin with numbers, as many in prose do. */
  boolean mayBeProse() {
    boolean ranges =
        rows.stream()
            .flatMap(row -> row.spans().stream())
            .anyMatch(span -> span.low() < span.high() && span.high() < Span.OPEN_ABOVE);
    return header.isBlank()
        && rows.get(0).kind() == Kind.TYPED
        && !ranges
        && (rows.size() == 1 || !caption.speaksOfRolling());
  }

  String title() {
    return caption.title(DiceWords.find(header.first()).isEmpty());
  }

  /** Returns, for example, "Lines 3-9". */
  String place() {
    IntSummaryStatistics lines = rows.stream().mapToInt(Line::number).summaryStatistics();
    return lines.getMin() == lines.getMax()
        ? "Line " + lines.getMin()
        : "Lines " + lines.getMin() + "-" + lines.getMax();
  }

  /** Returns typed rows as one column. */
  Sheet whole() {
    return map(line -> Spacing.split(line, ""));
  }

  /** Returns typed rows with a column for each word, if every line has as many. */
  Sheet byWords() {
    Sheet cut = map(line -> Spacing.split(line, " "));
    boolean even =
        Line.areEven(cut.rows)
            && (header.width() < 2 || cut.header.width() == cut.rows.get(0).width());
    return even && headings().size() == 1 ? cut : this;
  }

  private Line first() {
    return header.width() > 1 ? header : rows.get(0);
  }

  /** Returns the headings, with a name for each column that has none. */
  List<String> headings() {
    int width = first().width();
    return IntStream.range(1, width)
        .mapToObj(
            i -> !header.cell(i).isEmpty() ? header.cell(i) : width == 2 ? RESULT : "Column " + i)
        .toList();
  }

  /** Returns a row's results, refusing too many or too few. */
  List<String> results(Line row) {
    int width = first().width();
    boolean tooMany = row.width() > width;
    if (width - 1 > TableText.MAX_COLUMNS) {
      throw first().refusal("A table may have at most 100 columns of results.");
    } else if (row.width() < 2) {
      throw row.refusal("The row " + Words.quote(row.first()) + " has no result.");
    } else if (tooMany || row.cells().size() < width) {
      String advice =
          row.kind() == Kind.TYPED
              ? "Give it a cell for every column, with two spaces between columns."
              : tooMany
                  ? "Head every column, and quote or escape a result that holds the separator."
                  : "Give it a cell for every column.";
      throw row.refusal(
          "The row %s has %s, but line %s has %s. %s"
              .formatted(
                  Words.quote(row.first()),
                  Words.count(tooMany ? row.width() : row.cells().size(), "cell"),
                  first().number(),
                  width,
                  advice));
    }
    return row.cells().subList(1, width);
  }

  private static String quoted(Line row) {
    return Words.quote(Cells.tidy(row.first()));
  }

  /** Returns the totals of all the rows, in the order written. */
  List<Span> spans(boolean smallDie) {
    List<Span> spans = new ArrayList<>();
    for (Line row : rows) {

      if (source.equals(Weights.SOURCE) && row.spans().isEmpty()) {
        throw row.refusal(quoted(row) + " is not a weight. Give a number such as 3, 0.5 or 25%.");
      } else if (row.spans().isEmpty()
          ? Dates.isDate(row.first())
          : smallDie && Dates.isDayCount(row.spans().get(0))) {
        throw row.refusal(
            quoted(row)
                + " looks like a date, which is what a spreadsheet makes of a range such as 1-10. Type the range again as \"1 to 10\", or format the column as text first.");
      } else if (row.spans().isEmpty()) {
        throw row.refusal(
            (row.first().isEmpty()
                    ? "This row has no roll."
                    : quoted(row) + " is not a roll or a range of rolls.")
                + " Begin each row like 7, 1-10, 4 or less, or 10+.");
      } else if (row.spans().stream().anyMatch(span -> span.low() > span.high())) {
        throw row.refusal(
            "The range " + quoted(row) + " runs backwards. Put the lower number first.");
      }
      spans.addAll(row.spans());
      Require.that(spans.size() <= Table.MAX_ROWS, "A table may have at most 100,000 rows.");
    }
    return spans;
  }
}
