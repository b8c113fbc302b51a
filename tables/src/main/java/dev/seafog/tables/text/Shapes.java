package dev.seafog.tables.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Scale;
import dev.seafog.tables.text.Line.Kind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Stage 2: makes rows of a grid, whatever its shape, each with its rolls and then its results. */
final class Shapes {
  private static final Pattern FROM_TO =
      Pattern.compile(
          "(?i)(.{0,20}?) ?\\b(?:from|min|minimum|low)\\|.{0,20}\\b(?:to|max|maximum|high)");
  private static final Pattern COLUMN_WORD =
      Pattern.compile("(?i)odds|ratio|strength|factors|firepower|diff|attack");

  private Shapes() {}

  /**
   * Returns the tables in a grid: none if it has no rolls, and several if they are side by side.
   */
  static List<Sheet> sheets(List<Line> above, List<Line> grid) {
    Sheet sheet =
        grid.get(0).kind() == Kind.TYPED
            ? Spacing.sheet(above, grid)
            : Headers.sheet(new Caption(above), grid);
    if (sheet.rows().isEmpty()) {
      return List.of();
    }
    Sheet upright = upright(sheet);
    return upright.rows().stream().anyMatch(Line::isRow) ? Halves.unfold(upright) : List.of();
  }

  private static Sheet upright(Sheet sheet) {
    Line header = sheet.header();
    int rolls = Iterables.indexOf(header.cells(), DiceWords::headRolls);
    Matcher ends = FROM_TO.matcher(header.first() + "|" + header.cell(1));
    if (ends.matches()) {
      return sheet.map(
          line ->
              line.with(
                  line.equals(header) ? ends.group(1) + " roll" : fromTo(line), line.from(2)));
    } else if (DigitDice.isGrid(sheet) || DigitDice.hasTwoColumns(sheet)) {
      return DigitDice.read(sheet);
    } else if (Ranges.areRolls(header.rest()) && runAcross(sheet)) {
      return turned(sheet);
    } else if (rolls > 0 && holdsRolls(sheet, rolls) && !Halves.isFolded(sheet)) {
      return sheet.withFirst(rolls);
    }
    return rolls < 0 ? Weights.read(sheet) : sheet;
  }

  private static String fromTo(Line row) {
    return row.cell(1).isEmpty() ? row.first() : row.first() + " to " + row.cell(1);
  }

  /** Returns whether a later column has the rolls, and not results such as a number of dice. */
  private static boolean holdsRolls(Sheet sheet, int column) {
    Line top = sheet.rows().get(0);
    return top.with(top.cell(column), List.of(Sheet.RESULT)).isRow()
        && (!Ranges.areRolls(sheet.column(0)) || Ranges.areRolls(sheet.column(column)));
  }

  /** Returns whether numbers across the top are the rolls, and not the headings of columns. */
  private static boolean runAcross(Sheet sheet) {
    String corner = sheet.header().first();
    List<String> side = sheet.column(0);
    if (side.size() > TableText.MAX_COLUMNS) {
      return false;
    } else if (Scale.of(side).isOfOdds()
        || side.stream().allMatch(cell -> cell.contains(":") && Scale.mayBeOdds(cell))) {
      return true;
    } else if (side.stream().noneMatch(cell -> Ranges.isRoll(cell) || Dates.isDate(cell))) {
      return DiceWords.nameARoll(corner)
          || (!sheet.mentions().isEmpty()
              && (sheet.header().width() > 3
                  || DieChoice.areExactlyRolled(sheet, sheet.header().rest())));
    } else if (corner.isEmpty() || DiceWords.nameARoll(corner)) {
      // A corner such as "Guns \ Die" heads the side and then the top.
      List<String> heads = Splitter.on(CharMatcher.anyOf("\\/")).limit(2).splitToList(corner);
      boolean tooFewForADie = Ranges.reach(side).filter(span -> span.high() < 4).isPresent();
      return (heads.size() == 2 && !DiceWords.nameARoll(heads.get(0)))
          || (tooFewForADie
              && sheet.header().width() > 6
              && DieChoice.areExactlyRolled(sheet, sheet.header().rest()));
    }
    return DieChoice.areExactlyRolled(sheet, sheet.header().rest())
        && (COLUMN_WORD.matcher(corner).find() || !DieChoice.areExactlyRolled(sheet, side));
  }

  private static Sheet turned(Sheet sheet) {
    Line header = sheet.header();
    int width = sheet.rows().stream().mapToInt(Line::width).reduce(header.width(), Math::max);
    List<Line> rows =
        IntStream.range(1, width)
            .mapToObj(
                i ->
                    header.with(
                        header.cell(i),
                        sheet.rows().stream()
                            .flatMap(row -> row.from(i).stream().limit(1))
                            .toList()))
            .toList();
    String corner = DiceWords.nameARoll(header.first()) ? header.first() : "";
    return new Sheet(sheet.caption(), header.with(corner, sheet.column(0)), rows, "");
  }
}
