package dev.seafog.ai.format;

import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.HexChart;
import tools.jackson.databind.JsonNode;

/** The records that charts stand as in files. */
final class ChartFiles {
  private ChartFiles() {}

  static Chart bind(JsonNode node, Binder binder) {
    return binder.bind(node, HexChartFile.class).build();
  }

  static Record describe(Chart chart) {
    return HexChartFile.of((HexChart) chart);
  }
}
