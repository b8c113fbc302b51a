package dev.seafog.ai.farseas.state;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * Allied warships together on the chart: a squadron, or those drawn for one duty in an area.
 *
 * @param from the area in which its latest move began
 */
@RecordBuilder
public record AlliedForce(String id, String name, List<String> ships, int from, int area, Duty duty)
    implements AlliedForceBuilder.With {
  public AlliedForce {
    ships = List.copyOf(ships);
  }

  public static AlliedForce of(int number, String name, List<String> ships, int area, Duty duty) {
    return new AlliedForce("A" + number, name, ships, area, area, duty);
  }

  public AlliedForce without(List<String> sunk) {
    return withShips(ships.stream().filter(ship -> !sunk.contains(ship)).toList());
  }
}
