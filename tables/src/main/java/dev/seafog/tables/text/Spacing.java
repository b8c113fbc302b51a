package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the header and the columns of typed rows, which only spaces part. */
final class Spacing {
  private static final Pattern FIGURE = Pattern.compile("[-+−–—]?[\\d.]*+");
  private static final Pattern WORD = Pattern.compile("\\p{L}{3}|\\p{L}\\p{Ll}");
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?:for|to|on|and|if|when|after|before|at|per|each|in|with|once|twice)\\b.*|\\p{Ll}\\S*+ \\S++ .*|.*[^.]\\.");
  private static final Splitter HALVES =
      Splitter.onPattern("\\t|(?<![,;]) (?=\\d[-–\\d]*+[.:)]? \\p{Lu})");

  private Spacing() {}

  static Sheet sheet(List<Line> above, List<Line> rows) {
    List<Line> header = header(above);
    Caption caption = new Caption(above.subList(0, above.size() - header.size()));
    Sheet sheet = Headers.sheet(caption, cut(header, rows));
    if (!sheet.rows().isEmpty()
        && !Halves.isFolded(sheet)
        && inHalves(rows.get(0)).width() > Math.max(3, sheet.rows().get(0).width())) {
      // The header is kept only for its die, since its words cannot be lined up with the halves.
      Line corner =
          header.isEmpty() ? Sheet.NO_HEADER : header.get(header.size() - 1).keep(i -> i == 0);
      Sheet halves =
          new Sheet(caption, Sheet.NO_HEADER, Lists.transform(rows, Spacing::inHalves), "");
      if (Halves.isFolded(halves)) {
        return new Sheet(caption, corner, Halves.unfold(halves).get(0).rows(), "");
      }
    }
    return sheet;
  }

  private static Line inHalves(Line row) {
    return row.with(
        row.first(),
        HALVES
            .splitToStream(row.cell(1))
            .flatMap(part -> TypedText.line(0, part).cells().stream())
            .filter(cell -> !cell.isEmpty())
            .toList());
  }

  /** Returns the one or two lines just above the rows that head them, cut after the first cell. */
  private static List<Line> header(List<Line> above) {
    List<Line> header = new ArrayList<>();
    for (Line line : Lists.reverse(above.subList(Math.max(0, above.size() - 2), above.size()))) {
      String text = line.first();
      int words = DiceWords.endOfRollWords(text);
      int end = words > 0 ? words : Math.max(0, text.indexOf('\t'));
      String rest = text.substring(end).strip();
      boolean dieComesLater =
          DiceWords.find(rest).isPresent() && DiceWords.find(text.substring(0, end)).isEmpty();
      boolean heads =
          text.contains("\t")
              ? words > 0 || !dieComesLater
              : header.isEmpty()
                  && words > 0
                  && !dieComesLater
                  && !SENTENCE.matcher(rest).matches();
      if (line.kind() != Kind.TYPED || !heads) {
        break;
      }
      header.add(
          0, new Line(line.number(), Kind.TYPED, List.of(text.substring(0, end), rest), List.of()));
    }
    return header.stream().anyMatch(line -> line.width() > 1) ? header : List.of();
  }

  /** Cuts a table's lines at wide gaps if those match, or at spaces if they are plainly columns. */
  private static List<Line> cut(List<Line> header, List<Line> rows) {
    if (header.isEmpty() && !rows.get(0).cell(1).contains("\t")) {
      return split(rows, "");
    }
    List<Line> gapped = split(rows, "\t");
    int width = gapped.get(0).width();
    List<Line> top =
        split(header, "\t").stream()
            .map(
                line ->
                    line.width() == width - 1 && width > 2 && !DiceWords.begin(line.first())
                        ? line.indented()
                        : line)
            .toList();
    int headed = top.stream().mapToInt(Line::width).max().orElse(0);
    if (width > 2 && Line.areEven(gapped) && (top.isEmpty() ? rows.size() > 1 : headed == width)) {
      return concat(top, gapped);
    }
    List<Line> wordy = headed > 2 ? top : split(header, " \t");
    if (!top.isEmpty() && arePlainlyColumns(wordy.get(wordy.size() - 1), split(rows, " \t"))) {
      return concat(wordy, split(rows, " \t"));
    }
    return headed > 2 ? concat(top, gapped) : split(concat(header, rows), "");
  }

  /** Rows of figures are columns even if a line has too few, which is then refused. */
  private static boolean arePlainlyColumns(Line header, List<Line> rows) {
    if (header.width() < 3 || rows.stream().anyMatch(line -> line.width() < 3)) {
      return false;
    }
    List<String> results = rows.stream().flatMap(row -> row.rest().stream()).toList();
    if (!Line.areEven(concat(List.of(header), rows))) {
      return results.stream().allMatch(FIGURE.asMatchPredicate());
    }
    long inEachColumn =
        IntStream.range(1, header.width())
            .mapToLong(i -> rows.stream().map(row -> row.cell(i)).distinct().count())
            .sum();
    boolean shareAWord = inEachColumn > results.stream().distinct().count();
    return shareAWord || results.stream().noneMatch(WORD.asPredicate());
  }

  private static List<Line> concat(List<Line> first, List<Line> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static List<Line> split(List<Line> lines, String gaps) {
    return lines.stream().map(line -> split(line, gaps)).toList();
  }

  /** Cuts a typed line afresh, after its range if it has one, at any of the characters. */
  static Line split(Line line, String gaps) {
    if (line.kind() != Kind.TYPED) {
      return line;
    }
    boolean whole = line.cells().size() == 1;
    List<String> parts =
        Splitter.on(CharMatcher.anyOf(gaps))
            .splitToStream(whole ? line.first() : String.join(" ", line.rest()))
            .map(part -> part.replace('\t', ' '))
            .toList();
    return whole
        ? line.with(parts.get(0), parts.subList(1, parts.size()))
        : line.with(line.first(), parts);
  }
}
