package dev.seafog.ai.jutland.state;

import dev.seafog.ai.doctrine.Belief;
import dev.seafog.core.Require;
import dev.seafog.core.chart.Hex;
import java.util.List;

/**
 * A {@link Belief} as it is remembered and saved: by stages and hexes, which stay the same when the
 * model of a raid is retuned and numbers its states anew.
 *
 * @param courses those that the raid may be on; none while it is in port
 */
public record Whereabouts(List<OnLeg> courses) {
  public static final Whereabouts IN_PORT = new Whereabouts(List.of());

  /** The stages of a raid. */
  public enum Stage {
    TO_SEA,
    LURKING,
    OUTWARD,
    ON_COAST,
    HOMEWARD,
    TO_PORT,
    ROUNDABOUT,
    KEEPING_LEFT,
    KEEPING_RIGHT
  }

  /**
   * Where the raid may be on one leg.
   *
   * @param toward a hex that the leg ends in
   * @param weights the chance of each of the hexes, in millionths
   */
  public record OnLeg(Stage stage, Hex toward, List<Hex> hexes, List<Integer> weights) {
    public OnLeg {
      Require.that(hexes.size() == weights.size(), "Each hex needs a weight.");
    }
  }
}
