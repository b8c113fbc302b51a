package dev.seafog.tables.text;

import com.google.common.collect.Lists;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import dev.seafog.tables.text.Line.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table that is folded into parts side by side, each with a column of rolls. */
final class Halves {
  private static final int WIDEST = 200;
  private static final int MOST_PARTS = 25;
  private static final Pattern BEFORE_NUMBER = Pattern.compile("\\t|(?<![,;]) (?=\\d\\S*+\\s)");

  /** A row in two, and whether more than a single space stood between its parts. */
  private record Cut(Line left, Line right, boolean wide) {}

  private Halves() {}

  /** "1 Ajax 5 Echo" is plainly folded, but "1 lose 5 men" and "1, 10, 5, 40" may not be. */
  static boolean isFolded(Sheet sheet) {
    List<Cut> cuts = cuts(sheet);
    if (2 * cuts.size() <= sheet.rows().size()) {
      return false;
    }
    Line right = cuts.get(0).right();
    return sheet.header().has(cuts.get(0).left().cells().size())
        || (cuts.get(0).wide() ? !Ranges.isRoll(right.cell(1)) : isCapitalised(right));
  }

  /** Unfolds a doubtful table if its die needs the other half. With no die, it is refused. */
  static Sheet byDie(Sheet sheet, Supplier<Optional<Notation>> named) {
    List<Cut> cuts = sheet.source().isEmpty() ? cuts(sheet) : List.of();
    if (2 * cuts.size() < sheet.rows().size()) {
      return sheet;
    }
    Line right = cuts.get(0).right();
    Optional<Notation> die = named.get();
    boolean sentence =
        !cuts.get(0).wide()
            && isCapitalised(cuts.get(0).left())
            && right.cell(1).matches("\\p{Ll}.*");
    if (die.isEmpty() && !sentence) {
      throw right.refusal(
          "%s may be a roll, if the table is in halves side by side, or part of a result. Name the die in the title, as in \"Weather (d6)\".",
          right.name());
    }
    return die.isPresent() && die.get().max() >= low(right) ? unfold(sheet).get(0) : sheet;
  }

  /** Puts the parts one below the other. One whose rolls start afresh is a table of its own. */
  static List<Sheet> unfold(Sheet sheet) {
    List<Sheet> tables = new ArrayList<>();
    int lowest = low(sheet.rows().get(0));
    Sheet rest = sheet;
    for (int parts = 1; !rest.rows().isEmpty(); parts++) {
      List<Cut> cuts = parts < MOST_PARTS ? cuts(rest) : List.of();
      int at = cuts.isEmpty() ? Integer.MAX_VALUE : cuts.get(0).left().cells().size();
      Sheet part = rest.with(rest.header().keep(i -> i < at), Lists.transform(cuts, Cut::left));
      part.rows().addAll(rest.rows().subList(cuts.size(), rest.rows().size()));
      rest = rest.with(rest.header().keep(i -> i >= at), Lists.transform(cuts, Cut::right));
      part.rows().removeIf(Line::isBlank);
      rest.rows().removeIf(Line::isBlank);
      part = part.rows().get(0).width() == 2 ? part.split("") : part;
      boolean sameDie =
          sheet.header().first().contains(DiceWords.find(part.header().first()).orElse(""));
      if (parts > 1 && sameDie && (part.header().isBlank() || low(part.rows().get(0)) > lowest)) {
        tables.get(tables.size() - 1).rows().addAll(part.rows());
      } else {
        tables.add(part);
      }
    }
    // After a 1, a 0 is a 10.
    ToIntFunction<Line> order = row -> lowest == 1 && low(row) == 0 ? Span.OPEN_ABOVE : low(row);
    tables.forEach(table -> table.rows().sort(Comparator.comparingInt(order)));
    return tables;
  }

  /** Cuts off the first part: at the next column that is headed as rolls, or where they go on. */
  private static List<Cut> cuts(Sheet sheet) {
    List<Line> rows = sheet.rows();
    List<Cut> cuts = new ArrayList<>();
    for (int at = 2; at < Math.min(rows.get(0).width() - 1, WIDEST); at++) {
      if (holdsRolls(sheet, at)) {
        int column = at;
        return rows.stream().map(row -> cut(row, column)).toList();
      }
    }
    boolean across = rows.size() > 1 && !rows.get(1).follows(rows.get(0));
    Line before = rows.get(rows.size() - 1);
    for (Line row : rows) {
      Cut cut = next(row, across ? row : before, cuts.isEmpty());
      String heading = cut == null ? "" : sheet.header().cell(cut.left().cells().size());
      if (cut == null || !(heading.isEmpty() || DiceWords.begin(heading))) {
        break;
      }
      cuts.add(cut);
      before = cut.right();
    }
    return cuts;
  }

  /** A column of results may be headed "2 dice", or "Roll" if it gives target numbers. */
  private static boolean holdsRolls(Sheet sheet, int column) {
    String heading = sheet.header().cell(column);
    Line top = sheet.rows().get(0);
    if (heading.isEmpty() || top.spans().isEmpty() || !Ranges.isRoll(top.cell(column))) {
      return false;
    }
    List<String> cells = sheet.column(column).stream().filter(c -> !c.isEmpty()).limit(2).toList();
    return (cells.size() == 1 || Ranges.areRolls(cells))
        && (heading.equals("#")
            || heading.equalsIgnoreCase(sheet.header().first())
            || (DiceWords.headRolls(heading) && !DiceWords.areCounted(heading)));
  }

  /**
   * Cuts a row at the next roll. Below the top row any higher will do, so that a gap is refused.
   */
  private static @Nullable Cut next(Line row, Line before, boolean top) {
    Cut higher = null;
    for (Cut cut : everyCut(row)) {
      Line right = cut.right();
      boolean rises = !right.spans().isEmpty() && low(right) > low(before);
      if (right.width() > 1
          && right.follows(before)
          && (rises || (low(right) == 0 && low(before) > 1))) {
        return cut;
      }
      higher = higher == null && rises && right.width() > 1 && !top ? cut : higher;
    }
    return higher;
  }

  private static List<Cut> everyCut(Line row) {
    List<Cut> cuts = new ArrayList<>();
    for (int at = 2; at < Math.min(row.width() - 1, WIDEST); at++) {
      cuts.add(cut(row, at));
    }
    String rest = row.kind() == Kind.TYPED && row.width() == 2 ? row.cell(1) : "";
    for (Matcher gap = BEFORE_NUMBER.matcher(rest); cuts.size() < WIDEST && gap.find(); ) {
      Line left = row.with(row.first(), List.of(rest.substring(0, gap.start())));
      Line right = TypedText.line(row.number(), rest.substring(gap.end()));
      cuts.add(new Cut(left, right, gap.group().equals("\t")));
    }
    return cuts;
  }

  private static Cut cut(Line row, int at) {
    return new Cut(row.keep(i -> i < at), row.keep(i -> i >= at), true);
  }

  private static boolean isCapitalised(Line row) {
    return row.has(1) && Character.isUpperCase(row.cell(1).charAt(0));
  }

  private static int low(Line row) {
    return row.spans().isEmpty() ? Integer.MAX_VALUE : row.spans().get(0).low();
  }
}
