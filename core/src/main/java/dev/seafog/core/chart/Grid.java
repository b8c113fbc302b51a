package dev.seafog.core.chart;

import java.util.function.IntPredicate;

/**
 * The geometry of a chart in flat arrays. A cell is a hex's index, counted row by row from 0, and a
 * side is one of its six directions, counted clockwise from north.
 */
final class Grid {
  static final int NONE = -1;

  /** For each side: the change of line, and the change along it in half hexes. */
  private static final int[][] COLUMN_STEPS = {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}};

  private static final int[][] ROW_STEPS = {{-1, 1}, {0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}};

  final int columns;
  final int rows;

  /** The neighbouring cell at {@code 6 * cell + side}, or {@link #NONE} at the chart's edge. */
  final int[] neighbours;

  private final int[] line;
  private final int[] along;

  /** What {@link #sidesByWaste} returns, for each {@link #sector}. */
  private final int[] sidesBySector = new int[27];

  Grid(int columns, int rows, Stagger stagger, IntPredicate onChart) {
    this.columns = columns;
    this.rows = rows;
    this.neighbours = new int[6 * columns * rows];
    this.line = new int[columns * rows];
    this.along = new int[columns * rows];
    boolean byColumns = stagger.byColumns();
    for (int cell = 0; cell < line.length; cell++) {
      line[cell] = stagger.line(cell % columns + 1, cell / columns + 1);
      along[cell] = stagger.along(cell % columns + 1, cell / columns + 1);
      for (int side = 0; side < 6; side++) {
        int[] step = (byColumns ? COLUMN_STEPS : ROW_STEPS)[side];
        int nextLine = line[cell] + step[0];
        int place = (along[cell] + step[1]) / 2;
        int next = byColumns ? cell(nextLine, place) : cell(place, nextLine);
        neighbours[6 * cell + side] = next != NONE && onChart.test(next) ? next : NONE;
      }
    }
    for (int lines = -2; lines <= 2; lines++) {
      for (int halves = -4 + (lines & 1); halves <= 4; halves += 2) {
        for (int side = 0; side < 6; side++) {
          int[] step = (byColumns ? COLUMN_STEPS : ROW_STEPS)[side];
          int waste = 1 + steps(lines + step[0], halves + step[1]) - steps(lines, halves);
          sidesBySector[sector(lines, halves)] |= 1 << (6 * waste + side);
        }
      }
    }
  }

  int cell(int column, int row) {
    boolean inside = column >= 1 && column <= columns && row >= 1 && row <= rows;
    return inside ? (row - 1) * columns + column - 1 : NONE;
  }

  /** Returns the side of one cell that faces another, or {@link #NONE} if they do not touch. */
  int side(int from, int to) {
    for (int side = 0; side < 6; side++) {
      if (neighbours[6 * from + side] == to) {
        return side;
      }
    }
    return NONE;
  }

  int distance(int a, int b) {
    return steps(line[a] - line[b], along[a] - along[b]);
  }

  private static int steps(int lines, int halves) {
    return Math.abs(lines) + (Math.max(0, Math.abs(halves) - Math.abs(lines)) >> 1);
  }

  /**
   * Returns three sets of six bits, from the lowest: the sides of a cell that lead nearer a goal,
   * those that keep the distance, and those that lead away.
   */
  int sidesByWaste(int cell, int goal) {
    return sidesBySector[sector(line[cell] - line[goal], along[cell] - along[goal])];
  }

  /** Numbers an offset by the side on which it lies of each of the three lines through a hex. */
  private static int sector(int lines, int halves) {
    return 13
        + 9 * Integer.signum(lines)
        + 3 * Integer.signum(halves + lines)
        + Integer.signum(halves - lines);
  }

  /** Returns four times the square of the distance between centres, on regular hexagons. */
  int spread(int a, int b) {
    int lines = line[a] - line[b];
    int halves = along[a] - along[b];
    return 3 * lines * lines + halves * halves;
  }
}
