package dev.seafog.tables.text;

import com.google.common.collect.Lists;
import dev.seafog.core.Require;
import dev.seafog.tables.internal.Span;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stage 2 begins: finds where each grid of cells begins and ends, and joins wrapped lines. */
final class Grids {
  private static final int MAX_TABLES = 1000;
  static final Pattern FOOTNOTE =
      Pattern.compile("(?i)[*†#]|(?:(?:grand )?totals?|sum|notes?|source|page \\d+)\\b");
  private static final Pattern INSTRUCTION =
      Pattern.compile(
          "(?:Add|Subtract|Apply|Treat|Use|See|Re-?roll|If|When|All|Results?|Modif\\w+|DRMs?|Key)\\b.*(?:\\.|:.*)");
  private static final Pattern UNFINISHED =
      Pattern.compile("(?:[,;]|\\b(?:an?|the|of|from|to|in|at|by|for|with|and|or|on|its|their))$");

  private final List<Sheet> found = new ArrayList<>();
  private List<Line> above = new ArrayList<>();
  private List<Line> grid = new ArrayList<>();

  /** The lines since the grid's last. */
  private List<Line> between = new ArrayList<>();

  /** The totals of the grid's rows so far. */
  private @Nullable Span reach;

  private Grids() {}

  static List<Sheet> sheets(List<Line> lines) {
    Grids grids = new Grids();
    for (Line line : lines) {
      Line filled = grids.grid.isEmpty() && !line.has(0) ? line.keep(line::has) : line;
      if (filled.width() == 1 && !line.has(0) && !DiceWords.headRolls(filled.first())) {
        grids.between.add(Line.text(line.number(), line.kind(), filled.first()));
      } else if (line.width() > 1 || line.isRow()) {
        grids.add(line);
      } else {
        grids.between.add(line);
      }
    }
    grids.close(true);
    return grids.found;
  }

  private void add(Line line) {
    if (grid.size() == 1 && isTitle(last(), line)) {
      Line title = grid.remove(0);
      between.add(0, Line.text(title.number(), title.kind(), String.join(" ", title.cells())));
    }
    if (grid.isEmpty() || !carriesOn(line)) {
      close(false);
    } else if (reach == null) {
      between.stream().filter(text -> DiceWords.headRolls(text.first())).forEach(grid::add);
    } else if (!between.isEmpty()) {
      takeUp((int) between.stream().takeWhile(this::wraps).count());
      between.stream().filter(Line::mayBeMistypedRow).forEach(grid::add);
    }
    grid.add(line);
    between = new ArrayList<>();
    line.reach().ifPresent(span -> reach = reach == null ? span : reach.with(span));
  }

  private Line last() {
    return grid.get(grid.size() - 1);
  }

  /** Returns whether the only row so far was really a title, such as "1916 Weather". */
  private boolean isTitle(Line only, Line next) {
    return only.kind() == Kind.TYPED
        && !next.follows(only)
        && above.stream().noneMatch(line -> DiceWords.begin(line.first()))
        && (only.first().matches("1\\d{3}|20\\d\\d")
            || (only.first().matches("\\d+\\.?")
                && between.stream().anyMatch(line -> DiceWords.begin(line.first()))));
  }

  private boolean carriesOn(Line line) {
    if (between.isEmpty() && !line.spans().isEmpty()) {
      return true;
    }
    boolean blanks = between.stream().allMatch(text -> text.isBlank() && !text.isMarkup());
    if (DiceWords.headRolls(line.first())) {
      return between.isEmpty() && grid.size() == 1 && reach == null;
    } else if (between.isEmpty()) {
      return true;
    } else if (!line.isRow()) {
      return blanks && reach == null && line.width() == last().width();
    }
    return reach == null ? blanks || isUnderHeader() : rollsCarryOn(line, reach, blanks);
  }

  /** Returns whether the grid is a header, with only a subtitle or "Die:" under it. */
  private boolean isUnderHeader() {
    boolean headsRolls = DiceWords.headRollsOrWeights(grid.get(0).first());
    Predicate<Line> fits = text -> DiceWords.headRolls(text.first()) != headsRolls;
    return grid.size() < 3 && between.stream().allMatch(fits.and(text -> !text.isMarkup()));
  }

