package dev.seafog.tables;

import dev.seafog.core.Words;
import dev.seafog.core.dice.Notation;
import java.util.ArrayList;
import java.util.List;

/** Finds every total that a table's rows miss, and every one that they claim twice. */
final class Coverage {
  private Coverage() {}

  /** Returns a sentence for each fault in rows that are sorted by their lowest total. */
  static List<String> faults(Notation die, List<? extends Row<?>> rows) {
    List<String> faults = new ArrayList<>();
    Row<?> furthest = rows.get(0);
    if (furthest.low() > die.min()) {
      gap(die, die.min(), furthest.low() - 1, faults);
    }
    for (Row<?> row : rows.subList(1, rows.size())) {
      if (row.low() <= furthest.high()) {
        faults.add(
            "Overlap at %s: both %s and %s."
                .formatted(
                    Row.range(row.low(), Math.min(row.high(), furthest.high())),
                    Words.quote(furthest.toString()),
                    Words.quote(row.toString())));
      } else {
        gap(die, furthest.high() + 1, row.low() - 1, faults);
      }
      furthest = row.high() > furthest.high() ? row : furthest;
    }
    if (furthest.high() < die.max()) {
      gap(die, furthest.high() + 1, die.max(), faults);
    }
    return faults;
  }

  /** Totals past the die's ends count, since a modifier reaches them; those a d66 skips do not. */
  private static void gap(Notation die, int low, int high, List<String> faults) {
    if (low <= high && (die.canRoll(low, high) || low > die.max() || high < die.min())) {
      faults.add("Gap: no row for " + Row.range(low, high) + ".");
    }
  }
}
