package dev.seafog.ai.jutland.doctrines;

import com.google.common.base.Splitter;
import dev.seafog.ai.doctrine.Mix;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * The plans among which dice choose in hidden search, for each side. {@code MixesTest} writes the
 * two tables of weights. They are not resources, since a host's class loader may have none.
 */
record Mixes(Mix<RaidPlan> raids, Mix<WaitingPlan> watches) {
  private static final String RAIDS =
      """
      weight stretch stay lane
      104 1 1 1
      75 1 1 3
      84 1 1 5
      66 1 5 3
      19 2 5 3
      19 3 1 3
      23 3 1 5
      24 3 5 3
      27 4 1 1
      54 4 1 3
      56 4 1 5
      48 4 5 3
      22 5 5 3
      103 6 1 1
      91 6 1 3
      100 6 1 5
      83 6 5 3
      """;

  private static final String WATCHES =
      """
      weight first-heavy last-heavy last-scout offing
      62 20 35 60 3
      64 20 35 60 7
      60 20 35 80 3
      46 20 55 60 7
      59 20 75 40 3
      66 20 75 80 3
      35 20 75 80 7
      79 5 35 40 3
      67 5 35 60 3
      62 5 35 60 7
      55 5 35 80 3
      39 5 35 80 7
      73 5 55 40 3
      78 5 55 60 3
      61 5 55 80 3
      37 5 55 80 7
      56 5 75 40 3
      """;

  static final Mixes BUNDLED =
      new Mixes(
          read(RAIDS, row -> new RaidPlan(row[1], row[2], row[3])),
          read(WATCHES, row -> new WaitingPlan(row[1], row[2], row[3], row[4])));

  /**
   * The outline of a raid, which suits any chart; dice fill in the hour and the hexes. Stretches
   * and lanes count from 1, clockwise as the Germans see them: on the North Sea, from the south.
   *
   * @param stretch which part of the British coast to raid
   * @param stay the turns to spend there, if all goes well
   * @param lane which part of the open sea to cross on the way home
   */
  record RaidPlan(int stretch, int stay, int lane) {
    static final int STRETCHES = 7;
    static final int LANES = 5;
  }

  /** Reads a heading, and then rows of a weight and a plan's numbers. */
  private static <P> Mix<P> read(String table, Function<int[], P> plan) {
    Map<P, Integer> weights = new LinkedHashMap<>();
    table
        .lines()
        .skip(1)
        .map(line -> Splitter.on(' ').splitToStream(line).mapToInt(Integer::parseInt).toArray())
        .forEach(row -> weights.put(plan.apply(row), row[0]));
    return new Mix<>(weights);
  }
}
