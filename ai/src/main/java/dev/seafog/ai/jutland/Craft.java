package dev.seafog.ai.jutland;

import dev.seafog.core.Words;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Routes;

/** What a force is made of, which settles how fast it goes. A turn is an hour. Immutable. */
public enum Craft {
  /** Surface ships: one hex an hour. */
  SHIPS,
  /** A submarine: one hex in two hours, which it makes on even turns. */
  SUBMARINE,
  /** A Zeppelin: two hexes an hour, over sea or land. */
  ZEPPELIN;

  /** Returns the most hexes that it may enter in a turn, counted from 1. */
  public int speed(int turn) {
    return switch (this) {
      case SHIPS -> 1;
      case SUBMARINE -> turn % 2 == 0 ? 1 : 0;
      case ZEPPELIN -> 2;
    };
  }

  /** Returns the ways that it can go on a chart. */
  public Routes routes(HexChart chart) {
    return this == ZEPPELIN ? chart.byAir() : chart.bySea();
  }

  /** Returns, for example, {@code zeppelin}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
