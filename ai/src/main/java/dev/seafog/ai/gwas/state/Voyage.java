package dev.seafog.ai.gwas.state;

import com.google.common.collect.ImmutableList;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Mission;
import dev.seafog.ai.gwas.Navy;
import dev.seafog.core.chart.Heading;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * What a chart keeps track of for one unit.
 *
 * @param track where it began this turn, then each zone that it has entered
 * @param heading the way that it last went; empty until it has moved
 * @param plot the zones that it has yet to enter
 * @param errand what its mission may still score
 * @param hits every hit that it has taken; they sink its ships in order
 * @param lastTurn the last turn that it can stay out
 */
@RecordBuilder
public record Voyage(
    String name,
    String base,
    Intent station,
    List<Hex> track,
    Optional<Heading> heading,
    List<Hex> plot,
    Optional<Errand> errand,
    List<Navy.Ship> ships,
    int hits,
    int lastTurn)
    implements VoyageBuilder.With {
  /** Points for reaching a zone. */
  public record Errand(Hex zone, int points) {}

  public Voyage {
    track = List.copyOf(track);
    plot = List.copyOf(plot);
  }

  public static Voyage of(Navy.Fleet fleet, HexChart chart) {
    Optional<Hex> goal =
        fleet.mission() == Mission.TRANSPORT ? fleet.destination() : fleet.target();
    return new Voyage(
        fleet.name(),
        fleet.port(),
        station(fleet.station()),
        List.of(fleet.start(chart)),
        Optional.empty(),
        fleet.plot(),
        goal.map(zone -> new Errand(zone, fleet.points().orElse(0))),
        fleet.ships(),
        0,
        State.LAST_TURN);
  }

  public static Voyage of(Navy.Airship airship, HexChart chart) {
    return new Voyage(
        "",
        airship.port(),
        station(airship.station()),
        List.of(chart.hex(airship.port())),
        Optional.empty(),
        List.of(),
        Optional.empty(),
        List.of(),
        0,
        airship.endurance());
  }

  private static Intent station(Optional<String> zone) {
    return zone.map(Intent::zone).orElse(Intent.HOLD);
  }

  public Hex at() {
    return track.get(track.size() - 1);
  }

  /** Returns the zones entered this turn. */
  public List<Hex> entered() {
    return track.subList(1, track.size());
  }

  public Voyage entering(List<Hex> zones) {
    return withTrack(ImmutableList.<Hex>builder().addAll(track).addAll(zones).build());
  }

  public boolean isInPort(HexChart chart) {
    return chart.hex(base).equals(at());
  }

  public List<Navy.Ship> survivors() {
    int sunk = 0;
    for (int left = hits; sunk < ships.size() && left >= ships.get(sunk).hull(); sunk++) {
      left -= ships.get(sunk).hull();
    }
    return ships.subList(sunk, ships.size());
  }

  public int guns() {
    return survivors().stream().mapToInt(Navy.Ship::guns).sum();
  }

  public int hull() {
    return ships.stream().mapToInt(Navy.Ship::hull).sum();
  }

  public boolean isCrippled() {
    return hits > 0 && 2 * hits >= hull();
  }
}
