package dev.seafog.tables.text;

import com.google.common.collect.Lists;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Scale;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Parts a grid's header, of one line or two, from its rows. */
final class Headers {
  private Headers() {}

  static Sheet sheet(Caption caption, List<Line> grid) {
    List<Line> lines = trimmed(grid);
    Line upper = lines.get(0);
    List<Line> under = lines.subList(1, lines.size());
    Line lower = under.isEmpty() ? upper : under.get(0);
    boolean headsRolls =
        upper.spans().isEmpty() && upper.rest().stream().anyMatch(DiceWords::headRolls);
    if (!under.isEmpty() && isBareRolls(upper, under)) {
      return new Sheet(caption, upper.indented(), Lists.transform(under, Line::indented), "");
    } else if (lower.width() == upper.width() + 1 && Scale.of(upper.cells()).isOfOdds()) {
      return new Sheet(caption, upper.indented(), under, "");
    } else if (upper.isRow() && !headsRolls) {
      return new Sheet(caption, Sheet.NO_HEADER, lines, "");
    }
    return under.size() > 1 && isSecondLine(upper, lower)
        ? new Sheet(caption, joined(upper, lower), under.subList(1, under.size()), "")
        : new Sheet(caption, upper, under, "");
  }

  /** Drops empty columns, the empty cells that come of lining up with tabs, and closing notes. */
  private static List<Line> trimmed(List<Line> grid) {
    int end = grid.size();
    while (end > 2 && Grids.FOOTNOTE.matcher(grid.get(end - 1).first()).lookingAt()) {
      end--;
    }
    List<Line> lines = grid.subList(0, end);
    if (lines.stream().noneMatch(line -> line.cells().contains(""))) {
      return lines;
    }
    Set<Integer> filled = new HashSet<>();
    lines.forEach(line -> IntStream.range(0, line.width()).filter(line::has).forEach(filled::add));
    List<Line> closed = lines.stream().map(line -> line.keep(line::has)).toList();
    return lines.get(0).kind() == Kind.TABS && Line.areEven(closed) && lines.get(0).has(0)
        ? closed
        : lines.stream().map(line -> line.keep(filled::contains)).toList();
  }

  /** Returns whether the top line is all rolls, with their results under them and no labels. */
  private static boolean isBareRolls(Line top, List<Line> under) {
    return top.width() > 2
        && Ranges.areRolls(top.cells().subList(0, top.width()))
        && (under.size() == 1 ? !under.get(0).follows(top) : under.stream().noneMatch(Line::isRow));
  }

  private static boolean isSecondLine(Line upper, Line lower) {
    boolean underSpan = !upper.has(0) && upper.width() < lower.width();
    boolean underRolls = DiceWords.headRolls(upper.first()) && Ranges.areRolls(upper.rest());
    return !lower.isRow()
        && !(underRolls && lower.width() > 1)
        && (underSpan
            || !lower.has(0)
            || lower.cells().stream().anyMatch(DiceWords::headRollsOrWeights));
  }

  /** A heading on the upper line also spans the empty cells to its right. */
  private static Line joined(Line upper, Line lower) {
    List<String> own = lower.rest();
    boolean distinct = !own.isEmpty() && !own.contains("") && Set.copyOf(own).size() == own.size();
    boolean spans = upper.rest().contains("") || upper.width() != lower.width();
    boolean ownWillDo = distinct && (spans || Scale.of(own).isOfOdds());
    boolean upperHeads = own.isEmpty() || !upper.has(0) || DiceWords.begin(upper.first());
    List<String> headings = new ArrayList<>();
    String over = "";
    for (int i = 1; i < Math.max(lower.width(), upperHeads ? upper.width() : 0); i++) {
      over = upper.has(i) ? upper.cell(i) : over;
      headings.add(upperHeads && !ownWillDo ? (over + " " + lower.cell(i)).strip() : lower.cell(i));
    }
    String corner =
        DiceWords.begin(upper.first()) ? upper.first() + " " + lower.first() : lower.first();
    boolean rollsAcross =
        DiceWords.headRolls(over) && !DiceWords.begin(corner) && Ranges.areRolls(own);
    return lower.with(rollsAcross ? corner + " \\ " + over : corner.strip(), headings);
  }
}
