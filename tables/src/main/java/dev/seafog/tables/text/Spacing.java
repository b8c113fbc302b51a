package dev.seafog.tables.text;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** When single spaces part the columns of typed or pasted text. Wide gaps always do. */
enum Spacing {
  /** Never: there is one column. */
  NEVER,
  /** If the results cannot well be phrases. */
  IF_PLAIN,
  /** Also if every line has as many words, since columns are wanted. */
  IF_EVEN;

  private static final Splitter GAPS = Splitter.on('\t');
  private static final Splitter WORDS = Splitter.onPattern("[ \t]");
  private static final Pattern FIGURE = Pattern.compile("[-+−–—]?[\\d.]*+");
  private static final Pattern WORD = Pattern.compile("\\p{L}{3}|\\p{L}\\p{Ll}");

  /** Cuts the lines of a table, of which the first may be its header. */
  List<Line> cut(List<Line> lines, boolean headed) {
    List<Line> byGaps = split(lines, GAPS);
    boolean gapped = byGaps.get(0).width() > 2;
    if (gapped && Line.areEven(byGaps) && (headed || lines.size() > 1)) {
      return byGaps;
    }
    List<Line> byWords = new ArrayList<>(split(lines, WORDS));
    if (headed && gapped) {
      byWords.set(0, byGaps.get(0));
    }
    if ((this == IF_EVEN && Line.areEven(byWords))
        || (this != NEVER && headed && arePlainlyColumns(byWords))) {
      return byWords;
    }
    return headed && gapped ? byGaps : split(lines, Splitter.on('\n'));
  }

  /** Rows of figures are columns even if a line has too few, which is then refused. */
  private static boolean arePlainlyColumns(List<Line> lines) {
    List<Line> rows = lines.subList(1, lines.size());
    if (lines.stream().anyMatch(line -> line.width() < 3)) {
      return false;
    }
    return results(rows).allMatch(FIGURE.asMatchPredicate())
        || (Line.areEven(lines)
            && (results(rows).noneMatch(WORD.asPredicate()) || shareAWord(rows)));
  }

  /** Returns whether a word stands in two columns, as "Hit" does in a gunnery table. */
  private static boolean shareAWord(List<Line> rows) {
    Map<String, Integer> firstColumn = new HashMap<>();
    for (Line row : rows) {
      for (int column = 1; column < row.width(); column++) {
        Integer before = firstColumn.putIfAbsent(row.cell(column), column);
        if (before != null && before != column) {
          return true;
        }
      }
    }
    return false;
  }

  private static Stream<String> results(List<Line> rows) {
    return rows.stream().flatMap(row -> row.cells().stream().skip(1));
  }

  private static List<Line> split(List<Line> lines, Splitter splitter) {
    return lines.stream()
        .map(line -> line.kind() == Line.Kind.SPACED ? split(line, splitter) : line)
        .toList();
  }

  private static Line split(Line line, Splitter splitter) {
    return line.withCells(
        Stream.concat(Stream.of(line.first()), splitter.splitToStream(line.cell(1)))
            .map(Cells::tidy)
            .toList());
  }
}
