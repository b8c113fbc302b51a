package dev.seafog.examples.terminal;

import com.google.common.base.Strings;
import dev.seafog.examples.bars.Bar;
import dev.seafog.examples.bars.Bars;
import java.util.function.Function;

/** Draws a bar chart in a terminal. Stateless. */
public final class TextBars {
  private static final int LONGEST_BAR = 30;
  private static final int WIDEST_LABEL = 32;
  private static final String EIGHTHS = " ▏▎▍▌▋▊▉";

  private TextBars() {}

  /** Writes the title, a line for each bar, and the notes. A long label has a line to itself. */
  public static void draw(Console console, Bars chart) {
    int labels = Math.min(WIDEST_LABEL, widest(chart, Bar::label));
    int percentages = widest(chart, Bar::percentage);
    int details = widest(chart, Bar::detail);
    console.paragraph("", chart.title());
    for (Bar bar : chart.bars()) {
      boolean fits = bar.label().length() <= labels;
      if (!fits) {
        console.paragraph("  ", bar.label());
      }
      String line =
          String.join(
              "  ",
              "",
              Strings.padEnd(fits ? bar.label() : "", labels, ' '),
              Strings.padStart(bar.percentage(), percentages, ' ')
                  + (details == 0 ? "" : "  " + Strings.padEnd(bar.detail(), details, ' ')),
              blocks(chart.length(bar)));
      console.line(line.stripTrailing());
    }
    chart.notes().forEach(note -> console.paragraph("", note));
  }

  private static String blocks(double length) {
    int eighths = (int) Math.round(length * LONGEST_BAR * 8);
    return "█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8);
  }

  private static int widest(Bars chart, Function<Bar, String> text) {
    return chart.bars().stream().map(text).mapToInt(String::length).max().orElse(0);
  }
}
