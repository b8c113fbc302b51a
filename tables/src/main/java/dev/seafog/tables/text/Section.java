package dev.seafog.tables.text;

import java.util.List;

/**
 * The lines of one table.
 *
 * @param rows its rows, with any that cannot be read: a fault matters only if the table is wanted
 */
record Section(Header header, List<Line> rows) {
  /** Returns, for example, "Lines 3-9". */
  String place() {
    int first = rows.get(0).number();
    int last = rows.get(rows.size() - 1).number();
    return first == last ? "Line " + first : "Lines " + first + "-" + last;
  }
}
