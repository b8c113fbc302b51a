package dev.seafog.tables.text;

import dev.seafog.core.dice.Notation;
import dev.seafog.tables.internal.Ranges;
import dev.seafog.tables.internal.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a table on which one die gives the tens and another the units. */
final class DigitDice {
  private static final String SOURCE = "the first die read as tens and the second as units";
  private static final Pattern TWO_DICE = Pattern.compile("(?i)d\\d ?[\\\\/,x×] ?.*d\\d");

  private DigitDice() {}

  /** Returns whether the tens run down the side and the units across the top. */
  static boolean isGrid(Sheet sheet) {
    return areDigits(sheet.header().rest())
        && areDigits(sheet.column(0))
        && (TWO_DICE.matcher(sheet.header().first()).find() || named(sheet).isPresent());
  }

  /** Returns whether each die has a column, with each roll of the first covering several rows. */
  static boolean hasTwoColumns(Sheet sheet) {
    Line header = sheet.header();
    return header.width() > 2
        && DiceWords.headRolls(header.first())
        && DiceWords.headRolls(header.cell(1))
        && !Ranges.areRolls(sheet.column(0))
        && areDigits(sheet.column(0).stream().filter(cell -> !cell.isEmpty()).distinct().toList())
        && sheet.column(1).stream().allMatch(DigitDice::isDigit);
  }

  private static boolean areDigits(List<String> cells) {
    return Ranges.areRolls(cells) && cells.stream().allMatch(DigitDice::isDigit);
  }

  private static boolean isDigit(String cell) {
    return Ranges.isRoll(cell)
        && Ranges.cell(cell).stream().allMatch(s -> s.low() > 0 && s.high() < 10);
  }

  private static Optional<String> named(Sheet sheet) {
    return sheet.namedDie().map(Notation::toString).filter(die -> die.matches("d[2-9]{2}"));
  }

  static Sheet read(Sheet sheet) {
    Line header = sheet.header();
    boolean grid = isGrid(sheet);
    List<Line> rows = new ArrayList<>();
    List<Span> tens = List.of();
    for (Line row : sheet.rows()) {
      tens = row.has(0) ? row.spans() : tens;
      for (int i = 1; i < (grid ? Math.max(header.width(), row.width()) : 2); i++) {
        String totals = totals(tens, Ranges.cell(grid ? header.cell(i) : row.cell(i)));
        rows.add(row.with(totals, grid ? List.of(row.cell(i)) : row.from(2)));
      }
    }
    String die = "d" + sides(sheet.column(0)) + sides(grid ? header.rest() : sheet.column(1));
    header = header.with(named(sheet).orElse(die), grid ? List.of() : header.from(2));
    return new Sheet(sheet.caption(), header, rows, SOURCE);
  }

  private static int sides(List<String> rolls) {
    return Ranges.reach(rolls).orElseThrow().high();
  }

  private static String totals(List<Span> tens, List<Span> units) {
    return tens.stream()
        .flatMap(span -> IntStream.rangeClosed(span.low(), span.high()).boxed())
        .flatMap(ten -> units.stream().map(unit -> "" + ten + unit.low() + "-" + ten + unit.high()))
        .collect(Collectors.joining(", "));
  }
}
