package dev.seafog.ai.sevenseas;

import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;

/**
 * An airbase on the chart.
 *
 * @param captured whether it is now an Axis airbase
 * @param garrison the Allied ground units
 * @param invaders the Axis ground units
 */
record Base(String place, Hex hex, boolean captured, int garrison, int invaders, Planes planes) {
  /** Names the airbase at a place, to stand in a sentence. */
  static String title(String place) {
    return "the airbase at " + place;
  }

  String name() {
    return title(place);
  }

  Base with(int garrison, int invaders) {
    return new Base(place, hex, captured, Math.max(0, garrison), Math.max(0, invaders), planes);
  }

  Base without(Planes lost) {
    return new Base(place, hex, captured, garrison, invaders, planes.less(lost));
  }

  Base capturedWith(Planes flownIn) {
    return new Base(place, hex, true, 0, invaders, flownIn);
  }

  String describe() {
    return (captured
            ? "Axis airbase"
            : Words.count(garrison, "ground unit") + (invaders == 0 ? "" : " against " + invaders))
        + "; "
        + planes;
  }
}
