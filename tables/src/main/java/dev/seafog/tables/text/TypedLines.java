package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.seafog.tables.internal.Ranges;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cuts text that no spreadsheet wrote: Markdown, and what is typed or pasted from a page. */
final class TypedLines {
  private static final Pattern WIDE_GAP = Pattern.compile("\\h{2,}+|\\t");
  private static final Pattern RULED = Pattern.compile("[-=_*+|:~─═ \\t]++");
  private static final Pattern HEADING = Pattern.compile("#++[ \\t]");
  private static final Pattern BULLET = Pattern.compile("^[-*•] (?=\\S)");
  private static final Pattern BOLD_START = Pattern.compile("^\\*\\*([^*]++)\\*\\*");

  private TypedLines() {}

  static List<Line> cut(String text) {
    List<String> written = text.lines().map(CharMatcher.whitespace()::trimFrom).toList();
    // Beside Markdown tables, numbered lists and sentences that begin with a number are prose.
    boolean markdown =
        written.stream().anyMatch(s -> s.contains("|") && s.contains("-") && isRuled(s));
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < written.size(); i++) {
      if (!isRuled(written.get(i))) {
        lines.add(line(i + 1, written.get(i), markdown));
      }
    }
    findCountedDice(lines, written);
    return RollColumn.toFront(lines);
  }

  /** Takes "2 dice" for a header, not for the row for 2, unless the next row carries on from it. */
  private static void findCountedDice(List<Line> lines, List<String> written) {
    Line next = null;
    for (int i = lines.size() - 1; i >= 0; i--) {
      Line line = lines.get(i);
      String text = written.get(line.number() - 1);
      if (next != null
          && !line.spans().isEmpty()
          && CountedDice.are(text)
          && next.reach()
              .filter(span -> span.low() > 0 && span.follows(line.spans().get(0)))
              .isEmpty()) {
        lines.set(i, Line.text(line.number(), Line.Kind.SPACED, withGaps(text)));
      }
      next = line.isBlank() ? next : line;
    }
  }

  private static boolean isRuled(String text) {
    return RULED.matcher(text).matches() && text.length() > 2;
  }

  private static Line line(int number, String text, boolean markdown) {
    Matcher heading = HEADING.matcher(text);
    if (heading.lookingAt()) {
      return Line.text(
          number, Line.Kind.HEADING, Cells.fromMarkdown(text.substring(heading.end())));
    } else if (text.startsWith("```") || text.startsWith("^")) {
      return Line.text(number, Line.Kind.SPACED, "");
    }
    Line spaced = spaced(number, BULLET.matcher(text).replaceFirst(""));
    if (text.contains("|")) {
      Line barred = Line.ofCells(number, Line.Kind.CELLS, Cells.ofMarkdownRow(text));
      if (markdown || !barred.spans().isEmpty() || spaced.spans().isEmpty()) {
        return barred;
      }
    }
    if (markdown) {
      return Line.text(number, Line.Kind.SPACED, Cells.fromMarkdown(text));
    }
    return spaced.isRow() || spaced.mayBeMistypedRow() ? spaced : spaced(number, text);
  }

  /** Tidies text, keeping each wide gap as a tab. */
  private static String withGaps(String text) {
    return Splitter.on(WIDE_GAP)
        .splitToStream(text)
        .map(Cells::tidy)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("\t"));
  }

  private static Line spaced(int number, String written) {
    String text = withGaps(BOLD_START.matcher(written).replaceFirst("$1"));
    String flat = text.replace('\t', ' ');
    int gap = text.indexOf('\t') >= 0 ? text.indexOf('\t') : text.indexOf(' ');
    Optional<Ranges.Lead> lead = Ranges.lead(flat);
    if (lead.isPresent()) {
      int end = lead.get().end();
      List<String> cells = List.of(flat.substring(0, end).strip(), text.substring(end));
      return new Line(number, Line.Kind.SPACED, cells, lead.get().spans());
    } else if (gap > 0 && Dates.isDate(text.substring(0, gap))) {
      List<String> cells = List.of(text.substring(0, gap), text.substring(gap + 1));
      return new Line(number, Line.Kind.SPACED, cells, List.of());
    }
    return Line.text(number, Line.Kind.SPACED, text);
  }
}
