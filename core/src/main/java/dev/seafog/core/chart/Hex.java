package dev.seafog.core.chart;

import org.jspecify.annotations.Nullable;

/**
 * One hex, or staggered square, of a {@link HexChart}, which hands them out. Hexes sort as text is
 * read, by row and then by column. Immutable.
 *
 * @param column counts from 1 in the west
 * @param row counts from 1 in the north
 * @param name what the board prints in it
 */
public record Hex(int column, int row, String name) implements Comparable<Hex> {
  @Override
  public int compareTo(Hex other) {
    return row != other.row
        ? Integer.compare(row, other.row)
        : Integer.compare(column, other.column);
  }

  // Written out because hexes are the keys of every hot map.
  @Override
  public boolean equals(@Nullable Object object) {
    return object == this
        || (object instanceof Hex other
            && column == other.column
            && row == other.row
            && name.equals(other.name));
  }

  @Override
  public int hashCode() {
    return row * 1021 + column;
  }

  /** Returns the name. */
  @Override
  public String toString() {
    return name;
  }
}
