package dev.seafog.tables.text;

import com.google.common.collect.Iterables;
import dev.seafog.tables.internal.Ranges;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a table that gives each result a weight or a percentage, and no rolls. */
final class Weights {
  static final String SOURCE = "with a face for each unit of weight";
  private static final Pattern WEIGHT = Pattern.compile("(\\d{1,7}(?:[.,]\\d{1,4})?) ?%?");

  private Weights() {}

  /** Returns the table with rolls in place of its weights, or as it is if it has none. */
  static Sheet read(Sheet written) {
    int column = Iterables.indexOf(written.header().cells(), DiceWords::headWeights);
    if (column < 0 || !areChances(written, column)) {
      return written;
    }
    Sheet sheet = written.withFirst(column);
    int places =
        sheet.column(0).stream()
            .flatMap(cell -> weight(cell).stream())
            .mapToInt(BigDecimal::scale)
            .reduce(0, Math::max);
    List<Line> rows = new ArrayList<>();
    long total = 0;
    for (Line row : sheet.rows()) {
      long faces = weight(row.first()).map(w -> w.movePointRight(places).longValue()).orElse(-1L);
      if (faces < 0) {
        rows.add(new Line(row.number(), row.kind(), row.cells(), List.of()));
      } else if (faces > 0) {
        rows.add(row.with((total + 1) + "-" + (total + faces), row.from(1)));
        total += faces;
      }
    }
    // Each percentage may be half a unit out by rounding. If more is missing, there is no die.
    boolean percent = sheet.header().first().contains("%") || sheet.column(0).get(0).endsWith("%");
    boolean sound = !percent || Math.abs(total - 100 * Math.pow(10, places)) <= rows.size() / 2.0;
    Line header = sheet.header().with(sound ? withFaces(total) : "", sheet.header().rest());
    return new Sheet(sheet.caption(), header, rows, SOURCE);
  }

  /** Returns a die with so many faces, which "d66" would not be. */
  static String withFaces(long faces) {
    return faces == 66 ? "z66+1" : "d" + faces;
  }

  /** "Weight" among other figures, or beside prices, is what things weigh. */
  private static boolean areChances(Sheet sheet, int column) {
    Line header = sheet.header();
    boolean isWeight = header.cell(column).matches("(?i).*weight.*|wt");
    long figures = sheet.column(column).stream().flatMap(cell -> weight(cell).stream()).count();
    return (column == 0
            || (!Ranges.areRolls(sheet.column(0)) && (header.width() == 2 || !isWeight)))
        && !DieChoice.arePrices(List.of(header))
        && figures >= (isWeight && column == 0 ? 1 : sheet.rows().size());
  }

  private static Optional<BigDecimal> weight(String cell) {
    return Optional.of(WEIGHT.matcher(Ranges.plain(cell)))
        .filter(Matcher::matches)
        .map(weight -> new BigDecimal(weight.group(1).replace(',', '.')).stripTrailingZeros());
  }
}
