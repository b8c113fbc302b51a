package dev.seafog.ai.jutland.state;

import static dev.seafog.core.Immutables.first;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Where the Germans have lately found British ships. */
public record Threats(List<Threat> recent) {
  /**
   * British ships in a hex on a turn.
   *
   * @param capital whether they may be capital ships
   * @param sighted whether they were seen, and were not a mere contact (J8)
   */
  public record Threat(Hex hex, int turn, boolean capital, boolean sighted) {}

  public static final Threats NONE = new Threats(List.of());

  private static final int HOURS_KEPT = 8;

  /** The hours of detour that it is worth to keep out of the very hex, for each kind of threat. */
  private static final double CAPITAL_SHIPS = 12;

  private static final double CONTACT = 6;
  private static final double SCOUTS = 1;

  /** A threat is felt within so many hexes, and less with each hour of its age. */
  private static final double RANGE = 3;

  private static final double FADING = 0.3;

  public Threats {
    recent = List.copyOf(recent);
  }

  /** Adds last turn's news, and forgets the old. */
  public Threats after(Plot plot) {
    int last = plot.turn() - 1;
    List<Sighting> seen = where(plot.sightings(), sighting -> sighting.turn() == last);
    List<Threat> threats =
        new ArrayList<>(where(recent, t -> plot.turn() - t.turn() <= HOURS_KEPT));
    seen.forEach(s -> threats.add(new Threat(s.hex(), last, s.isThreat(), true)));
    for (Hex contact : plot.contacts()) {
      if (seen.stream().noneMatch(s -> plot.theatre().chart().distance(s.hex(), contact) <= 1)) {
        threats.add(new Threat(contact, last, true, false));
      }
    }
    return new Threats(threats);
  }

  /** Returns the latest hex, within some range of another, that may hold capital ships. */
  public Optional<Hex> near(Hex hex, int range, HexChart chart) {
    Predicate<Threat> near =
        threat -> threat.capital() && chart.distance(threat.hex(), hex) <= range;
    return first(Lists.reverse(recent), near).map(Threat::hex);
  }

  /** Returns the hours of detour that it is worth to keep out of a hex. */
  public double danger(Hex hex, Plot plot) {
    double worst = 0;
    for (Threat threat : recent) {
      double nearness = 1 - plot.theatre().chart().distance(threat.hex(), hex) / RANGE;
      double fear = !threat.sighted() ? CONTACT : threat.capital() ? CAPITAL_SHIPS : SCOUTS;
      worst = Math.max(worst, nearness * fear / (1 + FADING * (plot.turn() - 1 - threat.turn())));
    }
    return worst > 0 && plot.theatre().isMined(hex) ? 0 : worst;
  }
}
