package dev.seafog.ai.jutland.state;

import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.ai.jutland.Unit;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;

/**
 * One side's forces and what it has seen.
 *
 * @param units its forces, in the scenario's order
 * @param sightings the last sighting of each force of enemy ships, oldest first
 * @param nextOrders the turn on which it next gives orders
 */
@RecordBuilder
public record Navy(List<Unit> units, List<Sighting> sightings, int nextOrders)
    implements NavyBuilder.With {
  public Navy {
    units = List.copyOf(units);
    sightings = List.copyOf(sightings);
  }

  public static Navy atStart(JutlandScenario scenario, Side side) {
    return new Navy(
        Lists.transform(scenario.forces(side), f -> f.atStart(side, scenario.hours())),
        List.of(),
        1);
  }

  public Unit unit(String label) {
    return units.stream().filter(unit -> unit.label().equals(label)).findFirst().orElseThrow();
  }

  public Navy withUnit(Unit changed) {
    return withUnits(Lists.transform(units, u -> u.label().equals(changed.label()) ? changed : u));
  }

  /** Notes a sighting, in place of any earlier one of the same force. */
  public Navy seeing(Sighting sighting) {
    List<Sighting> more = new ArrayList<>(forgetting(sighting.label()).sightings);
    more.add(sighting);
    return withSightings(more);
  }

  public Navy forgetting(String label) {
    return withSightings(sightings.stream().filter(s -> !s.label().equals(label)).toList());
  }
}
