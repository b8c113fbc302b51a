package dev.seafog.ai.format;

import dev.seafog.core.Words;
import dev.seafog.core.chart.AreaChart;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.HexChart;
import tools.jackson.databind.JsonNode;

/** The records that charts stand as in files. A chart with {@code areas} is an area chart. */
final class ChartFiles {
  private ChartFiles() {}

  static Chart bind(JsonNode node, Binder binder) {
    // "area" is the likeliest slip, and is best refused in the terms of an area chart.
    boolean hasAreas =
        node.propertyNames().stream().anyMatch(key -> Words.key(key).matches("areas?"));
    return hasAreas
        ? binder.bind(node, AreaChartFile.class).build()
        : binder.bind(node, HexChartFile.class).build();
  }

  static Record describe(Chart chart) {
    return chart instanceof AreaChart areas
        ? AreaChartFile.of(areas)
        : HexChartFile.of((HexChart) chart);
  }
}
