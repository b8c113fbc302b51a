package dev.seafog.ai.jutland.doctrines;

import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Maps;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds stations for doctrines by distance and bearing from the German base, on any chart. */
final class Geography {
  private Geography() {}

  /**
   * Returns the hexes outside the minefields that are so many hours from the German base, clockwise
   * as seen from it: on the North Sea chart, from the Dutch coast round to the Danish. Where there
   * are none, the British coast serves.
   */
  static List<Hex> arc(Theatre theatre, int hours) {
    Predicate<Hex> onArc = hex -> !theatre.isMined(hex) && fromBase(theatre, hex) == hours;
    List<Hex> arc = where(theatre.chart().hexes(), onArc);
    return clockwise(theatre, arc.isEmpty() ? theatre.coast() : arc);
  }

  /** Returns the first arc beyond the minefields, which every raid must cross twice. */
  static List<Hex> edge(Theatre theatre) {
    List<Hex> mined = where(theatre.chart().hexes(), theatre::isMined);
    IntStream hours = mined.stream().mapToInt(hex -> fromBase(theatre, hex));
    return arc(theatre, hours.filter(h -> h < Theatre.NO_WAY).max().orElse(0) + 1);
  }

  static int fromBase(Theatre theatre, Hex hex) {
    return theatre.distance(Side.GERMAN, hex, theatre.germanBase());
  }

  /** Returns the British coast, clockwise as seen from the German base. */
  static List<Hex> coast(Theatre theatre) {
    return clockwise(theatre, theatre.coast());
  }

  /** Sorts hexes clockwise as seen from the German base. */
  static List<Hex> clockwise(Theatre theatre, List<Hex> hexes) {
    Hex ahead = theatre.coast().get(theatre.coast().size() / 2);
    return clockwise(theatre.chart(), theatre.germanBase(), ahead, hexes);
  }

  /** Sorts hexes clockwise about a centre, from dead astern of one who faces another hex. */
  static List<Hex> clockwise(HexChart chart, Hex centre, Hex facing, List<Hex> hexes) {
    double ahead = bearing(chart, centre, facing);
    Map<Hex, Double> angles =
        Maps.toMap(hexes, h -> (bearing(chart, centre, h) - ahead + 3 * Math.PI) % (2 * Math.PI));
    return hexes.stream().sorted(Comparator.comparing(angles::get)).toList();
  }

  private static double bearing(HexChart chart, Hex from, Hex to) {
    return StrictMath.atan2(chart.y(to) - chart.y(from), chart.x(to) - chart.x(from));
  }

  /** Returns what is at a place along a line, or the line's last if it is too short. */
  static <T> T along(List<T> line, int place) {
    return line.get(Math.min(place, line.size() - 1));
  }

  /** Returns the hex that is a percentage of the way along a line. */
  static Hex atPercent(List<Hex> line, int percent) {
    return line.get((percent * (line.size() - 1) + 50) / 100);
  }

  /** Cuts a line into at most so many stretches of nearly equal length. */
  static List<List<Hex>> stretches(List<Hex> line, int count) {
    int parts = Math.min(count, line.size());
    return IntStream.range(0, parts)
        .mapToObj(i -> line.subList(i * line.size() / parts, (i + 1) * line.size() / parts))
        .toList();
  }
}
