package dev.seafog.examples.svg;

import com.google.common.collect.Iterables;
import dev.seafog.ai.play.Counter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws counters, with their tracks and ordered routes. */
final class Counters {
  /** Where the counters of a stack of one, two, three or four lie, and how large they are. */
  private static final double[][] STACKS = {
    {1, 0, 0},
    {0.8, -13, -3, 13, 3},
    {0.7, -13, -11, 13, -11, 0, 13},
    {0.7, -13, -13, 13, -13, -13, 13, 13, 13}
  };

  private final List<String> sides;

  Counters(List<String> sides) {
    this.sides = sides;
  }

  void draw(Svg layer, Board board, List<Counter> counters) {
    Svg tracks = layer.add("g", "fill", "none", "stroke-width", 3, "opacity", 0.75);
    tracks.set("stroke-linecap", "round", "stroke-linejoin", "round", "pointer-events", "none");
    Map<Point, List<Counter>> stacks = new LinkedHashMap<>();
    // Those on a boundary lie between two hexes' counters, so they go under them.
    for (Counter counter :
        counters.stream().sorted(Comparator.comparing(c -> !isOnBoundary(c))).toList()) {
      drawTrack(tracks, board, counter);
      drawRoute(tracks, board, counter);
      board
          .centre(counter.place())
          .ifPresent(at -> stacks.computeIfAbsent(at, p -> new ArrayList<>()).add(counter));
    }
    Svg faces = layer.add("g", "class", "counters", "font-weight", "bold");
    stacks.forEach((at, stack) -> drawStack(faces, at, stack));
  }

  private static boolean isOnBoundary(Counter counter) {
    return counter.place().contains("/");
  }

  private void drawTrack(Svg layer, Board board, Counter counter) {
    List<Point> points = points(board, counter.track());
    if (points.size() > 1) {
      Livery livery = Livery.of(counter.side(), sides);
      Point start = points.get(0);
      layer
          .add("path", "d", path(board, points), "stroke", livery.line())
          .set("stroke-dasharray", livery.dashes());
      layer.add("circle", "cx", start.x(), "cy", start.y(), "r", 4, "fill", livery.line());
    }
  }

  /** An ordered route is dotted, and ends in a ring. */
  private void drawRoute(Svg layer, Board board, Counter counter) {
    List<Point> points = points(board, Iterables.concat(List.of(counter.place()), counter.route()));
    if (points.size() > 1) {
      Point end = points.get(points.size() - 1);
      Svg route = layer.add("g", "class", "route", "data-id", counter.id());
      route.set("stroke", Livery.of(counter.side(), sides).line());
      route.add("path", "d", path(board, points), "stroke-dasharray", "0.5 7", "stroke-width", 3.5);
      route.add("circle", "cx", end.x(), "cy", end.y(), "r", 9);
    }
  }

  /** Returns the centres of some places, leaving out each that repeats the one before. */
  private static List<Point> points(Board board, Iterable<String> places) {
    List<Point> points = new ArrayList<>();
    for (String place : places) {
      board
          .centre(place)
          .filter(at -> points.isEmpty() || !at.equals(Iterables.getLast(points)))
          .ifPresent(points::add);
    }
    return points;
  }

  private static String path(Board board, List<Point> points) {
    return IntStream.range(1, points.size())
        .mapToObj(i -> board.line(points.get(i - 1), points.get(i)))
        .collect(Collectors.joining());
  }

