package dev.seafog.examples.speed;

import dev.seafog.core.chart.Heading;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.Routes;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * The yardstick for {@link FleetTurns}: one voyage written for speed alone, with int arrays and the
 * published tables built in. From the same seed it sails the same track.
 */
final class IntLoop {
  private static final int[] ZONES = {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0};
  private static final int[] SIXTHS = {0, 0, 0, 0, 0, 0, 0, 5, 5, 5, 5, 1, 1, 1, 1, 4, 4, 2, 2, 3};
  private static final int AGROUND = -1;

  private final SplitMix64 bits;
  private final int[] neighbours;
  private final int[] desired;
  private final int start;
  private final int target;

  IntLoop(Voyage voyage, long seed) {
    List<Hex> hexes = voyage.chart.hexes();
    List<Heading> headings = voyage.chart.headings();
    Routes sea = voyage.chart.bySea();
    bits = new SplitMix64(seed);
    start = hexes.indexOf(voyage.start);
    target = hexes.indexOf(voyage.target);
    neighbours = new int[6 * hexes.size()];
    Arrays.setAll(
        neighbours,
        i -> sea.step(hexes.get(i / 6), headings.get(i % 6)).map(hexes::indexOf).orElse(AGROUND));
    desired = new int[hexes.size()];
    Arrays.setAll(
        desired,
        i -> sea.toward(voyage.target).heading(hexes.get(i)).map(headings::indexOf).orElse(0));
  }

  /** Returns the index of the hex where the fleet ends. */
  int sail() {
    int at = start;
    for (int turn = 0; turn < Voyage.TURNS && at != target; turn++) {
      int zones = ZONES[d20()];
      if (zones > 0) {
        int end;
        do {
          end = end(at, SIXTHS[d20()], zones);
        } while (end == AGROUND);
        at = end;
      }
    }
    return at;
  }

  private int end(int from, int sixths, int zones) {
    int held = (desired[from] + sixths) % 6;
    int at = from;
    for (int i = 0; i < zones && !(sixths == 0 && at == target); i++) {
      at = neighbours[6 * at + (sixths == 0 ? desired[at] : held)];
      if (at == AGROUND || (at == target && (sixths == 1 || sixths == 5))) {
        return AGROUND;
      }
    }
    return at;
  }

  /**
   * Counts from 0, and spares itself the check for the four words in a thousand million that are
   * unfair.
   */
  private int d20() {
    return (int) (((bits.next() >>> 32) * 20) >>> 32);
  }
}
