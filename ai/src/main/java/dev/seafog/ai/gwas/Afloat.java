package dev.seafog.ai.gwas;

import com.google.common.collect.ImmutableList;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Optional;

/**
 * What a chart keeps track of for one unit.
 *
 * @param track where it began this turn, then each zone that it has entered
 * @param plot the zones that it has yet to enter
 * @param errand what its mission may still score
 * @param hits every hit that it has taken; they sink its ships in order
 * @param lastTurn the last turn that it can stay out
 */
record Afloat(
    String name,
    String base,
    Intent station,
    List<Hex> track,
    List<Hex> plot,
    Optional<Errand> errand,
    List<Navy.Ship> ships,
    int hits,
    int lastTurn) {

  /** Points for reaching a zone. */
  record Errand(Hex zone, int points) {}

  static Afloat of(Navy.Fleet fleet, HexChart chart) {
    Optional<Hex> goal =
        fleet.mission() == Mission.TRANSPORT ? fleet.destination() : fleet.target();
    return new Afloat(
        fleet.name(),
        fleet.port(),
        station(fleet.station()),
        List.of(fleet.start(chart)),
        fleet.plot(),
        goal.map(zone -> new Errand(zone, fleet.points().orElse(0))),
        fleet.ships(),
        0,
        State.LAST_TURN);
  }

  static Afloat of(Navy.Airship airship, HexChart chart) {
    return new Afloat(
        "",
        airship.port(),
        station(airship.station()),
        List.of(chart.hex(airship.port())),
        List.of(),
        Optional.empty(),
        List.of(),
        0,
        airship.endurance());
  }

  private static Intent station(Optional<String> zone) {
    return zone.map(Intent::zone).orElse(Intent.HOLD);
  }

  Hex at() {
    return track.get(track.size() - 1);
  }

  /** Returns the zones entered this turn. */
  List<Hex> entered() {
    return track.subList(1, track.size());
  }

  List<Navy.Ship> survivors() {
    int sunk = 0;
    for (int left = hits; sunk < ships.size() && left >= ships.get(sunk).hull(); sunk++) {
      left -= ships.get(sunk).hull();
    }
    return ships.subList(sunk, ships.size());
  }

  int guns() {
    return survivors().stream().mapToInt(Navy.Ship::guns).sum();
  }

  int hull() {
    return ships.stream().mapToInt(Navy.Ship::hull).sum();
  }

  boolean isCrippled() {
    return hits > 0 && 2 * hits >= hull();
  }

  Afloat withTrack(List<Hex> zones) {
    return new Afloat(name, base, station, List.copyOf(zones), plot, errand, ships, hits, lastTurn);
  }

  Afloat entering(List<Hex> zones) {
    return withTrack(ImmutableList.<Hex>builder().addAll(track).addAll(zones).build());
  }

  Afloat withPlot(List<Hex> zones, Optional<Errand> left) {
    return new Afloat(name, base, station, track, List.copyOf(zones), left, ships, hits, lastTurn);
  }

  Afloat withHits(int all) {
    return new Afloat(name, base, station, track, plot, errand, ships, all, lastTurn);
  }
}