  private boolean rollsCarryOn(Line row, Span all, boolean blanks) {
    Span before = last().reach().orElse(all);
    Span own = row.reach().orElse(new Span(Span.OPEN_ABOVE, Span.OPEN_BELOW));
    boolean overlaps = own.low() <= all.high() && own.high() >= all.low();
    // A row that starts within the highest so far is an overlap, not a fresh start.
    boolean rises =
        overlaps
            && before.high() == all.high()
            && own.low() > Math.max(before.low(), all.low() + 2L);
    boolean follows = !overlaps && row.follows(last());
    if (blanks || ((follows || rises) && between.stream().allMatch(this::wraps))) {
      return !overlaps || rises;
    }
    boolean adjoins = between.stream().noneMatch(text -> text.isBlank() || text.isMarkup());
    return (follows || (adjoins && !overlaps))
        && between.stream().noneMatch(text -> DiceWords.startWithDice(text.first()));
  }

  /** Returns whether a line could be the rest of a result that ran over a page's margin. */
  private boolean wraps(Line line) {
    String header = above.isEmpty() ? "" : above.get(above.size() - 1).first();
    return (line.kind() == Kind.TYPED || line.kind() == Kind.TABS)
        && line.kind() == last().kind()
        && last().width() <= 2
        && !line.isBlank()
        && !line.mayBeMistypedRow()
        && !line.first().equalsIgnoreCase(header);
  }

  private void takeUp(int wrapped) {
    if (wrapped > 0) {
      String rest = String.join(" ", Lists.transform(between.subList(0, wrapped), Line::first));
      Line row = last().with(last().first(), List.of((last().cell(1) + " " + rest).strip()));
      grid.set(grid.size() - 1, row);
      between = between.subList(wrapped, between.size());
    }
  }

  /** Counts the lines that finish the last result, and are no note nor the next table's title. */
  private int tail(boolean atEnd) {
    int block = (int) between.stream().takeWhile(line -> !line.isBlank()).count();
    Stream<Line> after = between.stream().skip(block);
    boolean apart = atEnd || after.anyMatch(line -> line.has(0) && !DiceWords.begin(line.first()));
    String before = last().cell(1);
    int count = 0;
    for (; count < (apart ? block : Math.min(block, between.size() - 1)); count++) {
      String text = between.get(count).first();
      boolean note =
          FOOTNOTE.matcher(text).lookingAt()
              || DiceWords.begin(text)
              || (!before.contains(" ") && text.matches("\\S+ \\S+ .*\\."))
              || (INSTRUCTION.matcher(text).matches() && !before.endsWith("."));
      boolean continues =
          before.isEmpty() || text.matches("\\p{Ll}.*") || UNFINISHED.matcher(before).find();
      if (!wraps(between.get(count))
          || (!apart && DiceWords.startWithDice(text))
          || !(continues || (apart && !note))) {
        break;
      }
      before = text;
    }
    return count;
  }

  private void close(boolean atEnd) {
    if (!grid.isEmpty()) {
      takeUp(tail(atEnd));
      between.stream()
          .limit(atEnd ? between.size() : Math.max(0, between.size() - 1))
          .takeWhile(line -> !line.isBlank() && !FOOTNOTE.matcher(line.first()).lookingAt())
          .filter(Line::mayBeMistypedRow)
          .forEach(grid::add);
      for (Sheet sheet : Shapes.sheets(above, grid)) {
        if (!found.isEmpty() && sheet.continues(found.get(found.size() - 1))) {
          found.get(found.size() - 1).rows().addAll(sheet.rows());
        } else {
          found.add(sheet);
        }
        Require.that(found.size() <= MAX_TABLES, "A text may hold at most 1,000 tables.");
        above = new ArrayList<>();
      }
    }
    above = Caption.near(Stream.concat(above.stream(), between.stream()).toList());
    grid = new ArrayList<>();
    reach = null;
  }
}
