package dev.seafog.tables.text;

import com.google.common.collect.Iterables;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Scale;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Stage 2: makes rows of a grid, whatever its shape, each with its rolls and then its results. */
final class Shapes {
  private static final Pattern FROM_TO =
      Pattern.compile(
          "(?i)(.{0,20}?) ?\\b(?:from|min|minimum|low)\\|.{0,20}\\b(?:to|max|maximum|high)");
  private static final Pattern COLUMN_WORD =
      Pattern.compile("(?i)odds|ratio|strength|factors|firepower|diff|attack");

  private Shapes() {}

  /** Returns the tables in a grid: none if it has no rolls, and several if side by side. */
  static List<Sheet> sheets(List<Line> above, List<Line> grid) {
    boolean typed = grid.get(0).kind() == Kind.TYPED;
    Sheet sheet = typed ? Spacing.sheet(above, grid) : Headers.sheet(new Caption(above), grid);
    Sheet upright = sheet.rows().isEmpty() ? sheet : upright(sheet);
    if (upright.rows().stream().noneMatch(Line::isRow)) {
      return List.of();
    }
    boolean folded = upright.source().isEmpty() && Halves.isFolded(upright);
    return folded ? Halves.unfold(upright) : List.of(upright);
  }

  private static Sheet upright(Sheet sheet) {
    Line header = sheet.header();
    int rolls = Iterables.indexOf(header.cells(), DiceWords::headRolls);
    Matcher ends = FROM_TO.matcher(header.first() + "|" + header.cell(1));
    if (ends.matches()) {
      Sheet joined = sheet.map(Shapes::fromTo);
      return joined.with(header.with(ends.group(1) + " roll", header.from(2)), joined.rows());
    } else if (DigitDice.isGrid(sheet) || DigitDice.hasTwoColumns(sheet)) {
      return DigitDice.read(sheet);
    } else if (Ranges.areRolls(header.rest()) && runAcross(sheet)) {
      return turned(sheet);
    } else if (rolls > 0 && holdsRolls(sheet, rolls) && !Halves.isFolded(sheet)) {
      return sheet.withFirst(rolls);
    }
    return rolls < 0 ? Weights.find(sheet) : sheet;
  }

  private static Line fromTo(Line row) {
    return row.with(row.first() + (row.has(1) ? " to " + row.cell(1) : ""), row.from(2));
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
    boolean topIsDie = DieChoice.areExactlyRolled(sheet, sheet.header().rest());
    if (side.size() > TableText.MAX_COLUMNS) {
      return false;
    } else if (Scale.of(side).isOfOdds()
        || side.stream().allMatch(cell -> cell.contains(":") && Scale.mayBeOdds(cell))) {
      return true;
    } else if (side.stream().noneMatch(cell -> Ranges.isRoll(cell) || Dates.isDate(cell))) {
      return DiceWords.nameARoll(corner)
          || (!sheet.mentions().isEmpty() && (topIsDie || sheet.header().width() > 3));
    } else if (corner.isEmpty() || DiceWords.nameARoll(corner)) {
      // A corner such as "Guns \ Die" heads the side and then the top.
      String ofSide = corner.replaceFirst("[\\\\/].*", "");
      boolean tooFewForADie = Ranges.reach(side).filter(span -> span.high() < 4).isPresent();
      return !(corner.isEmpty() || DiceWords.nameARoll(ofSide))
          || (topIsDie && tooFewForADie && sheet.header().width() > 6);
    }
    return topIsDie
        && (COLUMN_WORD.matcher(corner).find() || !DieChoice.areExactlyRolled(sheet, side));
  }

  private static Sheet turned(Sheet sheet) {
    Line header = sheet.header();
    int width = sheet.rows().stream().mapToInt(Line::width).reduce(header.width(), Math::max);
    List<Line> rows = new ArrayList<>();
    for (int i = 1; i < width; i++) {
      int at = i;
      Stream<Line> reaching = sheet.rows().stream().filter(row -> at < row.cells().size());
      rows.add(header.with(header.cell(at), reaching.map(row -> row.cell(at)).toList()));
    }
    String corner = DiceWords.nameARoll(header.first()) ? header.first() : "";
    return sheet.with(header.with(corner, sheet.column(0)), rows);
  }
}
