package dev.seafog.ai.gwas;

import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.stream.Stream;

/**
 * A side's forces before set-up, when it may divide its ships, plot its fleets and list its mine
 * sites (G2, G6, G7). Immutable.
 *
 * @param navy the side as the scenario gives it
 * @param idsInUse the numbers of every unit of either side
 */
public record Muster(HexChart chart, Navy navy, List<String> idsInUse) {
  /** Copies the list. */
  public Muster {
    idsInUse = List.copyOf(idsInUse);
  }

  /** Returns the side as the scenario lists it, and then as each of its plans would plot it. */
  public List<Navy> choices() {
    return Stream.concat(Stream.of(navy), navy.plans().stream().map(navy::following)).toList();
  }
}
