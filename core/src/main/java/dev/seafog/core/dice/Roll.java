package dev.seafog.core.dice;

import java.util.List;

/**
 * One roll, as it was made. Immutable.
 *
 * @param label what it was for; may be empty
 * @param die its notation
 * @param faces each die's face from 1 up, in the order rolled
 * @param total the total, with any modifier
 * @param result what a table made of the total; empty if there was no table
 * @param stood false if it was rolled again
 */
public record Roll(
    String label, String die, List<Integer> faces, int total, String result, boolean stood) {
  /** Copies the faces. */
  public Roll {
    faces = List.copyOf(faces);
  }

  /** Returns, for example, {@code speed 14}, or {@code direction 9 (left: rolled again)}. */
  @Override
  public String toString() {
    String again = result.isEmpty() ? " (rolled again)" : " (" + result + ": rolled again)";
    int modifier = faces.size() == 1 && die.startsWith("d") ? total - faces.get(0) : 0;
    return (label.isEmpty() ? die : label)
        + " "
        + (modifier == 0 ? "" : faces.get(0) + (modifier > 0 ? "+" : "") + modifier + "=")
        + total
        + (stood ? "" : again);
  }
}
