package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Routes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Where the raider has lately found British ships.
 *
 * @param recent the sightings and contacts of the last few turns. A contact may be anything, so it
 *     is taken for capital ships.
 */
record Alarms(List<Alarm> recent) {
  /** British ships in a hex on a turn. */
  record Alarm(Hex hex, int turn, boolean capital) {}

  static final Alarms NONE = new Alarms(List.of());

  private static final int HOURS_KEPT = 8;
  private static final int WARY_RANGE = 5;

  /** The hexes by which a route keeps clear of capital ships. */
  private static final int BERTH = 1;

  /** The hours of detour that it is worth to keep one hex further from each kind of force. */
  private static final double FEAR_OF_CAPITAL_SHIPS = 3;

  private static final double FEAR_OF_SCOUTS = 1;

  Alarms {
    recent = List.copyOf(recent);
  }

  /** Adds last turn's news, and forgets the old. */
  Alarms after(Plot plot) {
    HexChart chart = plot.theatre().chart();
    List<Alarm> seen = new ArrayList<>();
    for (Sighting sighting : plot.sightings()) {
      if (sighting.turn() == plot.turn() - 1) {
        seen.add(new Alarm(sighting.hex(), sighting.turn(), sighting.isThreat()));
      }
    }
    List<Alarm> alarms = new ArrayList<>(recent);
    alarms.removeIf(alarm -> plot.turn() - alarm.turn() > HOURS_KEPT);
    alarms.addAll(seen);
    for (Hex contact : plot.contacts()) {
      if (seen.stream().noneMatch(alarm -> chart.distance(alarm.hex(), contact) <= 1)) {
        alarms.add(new Alarm(contact, plot.turn() - 1, true));
      }
    }
    return new Alarms(alarms);
  }

  /** Returns a hex within some range in which there may be capital ships. */
  Optional<Hex> threat(HexChart chart, Hex here, int range) {
    return recent.stream()
        .filter(alarm -> alarm.capital() && chart.distance(alarm.hex(), here) <= range)
        .map(Alarm::hex)
        .findFirst();
  }

  /** Returns the ways by sea that give a berth to every place where capital ships may be. */
  Routes waysRound(Theatre theatre) {
    Routes sea = theatre.chart().bySea();
    Set<Hex> shunned = new LinkedHashSet<>();
    recent.stream().filter(Alarm::capital).forEach(a -> shunned.addAll(sea.reach(a.hex(), BERTH)));
    shunned.removeIf(theatre::isMined);
    return sea.closing(Theatre.boundariesOf(shunned, sea));
  }

  /** Returns the hours of detour that it is worth to keep out of a hex. */
  double danger(Plot plot, Hex hex) {
    double worst = 0;
    for (Alarm alarm : plot.theatre().isMined(hex) ? List.<Alarm>of() : recent) {
      int nearness = WARY_RANGE - plot.theatre().chart().distance(alarm.hex(), hex);
      double fear = alarm.capital() ? FEAR_OF_CAPITAL_SHIPS : FEAR_OF_SCOUTS;
      worst = Math.max(worst, fear * nearness / (plot.turn() - alarm.turn()));
    }
    return worst;
  }
}
