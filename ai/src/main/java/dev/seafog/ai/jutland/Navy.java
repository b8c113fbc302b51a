package dev.seafog.ai.jutland;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * One side's forces and what it has seen.
 *
 * @param units its forces, in the scenario's order
 * @param sightings the last sighting of each force of enemy ships, oldest first
 * @param nextOrders the turn on which it next gives orders
 */
record Navy(List<Unit> units, List<Sighting> sightings, int nextOrders) {
  Navy {
    units = List.copyOf(units);
    sightings = List.copyOf(sightings);
  }

  static Navy atStart(JutlandScenario scenario, Side side) {
    return new Navy(
        Lists.transform(scenario.forces(side), f -> Unit.atStart(f, side, scenario.hours())),
        List.of(),
        1);
  }

  Navy with(List<Unit> units) {
    return new Navy(units, sightings, nextOrders);
  }

  /** Notes a sighting, in place of any earlier one of the same force. */
  Navy seeing(Sighting sighting) {
    List<Sighting> more = new ArrayList<>(forgetting(sighting.label()).sightings);
    more.add(sighting);
    return new Navy(units, more, nextOrders);
  }

  Navy forgetting(String label) {
    return new Navy(
        units, sightings.stream().filter(s -> !s.label().equals(label)).toList(), nextOrders);
  }

  Navy orderingOn(int turn) {
    return new Navy(units, sightings, turn);
  }
}
