package dev.seafog.tables.text;

import com.google.common.collect.Iterables;
import dev.seafog.tables.internal.Ranges;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a table that gives each result a weight or a percentage, and no rolls. */
final class Weights {
  private static final String SOURCE = "with a face for each unit of weight";
  private static final Pattern WEIGHT =
      Pattern.compile("(\\d{1,7}(?:[.,]\\d{1,4})?(?:[eE][-+]?0?[0-3])?) ?%?");

  private Weights() {}

  /** Returns the table with its weights first, or as it is if it has none. */
  static Sheet find(Sheet sheet) {
    Line header = sheet.header();
    int column = Iterables.indexOf(header.cells(), DiceWords::headWeights);
    if (column < 0 || DieChoice.arePrices(List.of(header))) {
      return sheet;
    }
    // "Weight" among other columns is what things weigh, unless those are results.
    boolean mayBeMass =
        header.cell(column).matches("(?i).*weight.*|wt")
            && !header.first().matches("(?i)(?:result|outcome|event|encounter)s?");
    boolean found =
        (column == 0 || !(Ranges.areRolls(sheet.column(0)) || (mayBeMass && header.width() > 2)))
            && ((mayBeMass && column == 0)
                ? sheet.column(column).stream().anyMatch(Weights::isWeight)
                : sheet.column(column).stream().allMatch(Weights::isWeight));
    Sheet first = found ? sheet.withFirst(column) : sheet;
    return new Sheet(first.caption(), first.header(), first.rows(), found ? SOURCE : "");
  }

  /** Returns the table with a die and its rolls in place of any weights. */
  static Sheet toRolls(Sheet sheet) {
    if (!sheet.source().equals(SOURCE)) {
      return sheet;
    }
    Line header = sheet.header();
    List<BigDecimal> weights = sheet.rows().stream().map(Weights::weight).toList();
    int places = weights.stream().mapToInt(BigDecimal::scale).reduce(0, Math::max);
    List<Line> rows = new ArrayList<>();
    long total = 0;
    for (int i = 0; i < weights.size() && total < Integer.MAX_VALUE; i++) {
      Line row = sheet.rows().get(i);
      long faces = weights.get(i).movePointRight(places).longValue();
      if (faces > 0) {
        rows.add(row.with((total + 1) + "-" + (total + faces), row.from(1)));
      }
      total += faces;
    }
    // Each percentage may be half a unit out by rounding.
    boolean percent = header.first().contains("%") || sheet.column(0).get(0).endsWith("%");
    if (header.rest().contains(header.first())) {
      throw header.refusal("Put all the weights in one column.");
    } else if (percent && Math.abs(total - 100 * Math.pow(10, places)) > rows.size() / 2.0) {
      throw header.refusal("The percentages do not add up to 100.");
    } else if (rows.isEmpty()) {
      throw header.refusal("Every weight is 0.");
    }
    return new Sheet(sheet.caption(), header.with(withFaces(total), header.rest()), rows, SOURCE);
  }

  /** Returns a die with so many faces, which "d66" would not be. */
  static String withFaces(long faces) {
    return faces == 66 ? "z66+1" : "d" + faces;
  }

  private static boolean isWeight(String cell) {
    return WEIGHT.matcher(Ranges.plain(cell)).matches();
  }

  private static BigDecimal weight(Line row) {
    Matcher weight = WEIGHT.matcher(Ranges.plain(row.first()));
    if (!weight.matches()) {
      throw row.refusal("%s is not a weight. Give a number such as 3, 0.5 or 25%.", row.name());
    }
    return new BigDecimal(weight.group(1).replace(',', '.')).stripTrailingZeros();
  }
}
