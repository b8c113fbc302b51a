package dev.seafog.ai.sevenseas.state;

import static dev.seafog.core.Immutables.joined;
import static dev.seafog.core.Immutables.last;

import com.google.common.collect.Lists;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.Side;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An Allied task force or an Axis fleet on the chart.
 *
 * @param fleet which Axis fleet it is; empty for the Allies
 * @param track its latest move, from where that began
 */
@RecordBuilder
public record Force(
    String id, Optional<Fleet> fleet, Hex hex, List<Vessel> ships, List<String> track)
    implements ForceBuilder.With {
  public Force {
    ships = List.copyOf(ships);
    track = List.copyOf(track);
  }

  public static Force axis(Fleet fleet, Hex hex, List<Vessel> ships) {
    return new Force(fleet.toString(), Optional.of(fleet), hex, ships, List.of());
  }

  /** Returns "TF1" or "the Japanese fleet", to stand in a sentence. */
  public String title() {
    return fleet.map(Fleet::title).orElse(id);
  }

  public static String titles(List<Force> forces) {
    return Words.and(Lists.transform(forces, Force::title));
  }

  public boolean isAxis() {
    return fleet.isPresent();
  }

  public Side side() {
    return isAxis() ? Side.AXIS : Side.ALLIED;
  }

  public boolean hasCarrier() {
    return ships.stream().anyMatch(Vessel::isCarrier);
  }

  public int guns() {
    return ships.stream().mapToInt(vessel -> vessel.ship().guns()).sum();
  }

  public Planes planes() {
    return Planes.sum(Lists.transform(ships, Vessel::planes));
  }

  public Force at(Hex place) {
    return new Force(id, fleet, place, ships, List.of());
  }

  public Force along(List<Hex> path) {
    List<String> names = Lists.transform(joined(List.of(hex), path), Hex::name);
    return path.isEmpty() ? at(hex) : at(last(path)).withTrack(names);
  }

  /** Takes lost planes from its carriers, in order. */
  public Force without(Planes lost) {
    List<Vessel> left = new ArrayList<>();
    Planes toLose = lost;
    for (Vessel vessel : ships) {
      left.add(vessel.withPlanes(vessel.planes().less(toLose)));
      toLose = toLose.less(vessel.planes());
    }
    return withShips(left);
  }

  /** Lists its ships, guns and planes. */
  public String describe() {
    return String.join(", ", Lists.transform(ships, Vessel::describe))
        + (guns() == 0 ? "" : "; " + Words.count(guns(), "gun"))
        + (hasCarrier() ? "; " + planes() : "");
  }
}
