package dev.seafog.examples.svg;

import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.stream.Stream;

/** Finds room for names beside their places, clear of each other and inside the chart. */
final class Captions {
  /** Only so many of the latest are kept clear, so that the work grows with the names alone. */
  private static final int MOST_AVOIDED = 400;

  private final Point size;
  private final double fontSize;
  private final Deque<Rectangle2D> taken = new ArrayDeque<>();

  Captions(Point size, double fontSize) {
    this.size = size;
    this.fontSize = fontSize;
  }

  /** Keeps names off a square round a point. */
  void avoid(Point centre, double reach) {
    take(box(centre, 2 * reach, 2 * reach));
  }

  /** Returns the middle of the baseline for a name: below, above or beside its place. */
  Point place(String name, Point at, double gap) {
    double width = name.length() * fontSize * 0.56;
    double down = gap + fontSize / 2;
    double across = gap + width / 2;
    Rectangle2D best =
        Stream.of(
                at.plus(0, down),
                at.plus(0, -down),
                at.plus(across, 0),
                at.plus(-across, 0),
                at.plus(0, down + fontSize))
            .map(centre -> box(inside(centre, width), width, fontSize))
            .min(Comparator.comparingLong(box -> taken.stream().filter(box::intersects).count()))
            .orElseThrow();
    take(best);
    return new Point(best.getCenterX(), best.getCenterY() + fontSize * 0.35);
  }

  private Point inside(Point centre, double width) {
    return new Point(
        Math.max(width / 2, Math.min(size.x() - width / 2, centre.x())),
        Math.max(fontSize / 2, Math.min(size.y() - fontSize / 2, centre.y())));
  }

  private void take(Rectangle2D box) {
    taken.add(box);
    if (taken.size() > MOST_AVOIDED) {
      taken.remove();
    }
  }

  private static Rectangle2D box(Point centre, double width, double height) {
    return new Rectangle2D.Double(centre.x() - width / 2, centre.y() - height / 2, width, height);
  }
}
