package dev.seafog.core.dice;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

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

  /** Lists rolls with commas between. A run of three or more like rolls has its label once. */
  public static String describe(List<Roll> rolls) {
    StringJoiner text = new StringJoiner(", ");
    for (int first = 0, end = 0; first < rolls.size(); first = end) {
      Roll roll = rolls.get(first);
      while (end < rolls.size()
          && rolls.get(end).stood == roll.stood
          && rolls.get(end).name().equals(roll.name())) {
        end++;
      }
      List<Roll> run = rolls.subList(first, end);
      if (run.size() < 3) {
        run.forEach(each -> text.add(each.toString()));
      } else {
        text.add(
            run.stream()
                .map(Roll::shown)
                .collect(
                    Collectors.joining(
                        " ", roll.name() + " ", roll.stood ? "" : " (each rolled again)")));
      }
    }
    return text.toString();
  }

  private String name() {
    return label.isEmpty() ? die : label;
  }

  /** Returns, for example, {@code speed 14}, or {@code direction 9 (left: rolled again)}. */
  @Override
  public String toString() {
    String again = result.isEmpty() ? " (rolled again)" : " (" + result + ": rolled again)";
    return name() + " " + shown() + (stood ? "" : again);
  }

  private String shown() {
    int modifier = faces.size() == 1 && die.startsWith("d") ? total - faces.get(0) : 0;
    return (modifier == 0 ? "" : faces.get(0) + (modifier > 0 ? "+" : "") + modifier + "=") + total;
  }
}
