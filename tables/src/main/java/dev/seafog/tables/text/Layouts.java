package dev.seafog.tables.text;

import dev.seafog.core.BadInputException;
import dev.seafog.tables.internal.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Cuts text into cells in each way that it might be meant, and keeps the most table-like. */
final class Layouts {
  /** One way to cut the text, as far as it could be followed. */
  private record Attempt(List<Line> lines, Optional<BadInputException> fault) {}

  private Layouts() {}

  static List<Line> cut(String text) {
    Attempt best = new Attempt(TypedLines.cut(text), Optional.empty());
    long bestScore = score(best);
    for (char delimiter : new char[] {',', ';', '\t'}) {
      if (text.indexOf(delimiter) >= 0) {
        Attempt attempt = delimited(text, delimiter);
        long score = score(attempt);
        if (score >= bestScore && score > 0) {
          best = attempt;
          bestScore = score;
        }
      }
    }
    if (best.fault().isPresent()) {
      throw best.fault().get();
    }
    return best.lines();
  }

  /** Counts the signs of a table: headers, rows, and rows that carry on from the one before. */
  private static long score(Attempt attempt) {
    long score = 0;
    Span before = null;
    for (Line line : attempt.lines()) {
      if (line.width() > 1 && !line.spans().isEmpty()) {
        Span reach = line.reach().orElseThrow();
        score += before != null && reach.follows(before) ? 2 : 1;
        before = reach;
      } else if (line.width() > 1 && Header.isRollCell(line.first())) {
        score++;
      } else if (line.width() > 1 && Dates.isDate(line.first())) {
        score += 2;
      }
    }
    return score;
  }

  private static Attempt delimited(String text, char delimiter) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(delimiter == '\t')
            .get();
    Line.Kind kind = delimiter == '\t' ? Line.Kind.TABS : Line.Kind.CELLS;
    List<Line> lines = new ArrayList<>();
    int number = 1;
    Optional<BadInputException> fault = Optional.empty();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        lines.add(line(number, kind, record.stream().map(Cells::fromSpreadsheet).toList()));
        number = (int) parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException e) {
      String problem =
          "A cell that opens with a quotation mark must close with one. Write each mark inside"
              + " it twice.";
      fault = Optional.of(new BadInputException(problem, e).in("Line " + number));
    }
    return new Attempt(RollColumn.toFront(lines), fault);
  }

  private static Line line(int number, Line.Kind kind, List<String> cells) {
    Line line = Line.ofCells(number, kind, cells);
    String first = line.first();
    if (first.startsWith("sep=") || first.startsWith("```")) {
      return line.withCells(List.of());
    }
    return first.startsWith("# ") || first.startsWith("##")
        ? Line.text(number, Line.Kind.HEADING, first.replaceFirst("^#+ ?", ""))
        : line;
  }
}