  private void drawStack(Svg layer, Point at, List<Counter> stack) {
    double[] layout = STACKS[Math.min(stack.size(), STACKS.length) - 1];
    double size = isOnBoundary(stack.get(0)) ? 0.65 : 1;
    IntFunction<Svg> slot =
        i ->
            layer.add(
                "g",
                "transform",
                at.plus(size * layout[2 * i + 1], size * layout[2 * i + 2])
                    .placing(size * layout[0]));
    List<Counter> ordered = eachSideInTurn(stack);
    int shown = stack.size() <= STACKS.length ? stack.size() : STACKS.length - 1;
    for (int i = 0; i < shown; i++) {
      drawCounter(slot.apply(i), ordered.get(i));
    }
    if (shown < stack.size()) {
      List<Counter> rest = ordered.subList(shown, stack.size());
      Svg more = slot.apply(shown).set("data-place", rest.get(0).place());
      more.title(rest.stream().map(Counters::describe).collect(Collectors.joining("\n")));
      more.add("rect", "x", -17, "y", -12, "width", 34, "height", 24, "rx", 12)
          .set("fill", Board.PAPER, "stroke", Board.INK);
      more.add("text", "y", 5.5, "font-size", 15, "fill", Board.INK).text("+" + rest.size());
    }
  }

  /** Orders a stack so that no side is buried, and warships come before the rest. */
  private static List<Counter> eachSideInTurn(List<Counter> stack) {
    Map<String, Integer> seen = new HashMap<>();
    Map<Integer, List<Counter>> rounds = new TreeMap<>();
    for (Counter counter : stack.stream().sorted(Comparator.comparing(Counter::symbol)).toList()) {
      int round = seen.merge(counter.side(), 1, Integer::sum);
      rounds.computeIfAbsent(round, r -> new ArrayList<>()).add(counter);
    }
    return rounds.values().stream().flatMap(List::stream).toList();
  }

  private void drawCounter(Svg face, Counter counter) {
    Livery livery = Livery.of(counter.side(), sides);
    // A marker stands for something that may not be there, so it is hollow.
    boolean hollow = counter.symbol() == Counter.Symbol.MARKER;
    String ink = hollow ? livery.line() : livery.ink();
    face.set("data-place", counter.place(), "data-id", counter.id()).title(describe(counter));
    face.add("path", "d", livery.shape(), "fill", hollow ? Board.PAPER : livery.fill())
        .set("stroke", ink, "stroke-width", 1.5, "stroke-linejoin", "round");
    face.add("path", "d", glyph(counter.symbol()), "fill", ink);
    face.add("text", "y", 12, "font-size", counter.label().length() > 2 ? 11.5 : 14, "fill", ink)
        .text(counter.label());
  }

  /** Draws a side's blank counter, for a key. */
  void drawBlank(Svg layer, Point at, String side) {
    Livery livery = Livery.of(side, sides);
    layer.add("path", "d", livery.shape(), "fill", livery.fill(), "transform", at.placing(0.4));
  }

  private static String describe(Counter counter) {
    return counter.name() + (counter.detail().isEmpty() ? "" : ": " + counter.detail());
  }

  static String glyph(Counter.Symbol symbol) {
    return switch (symbol) {
      case FLEET -> "M-13-6h6v-2h3v-4h2.5v4h2v-5h2.5v5h3v2h8l-3 4h-22z";
      case CONVOY -> "M-12-8h4v2h4v-3h2v-4h3v4h2v3h5v-2h4l-2 6h-20z";
      case AIR -> "M11-7c0-6-14-5-18-2l-4-3v10l4-3c4 3 18 4 18-2z";
      case SUBMARINE -> "M-13-4q3-3 10-3v-3h2v-4h1.3v4h3v3q8 0 10 3-3 2-13 2t-13.3-2z";
      case BOATS -> "M-10-5h5l2-4h4l1 3 9-1-4 5h-16z";
      case MINES ->
          "M-1-14h2v2.5l3-1.5 1.5 1.5L4-8h3v2H4.5Q4-2 0-2t-4.5-4H-7v-2h3l-1.5-3.5L-4-13l3 1.5z";
      case BASE -> "M-8-2v-11h3.5v3h3v-3h3v3h3v-3H8v11z";
      case MARKER -> "M-4-1v-13l12 4-10 3.5V-1z";
    };
  }
}
