package dev.seafog.examples.svg;

/** A spot on a picture, in pixels east and south. */
record Point(double x, double y) {
  Point plus(double east, double south) {
    return new Point(x + east, y + south);
  }

  Point midway(Point other) {
    return new Point((x + other.x) / 2, (y + other.y) / 2);
  }

  /** Returns the transform that brings an element's origin here, at a scale. */
  String placing(double scale) {
    return "translate(" + this + ")" + (scale == 1 ? "" : " scale(" + Svg.number(scale) + ")");
  }

  /** Returns the point as it stands in a path. */
  @Override
  public String toString() {
    return Svg.number(x) + " " + Svg.number(y);
  }
}
