package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Scale;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts text that is typed, or pasted from a page. {@link Spacing} finds its columns later. */
final class TypedText {
  private static final Splitter WIDE_GAPS = Splitter.onPattern("\\h{2,}+|\\t");
  private static final Pattern MARK = Pattern.compile("(#++|[-*+•](?= \\S))[ \\t]");

  private static final Pattern ALL_ONES = Pattern.compile("(?m)^1\\. .*\\R1\\. ");

  private TypedText() {}

  static List<Line> cut(String text, int start) {
    List<Line> lines = new ArrayList<>();
    int number = start;
    // Markdown lets every item of a list be numbered 1.
    boolean allOnes =
        text.contains("\n1. ") && !text.contains("\n2. ") && ALL_ONES.matcher(text).find();
    String listed = allOnes ? text.replaceAll("(?m)^1\\. ", "- ") : text;
    for (String written : listed.lines().map(CharMatcher.whitespace()::trimFrom).toList()) {
      Matcher mark = MARK.matcher(written);
      if (mark.lookingAt()) {
        Kind kind = written.startsWith("#") ? Kind.HEADING : Kind.ITEM;
        lines.add(Line.text(number, kind, Markdown.plain(written.substring(mark.end()))));
      } else if (!PlainText.isRuled(written) && !written.startsWith("^")) {
        lines.add(line(number, written.contains("**") ? Markdown.plain(written) : written));
      }
      number++;
    }
    for (int i = 0; i < lines.size() - 1; i++) {
      Line line = lines.get(i);
      if (line.spans().isEmpty() || i == 0 || lines.get(i - 1).spans().isEmpty()) {
        // "2 dice" is a header, not the row for 2, unless the next row carries on from it.
        String whole = String.join(" ", line.cells());
        Line next = lines.get(i + 1);
        if (DiceWords.areCounted(whole) && !(next.follows(line) && next.spans().get(0).low() > 0)) {
          lines.set(i, Line.text(line.number(), line.kind(), whole));
        }
        cutGrid(lines.subList(i, lines.size()));
      }
    }
    return lines;
  }

  /** Cuts a line after its range, if it has one, and keeps each wide gap as a tab. */
  static Line line(int number, String written) {
    Stream<String> parts = WIDE_GAPS.splitToStream(written).map(Cells::tidy);
    String text = parts.filter(part -> !part.isEmpty()).collect(Collectors.joining("\t"));
    String flat = text.replace('\t', ' ');
    int gap = text.indexOf('\t') >= 0 ? text.indexOf('\t') : text.indexOf(' ');
    Optional<Ranges.Lead> lead = Ranges.lead(flat);
    if (lead.isPresent()) {
      int end = lead.get().end();
      List<String> cells = List.of(text.substring(0, end).strip(), text.substring(end));
      return new Line(number, Kind.TYPED, cells, lead.get().spans());
    } else if (gap > 0 && Dates.isDate(text.substring(0, gap))) {
      return Line.of(number, Kind.TYPED, List.of(text.substring(0, gap), text.substring(gap + 1)));
    }
    return Line.text(number, Kind.TYPED, text);
  }

  /** Cuts up a header that ends in rolls, odds or "Roll", and the lines under it that match it. */
  private static void cutGrid(List<Line> lines) {
    Line header = lines.get(0);
    List<String> parts = parts(header, 0).cells();
    Predicate<String> isFigure = part -> Ranges.isRoll(part) || Scale.mayBeOdds(part);
    int figures = (int) Lists.reverse(parts).stream().takeWhile(isFigure).count();
    List<String> label = parts.subList(0, parts.size() - figures);
    List<String> axis = parts.subList(label.size(), parts.size());
    boolean isAxis =
        (label.isEmpty() || header.spans().isEmpty())
            && figures > 1
            && (Ranges.areRolls(axis) || Scale.of(axis).isOfOdds());
    boolean gapped = header.first().contains("\t");
    if (!isAxis && !(gapped && parts.stream().anyMatch(DiceWords::headRollsOrWeights))) {
      return;
    }
    // The header's second line may be just "Die:".
    int under =
        lines.size() > 2 && DiceWords.headRolls(String.join(" ", lines.get(1).cells())) ? 2 : 1;
    int width = parts(lines.get(under), isAxis ? figures + 1 : parts.size()).width();
    if (isAxis && width == figures + 1) {
      parts = header.with(String.join(" ", label), axis).cells();
    } else if (width != parts.size() || lines.get(under).isRow()) {
      return;
    }
    lines.set(0, Line.of(header.number(), Kind.CELLS, parts));
    for (int i = under; i < lines.size(); i++) {
      Line row = parts(lines.get(i), width);
      if (row.width() != width && !(row.width() > 1 && row.isRow())) {
        break;
      }
      lines.set(i, row);
    }
  }

  /** Returns a typed line as cells, parted by its wide gaps or else by its spaces. */
  private static Line parts(Line line, int width) {
    boolean gapped = line.cell(line.cells().size() - 1).contains("\t");
    Line cut = Spacing.split(line, gapped ? "\t" : " \t", width);
    List<String> cells = line.kind() == Kind.TYPED ? cut.cells() : List.of();
    return new Line(line.number(), Kind.CELLS, cells, cut.spans());
  }
}
