package dev.seafog.ai.jutland;

import dev.seafog.core.Require;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Optional;

/**
 * Where one force went in one turn. Immutable.
 *
 * @param force the caller's name for it
 * @param craft what it is made of
 * @param hexes where it began, then each hex that it entered; one hex if it stayed
 */
public record Track(String force, Craft craft, List<Hex> hexes) {
  /** Copies the hexes, of which there must be at least one. */
  public Track {
    hexes = List.copyOf(hexes);
    Require.that(!hexes.isEmpty(), "The track of %s has no hex.", force);
  }

  /** Returns where the force began the turn. */
  public Hex start() {
    return hexes.get(0);
  }

  /** Returns where the force ended the turn. */
  public Hex end() {
    return hexes.get(hexes.size() - 1);
  }

  /** Returns, as a sentence, why the force could not have made this track in a turn, if so. */
  public Optional<String> fault(HexChart chart, int turn) {
    if (hexes.size() - 1 > craft.speed(turn)) {
      return Optional.of(
          "%s moves %d, but may move at most %d on turn %d."
              .formatted(force, hexes.size() - 1, craft.speed(turn), turn));
    }
    if (craft != Craft.ZEPPELIN && !chart.isSea(start())) {
      return Optional.of(force + " is on land at " + start() + ".");
    }
    for (int i = 1; i < hexes.size(); i++) {
      if (!craft.routes(chart).neighbours(hexes.get(i - 1)).contains(hexes.get(i))) {
        return Optional.of(
            "%s cannot go from %s to %s in one step."
                .formatted(force, hexes.get(i - 1), hexes.get(i)));
      }
    }
    return Optional.empty();
  }
}
