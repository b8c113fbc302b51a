package dev.seafog.ai.jutland.state;

import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
    HexChart chart = plot.theatre().chart();
    List<Threat> seen = new ArrayList<>();
    for (Sighting sighting : plot.sightings()) {
      if (sighting.turn() == plot.turn() - 1) {
        seen.add(new Threat(sighting.hex(), sighting.turn(), sighting.isThreat(), true));
      }
    }
    List<Threat> threats = new ArrayList<>(recent);
    threats.removeIf(threat -> plot.turn() - threat.turn() > HOURS_KEPT);
    threats.addAll(seen);
    for (Hex contact : plot.contacts()) {
      if (seen.stream().noneMatch(threat -> chart.distance(threat.hex(), contact) <= 1)) {
        threats.add(new Threat(contact, plot.turn() - 1, true, false));
      }
    }
    return new Threats(threats);
  }

  /** Returns the latest hex, within some range of another, that may hold capital ships. */
  public Optional<Hex> near(Hex hex, int range, HexChart chart) {
    for (Threat threat : Lists.reverse(recent)) {
      if (threat.capital() && chart.distance(threat.hex(), hex) <= range) {
        return Optional.of(threat.hex());
      }
    }
    return Optional.empty();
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
