package dev.seafog.ai.jutland;

import dev.seafog.ai.prompt.Objection;
import dev.seafog.core.Require;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Optional;

/**
 * Where one force went in one turn. Immutable.
 *
 * @param force the caller's name for it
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
    int steps = hexes.size() - 1;
    String tooFar = "%s moves %s, but may move at most %s on turn %s.";
    boolean afloat = craft == Craft.ZEPPELIN || chart.isSea(start());
    return Objection.unless(
            steps <= craft.speed(turn), tooFar, force, steps, craft.speed(turn), turn)
        .or(() -> Objection.unless(afloat, "%s is on land at %s.", force, start()))
        .or(() -> gap(chart));
  }

  /** Returns, as a sentence, where the track is broken, if it is. */
  public Optional<String> gap(HexChart chart) {
    for (int i = 1; i < hexes.size(); i++) {
      Hex from = hexes.get(i - 1);
      if (!craft.routes(chart).neighbours(from).contains(hexes.get(i))) {
        return Optional.of(
            force + " cannot go from " + from + " to " + hexes.get(i) + " in one step.");
      }
    }
    return Optional.empty();
  }
}
