package dev.seafog.ai.sevenseas.state;

import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.Side;
import dev.seafog.core.chart.Hex;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * An airbase on the chart.
 *
 * @param captured whether it is now an Axis airbase
 * @param garrison the Allied ground units
 * @param invaders the Axis ground units
 */
@RecordBuilder
public record Base(
    String place, Hex hex, boolean captured, int garrison, int invaders, Planes planes)
    implements BaseBuilder.With {
  /** Returns the id of the airbase at a place. */
  public static String id(String place) {
    return "airbase-" + place;
  }

  public String id() {
    return id(place);
  }

  /** Names the airbase at a place, to stand in a sentence. */
  public static String title(String place) {
    return "the airbase at " + place;
  }

  public Side side() {
    return captured ? Side.AXIS : Side.ALLIED;
  }
}
