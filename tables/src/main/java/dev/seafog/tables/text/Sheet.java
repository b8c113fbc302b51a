package dev.seafog.tables.text;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.Table;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import dev.seafog.tables.text.Caption.Force;
import dev.seafog.tables.text.Caption.Mention;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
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

  Sheet with(Line header, List<Line> rows) {
    return new Sheet(caption, header, rows, source);
  }

  Sheet map(UnaryOperator<Line> change) {
    return with(
        header.width() < 2 ? header : change.apply(header), Lists.transform(rows, change::apply));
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
  List<Mention> mentions() {
    List<Mention> all = new ArrayList<>(caption.mentions());
    String corner = Ranges.plain(header.first());
    DiceWords.find(corner)
        .ifPresent(dice -> all.add(0, new Mention(header.number(), corner, dice, Force.PLAIN)));
    return all;
  }

  /** Returns the likeliest die that the text names. */
  Optional<Notation> namedDie() {
    return mentions().stream().findFirst().flatMap(mention -> DiceWords.tryParse(mention.dice()));
  }

  /** Returns whether these are only lines that begin with numbers, as many in prose do. */
  boolean mayBeProse() {
    Stream<Span> spans = rows.stream().flatMap(row -> row.spans().stream());
    return header.isBlank()
        && rows.get(0).kind() == Kind.TYPED
        && spans.allMatch(span -> span.low() >= span.high() || span.high() == Span.OPEN_ABOVE)
        && (rows.size() == 1 || !caption.speaksOfRolling());
  }

  String title() {
    return caption.title(DiceWords.find(header.first()).isEmpty());
  }

  /** Returns, for example, "Lines 3-9". */
  String place() {
    IntSummaryStatistics at = rows.stream().mapToInt(Line::number).summaryStatistics();
    return (at.getMin() == at.getMax() ? "Line " : "Lines " + at.getMin() + "-") + at.getMax();
  }

  BadInputException refusal(String message, Object... arguments) {
    return new BadInputException(Strings.lenientFormat(message, arguments)).in(place());
  }

  /** Cuts typed lines afresh at any of the characters; with none, into one column. */
  Sheet split(String gaps) {
    return map(line -> Spacing.split(line, gaps));
  }

  /** Returns typed rows with a column for each word, if every line has as many. */
  Sheet byWords() {
    Sheet cut = split(" ");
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
    List<String> headings = new ArrayList<>();
    for (int i = 1; i < width; i++) {
      headings.add(header.has(i) ? header.cell(i) : width == 2 ? RESULT : "Column " + i);
    }
    return headings;
  }

  /** Returns a row's results, refusing too many or too few. */
  List<String> results(Line row) {
    int width = first().width();
    int cells = row.width() > width ? row.width() : Math.min(width, row.cells().size());
    if (width - 1 > TableText.MAX_COLUMNS) {
      throw first().refusal("A table may have at most 100 columns of results.");
    } else if (row.width() < 2) {
      throw row.refusal("The row %s has no result.", row.name());
    } else if (cells != width) {
      throw row.refusal(
          "The row %s has %s cells, but line %s has %s. Give it a cell for every column, %s.",
          row.name(),
          cells,
          first().number(),
          width,
          row.kind() == Kind.TYPED
              ? "with two spaces between columns"
              : "and quote or escape a result that holds the separator");
    }
    return row.cells().subList(1, width);
  }

  /** Returns the totals of all the rows, in the order written. */
  List<Span> spans(boolean smallDie) {
    List<Span> spans = new ArrayList<>();
    for (Line row : rows) {
      if (row.spans().isEmpty()
          ? Dates.isDate(row.first())
          : smallDie && Dates.isDayCount(row.spans().get(0))) {
        throw row.refusal(
            "%s looks like a date, which is what a spreadsheet makes of a range such as 1-10. Type the range again as \"1 to 10\", or format the column as text first.",
            row.name());
      } else if (row.spans().isEmpty()) {
        throw row.refusal(
            "%s. Begin each row like 7, 1-10, 4 or less, or 10+.",
            row.has(0)
                ? row.name() + " is not a roll or a range of rolls"
                : "This row has no roll");
      } else if (row.spans().stream().anyMatch(span -> span.low() > span.high())) {
        throw row.refusal("The range %s runs backwards. Put the lower number first.", row.name());
      }
      spans.addAll(row.spans());
      Require.that(spans.size() <= Table.MAX_ROWS, "A table may have at most 100,000 rows.");
    }
    return spans;
  }
}
