package dev.seafog.examples.svg;

import com.google.common.base.Ascii;
import dev.seafog.examples.bars.Bar;
import dev.seafog.examples.bars.Bars;
import java.util.stream.Stream;

/** Draws a labelled bar chart as SVG. Stateless. */
public final class SvgBars {
  private static final int MARGIN = 20;
  private static final int GAP = 8;
  private static final int ROW = 22;
  private static final int LONGEST_BAR = 380;
  private static final int LONGEST_LABEL = 48;
  private static final int LONGEST_TITLE = 100;

  /** A generous width for a character of 13-pixel text, whichever font the viewer has. */
  private static final double CHARACTER = 8.6;

  private static final String INK = "#1c2733";

  private SvgBars() {}

  /** Returns the picture. A long label is cut short, and shown whole on pointing at its bar. */
  public static String draw(Bars chart) {
    String title = Ascii.truncate(chart.title(), LONGEST_TITLE, "…");
    double axis = MARGIN + widest(chart.bars().stream().map(SvgBars::label)) + GAP;
    double width =
        MARGIN
            + Math.max(
                axis + LONGEST_BAR + GAP + widest(chart.bars().stream().map(SvgBars::figures)),
                MARGIN + Math.max(1.25 * widest(Stream.of(title)), widest(chart.notes().stream())));
    int top = MARGIN + ROW + GAP;
    int bottom = top + ROW * chart.bars().size();
    Svg picture =
        Svg.picture(width, bottom + ROW * chart.notes().size() + MARGIN + GAP, chart.title());
    picture.set("font-size", 13, "fill", INK);
    picture.add("rect", "width", "100%", "height", "100%", "fill", "white");
    picture
        .add("text", "x", MARGIN, "y", MARGIN + 14, "font-size", 16, "font-weight", "bold")
        .text(title);
    int y = top;
    for (Bar bar : chart.bars()) {
      double length = LONGEST_BAR * chart.length(bar);
      Svg row = picture.add("g").title(bar.label() + ": " + figures(bar));
      row.add("text", "x", axis - GAP, "y", y + 15, "text-anchor", "end").text(label(bar));
      row.add("rect", "x", axis, "y", y + 3, "width", length, "height", ROW - 6, "fill", "#1d4e89");
      row.add("text", "x", axis + length + GAP, "y", y + 15).text(figures(bar));
      y += ROW;
    }
    picture.add("line", "x1", axis, "y1", top, "x2", axis, "y2", bottom, "stroke", INK);
    for (String note : chart.notes()) {
      y += ROW;
      picture.add("text", "x", MARGIN, "y", y + 4).text(note);
    }
    return picture.toString();
  }

  private static String label(Bar bar) {
    return Ascii.truncate(bar.label(), LONGEST_LABEL, "…");
  }

  private static String figures(Bar bar) {
    return bar.percentage() + (bar.detail().isEmpty() ? "" : " (" + bar.detail() + ")");
  }

  /** Allows twice the width for the scripts of East Asia, and for emoji. */
  private static double widest(Stream<String> texts) {
    return CHARACTER
        * texts
            .mapToInt(text -> text.codePoints().map(c -> c >= 0x2E80 ? 2 : 1).sum())
            .max()
            .orElse(0);
  }
}
