package dev.seafog.examples.terminal;

import com.google.common.base.Strings;
import dev.seafog.core.Require;
import dev.seafog.core.odds.Distribution;
import dev.seafog.examples.bars.Bar;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws each result's chance in every column of a table. Stateless. */
public final class TextGrid {
  private static final int MOST_RESULTS = 1000;
  private static final int WIDEST_LABEL = 32;

  private TextGrid() {}

  /** Writes the headings and a line for each result. A long result has a line to itself. */
  public static void draw(Console console, List<String> headings, List<Distribution<?>> odds) {
    List<Distribution<String>> columns = odds.stream().map(c -> c.map(Object::toString)).toList();
    List<String> results = columns.stream().flatMap(c -> c.outcomes().stream()).distinct().toList();
    Require.that(
        results.size() <= MOST_RESULTS,
        "A grid shows at most 1,000 results. Choose a column with --column.");
    int width =
        results.stream()
            .mapToInt(r -> label(r).length())
            .filter(length -> length <= WIDEST_LABEL)
            .max()
            .orElse(0);
    console.line(line(" ".repeat(width), headings, headings::get));
    for (String result : results) {
      boolean fits = label(result).length() <= width;
      if (!fits) {
        console.paragraph("  ", result);
      }
      console.line(
          line(
              Strings.padEnd(fits ? label(result) : "", width, ' '),
              headings,
              i -> {
                Bar bar = Bar.exact(result, columns.get(i).chance(result));
                return bar.share() == 0 ? "-" : bar.percentage();
              }));
    }
  }

  private static String label(String result) {
    return result.isEmpty() ? "(blank)" : result;
  }

  private static String line(String label, List<String> headings, IntFunction<String> cell) {
    return IntStream.range(0, headings.size())
        .mapToObj(i -> Strings.padStart(cell.apply(i), Math.max(7, headings.get(i).length()), ' '))
        .collect(Collectors.joining("  ", "  " + label + "  ", ""));
  }
}
