package dev.seafog.core.chart;

/** A map to play on. Immutable; threads may share it. */
public sealed interface Chart permits AreaChart, HexChart {
  /** Returns the chart's name. */
  String name();
}
