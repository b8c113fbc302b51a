package dev.seafog.examples.svg;

import java.util.List;
import java.util.Optional;

/** The printed face of one kind of chart, and where its places lie. Its north-west is (0, 0). */
interface Board {
  String PAPER = "#f8f4e8";
  String SERIF = "Georgia, 'DejaVu Serif', serif";
  String INK = "#23313c";

  /** Returns the south-east corner. */
  Point size();

  /** Draws what lies under any shading: sea, land and lines. */
  void drawGround(Svg layer);

  /** Draws what lies over any shading: names and places. */
  void drawNames(Svg layer);

  /** Returns the name of every hex or area. */
  List<String> places();

  /** Returns where a place's landmarks are labelled, clear of its own name. */
  Point badge(Point centre);

  /** Returns the middle of a place, named as a counter names it, if it is on this chart. */
  Optional<Point> centre(String place);

  /** Returns the path round a place whose {@link #centre} is given. */
  String outline(Point centre);

  /** Returns the path from one place's centre to another's. */
  default String line(Point from, Point to) {
    return "M" + from + " " + to;
  }

  /** Writes centred text with a pale edge, so that it reads over lines and coasts. */
  static void caption(Svg layer, Point at, String text) {
    layer
        .add("text", "x", at.x(), "y", at.y(), "stroke", PAPER, "stroke-width", 3)
        .set("stroke-linejoin", "round", "paint-order", "stroke")
        .text(text);
  }
}
