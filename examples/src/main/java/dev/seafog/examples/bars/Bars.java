package dev.seafog.examples.bars;

import java.util.List;

/**
 * A bar chart's content. Immutable.
 *
 * @param title what it is a chart of
 * @param bars from the top down
 * @param notes sentences to go under it
 */
public record Bars(String title, List<Bar> bars, List<String> notes) {
  /** Copies the lists. */
  public Bars {
    bars = List.copyOf(bars);
    notes = List.copyOf(notes);
  }

  /** Returns a bar's length as a part of the longest's. */
  public double length(Bar bar) {
    return bar.share() == 0
        ? 0
        : bar.share() / bars.stream().mapToDouble(Bar::share).max().orElse(1);
  }
}
