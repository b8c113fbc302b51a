package dev.seafog.tables.text;

import com.google.common.collect.Iterables;
import dev.seafog.core.BadInputException;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.text.Line.Kind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Stage 1, for all other text: cuts it in each way it might be meant, and keeps the likeliest. */
final class PlainText {
  private static final Pattern RULED = Pattern.compile("[-=_*+|:~\\u2500-\\u257F \\t]{3,}+|```.*");
  private static final Pattern QUOTED = Pattern.compile("(?m)^>.*\\R>");

  private static final String UNCLOSED =
      "A cell that opens with a quotation mark must close with one. Write each mark inside it twice.";

  private PlainText() {}

  /** Returns whether a line only draws a rule or a fence. */
  static boolean isRuled(String line) {
    return RULED.matcher(line).matches();
  }

  /**
   * Cuts text that begins on the given line.
   *
   * @param mayBeTyped false for Markdown's paragraphs, in which only bars make a table
   */
  static List<Line> cut(String written, int start, boolean mayBeTyped) {
    boolean quoted = written.contains(">") && QUOTED.matcher(written).find();
    String text = quoted ? written.replaceAll("(?m)^>[> ]*+", "") : written;
    List<Line> best = List.of();
    long bestScore = 0;
    BadInputException fault = null;
    for (char delimiter : (mayBeTyped ? ",;\t|│" : "|").toCharArray()) {
      List<Line> lines = new ArrayList<>();
      BadInputException found =
          text.indexOf(delimiter) < 0 ? null : read(text, delimiter, start, lines);
      long score = score(lines);
      if (score >= bestScore && score > 0) {
        best = lines;
        bestScore = score;
        fault = found;
      }
    }
    // There is no need to try typed text if nearly every line has scored in full.
    if (fault != null || bestScore < Math.max(10, 2L * best.size() - 6)) {
      List<Line> typed =
          mayBeTyped
              ? TypedText.cut(text, start)
              : List.of(Line.text(start, Kind.PROSE, Markdown.plain(Cells.tidy(text))));
      if (bestScore == 0 || score(typed) > bestScore) {
        return typed;
      }
    }
    if (fault != null) {
      throw fault;
    }
    return best;
  }

  /** Counts the signs of a table: headers, rows, and rows that carry on from the one before. */
  private static long score(List<Line> lines) {
    long score = 0;
    int rolls = 0;
    Line before = Line.text(0, Kind.PROSE, "");
    for (Line written : lines) {
      boolean rollsFirst = rolls == 0 || !written.spans().isEmpty();
      Line line = rollsFirst ? written : written.with(written.cell(rolls), List.of("result"));
      if (line.width() > 1 && !line.spans().isEmpty()) {
        score += line.follows(before) ? 2 : 1;
        before = line;
      } else if (written.width() > 1 && Dates.isDate(line.first())) {
        score += 2;
      } else if (written.width() > 1) {
        int column = Iterables.indexOf(written.cells(), DiceWords::headRollsOrWeights);
        boolean across = Ranges.areRolls(written.rest()) && Ranges.lead(written.first()).isEmpty();
        score += across ? 2L * written.width() : column >= 0 ? 1 : 0;
        rolls = column >= 0 ? column : written.first().isEmpty() && rolls == 0 ? 1 : rolls;
      }
    }
    return score;
  }

  /** Adds the lines as far as they can be followed, and returns the fault that stopped them. */
  private static @Nullable BadInputException read(
      String text, char delimiter, int start, List<Line> lines) {
    boolean bars = delimiter == '|' || delimiter == '│';
    CSVFormat.Builder format = CSVFormat.DEFAULT.builder().setDelimiter(delimiter);
    format.setQuote(bars ? null : '"').setTrailingData(delimiter == '\t');
    format.setIgnoreEmptyLines(false).setIgnoreSurroundingSpaces(true);
    int number = start;
    try (CSVParser parser = CSVParser.parse(text, format.get())) {
      for (CSVRecord record : parser) {
        List<String> cells =
            record.stream().map(bars ? Markdown::plain : Cells::fromSpreadsheet).toList();
        int last = cells.size() - 1;
        if (bars && last > 1 && cells.get(0).isEmpty() && cells.get(last).isEmpty()) {
          cells = cells.subList(1, last);
        }
        String first = cells.get(0);
        if (first.startsWith("# ") || first.startsWith("##")) {
          lines.add(Line.text(number, Kind.HEADING, first.replaceFirst("^#+ ?", "")));
        } else if (!first.startsWith("sep=")
            && !((cells.size() == 1 || bars) && isRuled(String.join("", cells)))) {
          lines.add(Line.of(number, delimiter == '\t' ? Kind.TABS : Kind.CELLS, cells));
        }
        number = (int) parser.getCurrentLineNumber() + start;
      }
      return null;
    } catch (IOException | UncheckedIOException e) {
      return new BadInputException(UNCLOSED, e).in("Line " + number);
    }
  }
}
