package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the header and the columns of typed rows, which only spaces part. */
final class Spacing {
  private static final Pattern FIGURE = Pattern.compile("[-+−–—]?[\\d.]*+");
  private static final Pattern WORD = Pattern.compile("\\p{L}{3}|\\p{L}\\p{Ll}");
  // A header that repeats itself, or that names a die again after a wide gap.
  private static final Pattern HALVES =
      Pattern.compile("^(\\S++\\s.{1,60}?)\\s\\1|\\t\\d?[dD]\\d++ ");
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?:for|to|on|and|if|when|after|before|at|per|each|in|with|once|twice)\\b.*|\\p{Ll}\\S*+ \\S++ .*|.*[^.]\\.");

  private Spacing() {}

  static Sheet sheet(List<Line> above, List<Line> rows) {
    List<Line> header = header(above);
    Caption caption = new Caption(above.subList(0, above.size() - header.size()));
    String top = header.isEmpty() ? "" : String.join(" ", header.get(header.size() - 1).cells());
    boolean halves = HALVES.matcher(top).find();
    Sheet sheet =
        Headers.sheet(caption, halves ? cut(parted(header), parted(rows)) : cut(header, rows));
    // Halves may be parted by wider gaps than their columns are, so try the rows uncut too.
    Sheet uncut = sheet.with(sheet.header(), rows);
    return !sheet.rows().isEmpty() && Halves.isFolded(uncut) && !Halves.isFolded(sheet)
        ? uncut
        : sheet;
  }

  /** Widens the gaps round each roll that starts a half, and round the words that head it. */
  private static List<Line> parted(List<Line> lines) {
    List<Line> parted = new ArrayList<>();
    for (Line line : lines) {
      String again =
          line.isRow()
              ? "\\t(\\d[-–\\d]*+\\+?)"
              : "\\s(" + Pattern.quote(line.first()) + "|\\d?[dD]\\d++)";
      parted.add(
          line.with(line.first(), List.of(line.cell(1).replaceAll(again + "\\s", "\t$1\t"))));
    }
    return parted;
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
      boolean gapped = text.contains("\t");
      boolean spaced = header.isEmpty() && words > 0 && !SENTENCE.matcher(rest).matches();
      boolean heads = (gapped && words > 0) || ((gapped || spaced) && !dieComesLater);
      if (line.kind() != Kind.TYPED || !heads) {
        break;
      }
      header.add(0, line.with(text.substring(0, end), List.of(rest)));
    }
    return header.stream().anyMatch(line -> line.width() > 1) ? header : List.of();
  }

  /** Cuts a table's lines at wide gaps if those match, or at spaces if they are plainly columns. */
  private static List<Line> cut(List<Line> header, List<Line> rows) {
    if (header.isEmpty() && !String.join("", rows.get(0).cells()).contains("\t")) {
      return split(rows, "");
    }
    List<Line> top = new ArrayList<>(split(header, "\t"));
    List<Line> gapped = columns(top, rows, "\t");
    int width = gapped.get(0).width();
    Predicate<Line> lacksCorner =
        line -> line.width() == width - 1 && !DiceWords.begin(line.first());
    top.replaceAll(line -> width > 2 && lacksCorner.test(line) ? line.indented() : line);
    int headed = top.stream().mapToInt(Line::width).max().orElse(0);
    if (width > 2 && Line.areEven(gapped) && (top.isEmpty() ? rows.size() > 1 : headed == width)) {
      return concat(top, gapped);
    }
    List<Line> wordy = headed > 2 ? top : split(header, " \t");
    List<Line> words = columns(headed > 2 ? top : List.of(), rows, " \t");
    if (!top.isEmpty() && arePlainlyColumns(wordy.get(wordy.size() - 1), words)) {
      return concat(wordy, words);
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

  /** Cuts rows to the width of the header, or of the widest that has no dash after its roll. */
  private static List<Line> columns(List<Line> header, List<Line> rows, String gaps) {
    Stream<Line> sure =
        split(rows, gaps).stream().filter(row -> !Ranges.plain(row.first()).matches(".*\\s-.*"));
    int width = Stream.concat(header.stream(), sure).mapToInt(Line::width).max().orElse(0);
    return rows.stream().map(row -> split(row, gaps, width)).toList();
  }

  /** Cuts a line, taking a dash after its roll for a result if it is otherwise too short. */
  static Line split(Line line, String gaps, int width) {
    Line usual = split(line, gaps);
    if (usual.width() >= width) {
      return usual;
    }
    String text = line.first().replaceFirst(" (?=\\D$)", "\t") + "\t" + line.cell(1);
    Line dashed = split(Line.text(line.number(), line.kind(), text), gaps);
    return dashed.width() == width && !dashed.spans().isEmpty() ? dashed : usual;
  }

  /** Cuts a typed line afresh, after its range if it has one, at any of the characters. */
  static Line split(Line line, String gaps) {
    if (line.kind() != Kind.TYPED
        || (gaps.isEmpty() && line.cells().size() == 2 && !line.cell(1).contains("\t"))) {
      return line;
    }
    int ranges = line.cells().size() == 1 ? 0 : 1;
    List<String> parts = new ArrayList<>(line.cells().subList(0, ranges));
    String text = String.join(" ", line.from(ranges));
    Splitter.on(CharMatcher.anyOf(gaps)).split(text).forEach(p -> parts.add(p.replace('\t', ' ')));
    return line.with(parts.get(0), parts.subList(1, parts.size()));
  }
}
