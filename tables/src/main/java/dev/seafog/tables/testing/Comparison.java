package dev.seafog.tables.testing;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A failure in the making: expected beside actual, with the rows that differ marked. */
final class Comparison {
  private static final int MOST_ROWS = 25;

  private record Line(String outcome, String expected, String actual, boolean wrong) {}

  private final String failure;
  private final List<Line> lines = new ArrayList<>();

  Comparison(String failure) {
    this.failure = failure;
  }

  Comparison row(@Nullable Object outcome, String expected, String actual, boolean wrong) {
    lines.add(
        new Line(Ascii.truncate(String.valueOf(outcome), 100, "..."), expected, actual, wrong));
    return this;
  }

  /** Fails if any row is wrong. Of a long list, shows only rows that are. */
  void check() {
    if (lines.stream().noneMatch(Line::wrong)) {
      return;
    }
    List<Line> shown = new ArrayList<>(List.of(new Line("outcome", "expected", "actual", false)));
    lines.stream()
        .filter(line -> line.wrong || lines.size() <= MOST_ROWS)
        .limit(MOST_ROWS)
        .forEach(shown::add);
    StringJoiner text = new StringJoiner("\n").add(failure);
    for (Line line : shown) {
      text.add(
          (line.wrong ? "> " : "  ")
              + padded(line, Line::outcome, shown)
              + padded(line, Line::expected, shown)
              + line.actual);
    }
    int hidden = lines.size() - (shown.size() - 1);
    if (hidden > 0) {
      text.add("  and " + Words.count(hidden, "more row"));
    }
    throw new AssertionError(text.toString());
  }

  private static String padded(Line line, Function<Line, String> column, List<Line> all) {
    int width = all.stream().map(column).mapToInt(String::length).max().orElseThrow();
    return Strings.padEnd(column.apply(line), width + 2, ' ');
  }
}
