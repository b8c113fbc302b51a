package dev.seafog.ai.jutland.state;

import dev.seafog.core.chart.Hex;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * What the raider remembers in hidden search.
 *
 * @param hour the turn on which it begins to raise steam
 * @param marks the hexes that it steers for on the way out, the last on the coast; none until dice
 *     have chosen its plan
 * @param stay the turns that it means to spend off the coast
 * @param shown the turns that it has spent there
 * @param lane the part of the open sea by which it means to go home, from 1
 * @param wayHome the hex that it steers for, once it has turned for home
 */
@RecordBuilder
public record RaiderMemory(
    int hour,
    List<Hex> marks,
    int stay,
    int shown,
    int lane,
    Optional<Hex> wayHome,
    Threats threats)
    implements RaiderMemoryBuilder.With {
  public static final RaiderMemory NONE =
      new RaiderMemory(0, List.of(), 0, 0, 0, Optional.empty(), Threats.NONE);

  public RaiderMemory {
    marks = List.copyOf(marks);
  }

  public Hex target() {
    return marks.get(marks.size() - 1);
  }
}
