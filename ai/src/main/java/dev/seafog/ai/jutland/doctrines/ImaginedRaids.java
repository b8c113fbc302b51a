package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.doctrine.Belief;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Some ways in which a raid may go on from a belief, and how well a move would cover each. */
final class ImaginedRaids {
  private static final int RAIDS = 32;
  private static final int HOURS = 36;

  /** What a chance to meet a raid is worth beside meeting it now. */
  private static final double LATER = 0.9;

  /** What each hour's wait does to that worth. */
  private static final double PATIENCE = 0.8;

  /**
   * The share of that worth that is in doubt with no hour to spare, and what each spare hour leaves
   * of the doubt.
   */
  private static final double DOUBT = 0.6;

  private static final double EASING = 0.5;

  /** What a scout gains by touching a raid now; staying with it counts for more. */
  private static final double GLIMPSE = 0.2;

  /** The cost of each hour by which a force is too late, which keeps it heading the right way. */
  private static final double TOO_LATE = 0.001;

  private static final double[] WAITED = powers(PATIENCE);
  private static final double[] EASED = powers(EASING);

  private final SeaGrid grid;

  /** Each raid's cell now and after each hour, as far as the last that the British could reach. */
  private final int[][] raids;

  ImaginedRaids(RaidModel model, Belief belief, Dice dice) {
    grid = model.grid;
    int[] starts = belief.sample(RAIDS, dice);
    raids = new int[RAIDS][];
    int[] cells = new int[HOURS];
    for (int i = 0; i < RAIDS; i++) {
      int length = 0;
      int state = starts[i];
      for (; length < HOURS && !model.isSafe(state); state = model.motion.next(state, dice)) {
        cells[length++] = model.cell(state);
      }
      raids[i] = Arrays.copyOf(cells, length);
    }
  }

  private static double[] powers(double base) {
    return IntStream.range(0, HOURS).mapToDouble(n -> StrictMath.pow(base, n)).toArray();
  }

  /** Returns how well a force would cover each raid, up to 1, if it moved to a hex this hour. */
  double[] cover(Unit unit, Hex move) {
    int from = grid.cell(unit.hex());
    int to = grid.cell(move);
    int[] hours = grid.hoursFrom(to);
    double[] cover = new double[RAIDS];
    for (int i = 0; i < RAIDS; i++) {
      int[] raid = raids[i];
      boolean now = false;
      for (int hour = 0; hour < Math.min(2, raid.length); hour++) {
        now |= raid[hour] == from || raid[hour] == to;
      }
      double later = prospect(raid, hours);
      cover[i] = unit.capital() ? (now ? 1 : later) : (now ? GLIMPSE : 0) + (1 - GLIMPSE) * later;
    }
    return cover;
  }

  /** Values the chance of meeting a raid later, by how soon and with how much time in hand. */
  private static double prospect(int[] raid, int[] hours) {
    if (raid.length < 2) {
      return 0;
    }
    int spare = spare(raid, hours);
    if (spare < 0) {
      return TOO_LATE * Math.max(spare, -HOURS);
    }
    // The gap closes by two hexes an hour at most, so half of it can be skipped.
    int hour = 1;
    for (int gap = hours[raid[1]] - 1; gap > 0; gap = hours[raid[hour]] - hour) {
      hour += gap > HOURS ? 1 : (gap + 1) / 2;
    }
    return LATER * WAITED[hour] * (1 - DOUBT * EASED[spare]);
  }

  /** Returns the hours in hand at the last place where a raid can be met. */
  private static int spare(int[] raid, int[] hours) {
    return raid.length - 1 - hours[raid[raid.length - 1]];
  }

  /** Returns the percentage of the raids that could be met from a hex. */
  long percentInReach(Hex hex) {
    int[] hours = grid.hoursFrom(grid.cell(hex));
    long met = Arrays.stream(raids).filter(r -> r.length > 0 && spare(r, hours) >= 0).count();
    return 100 * met / RAIDS;
  }
}
