package dev.seafog.core.chart;

/**
 * How a board's hexes interlock: which lines are staggered, and which of those, counting from 1,
 * sit half a hex further south (columns) or east (rows). Immutable.
 */
public enum Stagger {
  /** Columns 2, 4, 6 and so on sit half a hex further south. */
  EVEN_COLUMNS,
  /** Columns 1, 3, 5 and so on sit half a hex further south. */
  ODD_COLUMNS,
  /** Rows 2, 4, 6 and so on sit half a hex further east. */
  EVEN_ROWS,
  /** Rows 1, 3, 5 and so on sit half a hex further east. */
  ODD_ROWS;

  /** Returns whether columns, not rows, are staggered, so that hexes have flat tops. */
  public boolean byColumns() {
    return this == EVEN_COLUMNS || this == ODD_COLUMNS;
  }

  /** Returns whether the column, or row, of this number is one of those shifted. */
  public boolean shifts(int line) {
    return (line % 2 == 0) == (this == EVEN_COLUMNS || this == EVEN_ROWS);
  }

  /** Returns how far along its line a hex lies, in half hexes. */
  int along(int column, int row) {
    return 2 * (byColumns() ? row : column) + (shifts(line(column, row)) ? 1 : 0);
  }

  /** Returns the number of the staggered line that a hex is in. */
  int line(int column, int row) {
    return byColumns() ? column : row;
  }
}
