package dev.seafog.ai.jutland.doctrines;

import com.google.common.base.Suppliers;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.core.chart.Approach;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Routes;
import java.util.List;
import java.util.function.Supplier;

/** The sea hexes numbered from 0, with British sailing times in arrays, for thinking quickly. */
final class SeaGrid {
  private final HexChart chart;
  private final List<Hex> hexes;
  private final int[] numbers;
  private final boolean[] mined;
  private final List<Supplier<int[]>> hours;

  SeaGrid(Theatre theatre) {
    chart = theatre.chart();
    hexes = chart.hexes().stream().filter(chart::isSea).toList();
    numbers = new int[chart.columns() * chart.rows()];
    mined = new boolean[hexes.size()];
    for (int cell = 0; cell < hexes.size(); cell++) {
      mined[cell] = theatre.isMined(hexes.get(cell));
      numbers[place(hexes.get(cell))] = cell;
    }
    Routes routes = theatre.routes(Side.BRITISH, Craft.SHIPS);
    hours =
        hexes.stream()
            .<Supplier<int[]>>map(hex -> Suppliers.memoize(() -> hours(routes.toward(hex))))
            .toList();
  }

  private int place(Hex hex) {
    return (hex.row() - 1) * chart.columns() + hex.column() - 1;
  }

  int size() {
    return hexes.size();
  }

  int cell(Hex seaHex) {
    return numbers[place(seaHex)];
  }

  boolean isMined(int cell) {
    return mined[cell];
  }

  Hex hex(int cell) {
    return hexes.get(cell);
  }

  /** Returns the hours that British ships need from a cell to each other. Do not change it. */
  int[] hoursFrom(int cell) {
    return hours.get(cell).get();
  }

  /** Returns each cell's distance along an approach. */
  int[] hours(Approach approach) {
    return hexes.stream().mapToInt(hex -> approach.distance(hex).orElse(Theatre.NO_WAY)).toArray();
  }
}
