package dev.seafog.examples.svg;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Joins the outer sides of some hexes, or squares, into outlines. For one thread. */
final class Shore {
  /** Where the sides that start at each corner end. */
  private final ListMultimap<String, Point> sides = LinkedListMultimap.create();

  /** Adds a side that has the inside on its right. */
  void add(Point from, Point to) {
    sides.put(key(from), to);
  }

  /** Returns whether a side starts at a corner. */
  boolean touches(Point corner) {
    return sides.containsKey(key(corner));
  }

  /** Names a corner the same from whichever side it is reached, whatever the rounding. */
  private static String key(Point corner) {
    return Math.round(corner.x() * 10 + 0.123) + " " + Math.round(corner.y() * 10 + 0.123);
  }

  /** Returns the outlines as a path, with every corner rounded off but those that stay sharp. */
  String path(Predicate<Point> sharp) {
    ListMultimap<String, Point> left = LinkedListMultimap.create(sides);
    StringBuilder path = new StringBuilder();
    while (!left.isEmpty()) {
      List<Point> loop = new ArrayList<>();
      String corner = left.entries().iterator().next().getKey();
      while (left.containsKey(corner)) {
        Point end = left.get(corner).remove(0);
        loop.add(end);
        corner = key(end);
      }
      curve(path, loop, sharp);
    }
    return path.toString();
  }

  private static void curve(StringBuilder path, List<Point> loop, Predicate<Point> sharp) {
    int n = loop.size();
    List<Point> eased = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      Point between = loop.get((i + n - 1) % n).midway(loop.get((i + 1) % n));
      eased.add(sharp.test(loop.get(i)) ? loop.get(i) : loop.get(i).midway(between));
    }
    path.append('M').append(eased.get(n - 1).midway(eased.get(0)));
    for (int i = 0; i < n; i++) {
      path.append(sharp.test(loop.get(i)) ? 'L' : 'Q').append(eased.get(i));
      path.append(' ').append(eased.get(i).midway(eased.get((i + 1) % n)));
    }
    path.append('Z');
  }

  /** Draws sea within an edge and land within a coast, and returns the layer, cut to that edge. */
  static Svg draw(Svg layer, String edge, String coast) {
    layer.add("clipPath", "id", "rim").add("path", "d", edge);
    Svg inside = layer.add("g", "clip-path", "url(#rim)", "stroke-linejoin", "round");
    inside.add("path", "d", edge, "fill", "#dcebee");
    inside.add("defs").add("path", "id", "coast", "d", coast);
    inside.add("use", "href", "#coast", "fill", "none", "stroke", "#d2e5ea", "stroke-width", 24);
    inside.add("use", "href", "#coast", "fill", "none", "stroke", "#c3dce4", "stroke-width", 10);
    inside.add("use", "href", "#coast", "fill", "#e9d9ae", "stroke", "#8a7a52");
    layer.add("path", "d", edge, "fill", "none", "stroke", "#7d8f96");
    return inside;
  }
}
