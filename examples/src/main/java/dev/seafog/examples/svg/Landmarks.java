package dev.seafog.examples.svg;

import dev.seafog.ai.play.Counter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws the markers that stay put, so lightly that they cannot be taken for counters. */
final class Landmarks {
  private static final double BADGE_HEIGHT = 17;

  private Landmarks() {}

  /** Tints each landmark's place in its side's colour. */
  static void tint(Svg layer, Board board, List<Counter> landmarks, List<String> sides) {
    Svg tints = layer.add("g", "class", "landmarks", "fill-opacity", 0.2);
    for (Counter landmark : landmarks) {
      String colour = Livery.of(landmark.side(), sides).line();
      board
          .centre(landmark.place())
          .map(board::outline)
          .ifPresent(d -> tints.add("path", "d", d, "fill", colour).title(landmark.name()));
    }
  }

  /** Gives each its label in a badge, or its symbol if it is a minefield. */
  static void label(Svg layer, Board board, List<Counter> landmarks, List<String> sides) {
    Svg badges = layer.add("g", "font-size", 13, "font-weight", "bold");
    Map<Point, Integer> drawn = new HashMap<>();
    for (Counter landmark : landmarks) {
      if (landmark.symbol() == Counter.Symbol.MINES || !landmark.label().isEmpty()) {
        board
            .centre(landmark.place())
            .map(board::badge)
            .map(at -> at.plus(0, BADGE_HEIGHT * (drawn.merge(at, 1, Integer::sum) - 1)))
            .map(at -> badges.add("g", "transform", at.placing(1)))
            .ifPresent(badge -> draw(badge, landmark, Livery.of(landmark.side(), sides).line()));
      }
    }
  }

  private static void draw(Svg badge, Counter landmark, String colour) {
    if (landmark.symbol() == Counter.Symbol.MINES) {
      badge.add(
          "path",
          "d",
          Counters.glyph(landmark.symbol()),
          "fill",
          colour,
          "transform",
          "translate(0 8)");
      return;
    }
    double width = 9.0 * landmark.label().length() + 9;
    badge
        .add(
            "rect", "x", -width / 2, "y", -BADGE_HEIGHT / 2, "width", width, "height", BADGE_HEIGHT)
        .set("rx", BADGE_HEIGHT / 2, "fill", Board.PAPER, "stroke", colour);
    badge.add("text", "y", 4.5, "fill", colour).text(landmark.label());
  }
}
