package dev.seafog.ai.farseas;

import java.util.List;

/**
 * Allied warships together on the chart: a squadron, or those drawn for one duty in an area.
 *
 * @param from the area in which its latest move began
 */
record Force(String label, String name, List<String> ships, int from, int area, Duty duty) {
  Force movedTo(int to) {
    return new Force(label, name, ships, area, to, duty);
  }

  Force without(List<String> sunk) {
    return new Force(
        label, name, ships.stream().filter(s -> !sunk.contains(s)).toList(), from, area, duty);
  }
}
