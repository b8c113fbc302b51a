package dev.seafog.examples.svg;

import java.util.List;

/** A side's own shape of counter, colours and kind of line. */
record Livery(String shape, String fill, String ink, String line, String dashes) {
  private static final List<Livery> SIDES =
      List.of(
          new Livery("M-17-17h34v34h-34z", "#1c4a80", "#fff", "#1c4a80", "none"),
          new Livery(
              "M0-19a19 19 0 0 0 0 38 19 19 0 0 0 0-38z", "#b3301f", "#fff", "#b3301f", "8 6"),
          new Livery("M0-21 18-9V17H-18V-9z", "#2c6a3f", "#fff", "#2c6a3f", "12 6 1 6"));
  private static final Livery NOBODY =
      new Livery("M0-22 22 0 0 22-22 0z", "#fffbe9", Board.INK, "#6b5427", "1 6");

  static Livery of(String side, List<String> sides) {
    return sides.contains(side) ? SIDES.get(sides.indexOf(side) % SIDES.size()) : NOBODY;
  }
}
