package dev.seafog.tables.testing;

import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.RollRequest;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * Rolls that suit any die. Each is a height from the lowest face to the highest, so that lowering
 * one lowers its face, whatever the die, and leaves the other rolls alone.
 */
final class Luck implements ToIntFunction<RollRequest> {
  static final int HEIGHTS = 1_000_000;

  private final List<Integer> heights;
  private final long seed;
  private final Dice afterwards;
  private int used;

  Luck(List<Integer> heights, long seed) {
    this.heights = heights;
    this.seed = seed;
    this.afterwards = Dice.seeded(seed);
  }

  @Override
  public int applyAsInt(RollRequest request) {
    return used < heights.size()
        ? face(heights.get(used++), request.sides())
        : afterwards.roll(request.sides());
  }

  private static int face(int height, int sides) {
    return (int) ((long) height * sides / HEIGHTS) + 1;
  }

  /** Shows the rolls on two common dice, since it is not yet known which will be asked for. */
  @Override
  public String toString() {
    int end = heights.size();
    while (end > 1 && heights.get(end - 1) == 0) {
      end--;
    }
    String next = end < heights.size() ? "1s up to roll " + heights.size() + ", then " : "";
    return "dice that roll %s on a d6, or %s on a d20, then %sby seed %s"
        .formatted(faces(end, 6), faces(end, 20), next, seed);
  }

  private String faces(int count, int sides) {
    return heights.subList(0, count).stream()
        .map(height -> String.valueOf(face(height, sides)))
        .collect(Collectors.joining(" "));
  }
}
