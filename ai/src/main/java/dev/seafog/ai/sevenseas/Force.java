package dev.seafog.ai.sevenseas;

import com.google.common.collect.Lists;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An Allied task force or an Axis fleet on the chart.
 *
 * @param fleet which Axis fleet it is; empty for the Allies
 * @param track its latest move, from where that began
 */
record Force(String name, Optional<Fleet> fleet, Hex hex, List<Vessel> ships, List<String> track) {

  static Force axis(Fleet fleet, Hex hex, List<Vessel> ships) {
    return new Force(fleet.title(), Optional.of(fleet), hex, ships, List.of());
  }

  boolean isAxis() {
    return fleet.isPresent();
  }

  String side() {
    return isAxis() ? SevenSeas.AXIS : SevenSeas.ALLIED;
  }

  boolean hasCarrier() {
    return ships.stream().anyMatch(Vessel::isCarrier);
  }

  int guns() {
    return ships.stream().mapToInt(vessel -> vessel.ship().guns()).sum();
  }

  Planes planes() {
    return Planes.sum(Lists.transform(ships, Vessel::planes));
  }

  Force at(Hex place) {
    return new Force(name, fleet, place, ships, List.of());
  }

  Force along(List<Hex> path) {
    return path.isEmpty()
        ? at(hex)
        : new Force(
            name,
            fleet,
            path.get(path.size() - 1),
            ships,
            Stream.concat(Stream.of(hex), path.stream()).map(Hex::name).toList());
  }

  Force with(List<Vessel> others) {
    return new Force(name, fleet, hex, List.copyOf(others), track);
  }

  /** Takes lost planes from its carriers, in order. */
  Force without(Planes lost) {
    List<Vessel> left = new ArrayList<>();
    Planes toLose = lost;
    for (Vessel vessel : ships) {
      left.add(vessel.without(toLose));
      toLose = toLose.less(vessel.planes());
    }
    return with(left);
  }

  /** Lists its ships, guns and planes. */
  String describe() {
    return String.join(", ", Lists.transform(ships, Vessel::describe))
        + (guns() == 0 ? "" : "; " + Words.count(guns(), "gun"))
        + (hasCarrier() ? "; " + planes() : "");
  }
}
