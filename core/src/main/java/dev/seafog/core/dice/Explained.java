package dev.seafog.core.dice;

import java.util.List;
import java.util.StringJoiner;

/**
 * A result with the rolls and reasons behind it. Immutable if the result is.
 *
 * @param <T> the result's type
 * @param result what the rule gave
 * @param rolls every roll, in order
 * @param reasons every reason that the rule gave, in order
 */
public record Explained<T>(T result, List<Roll> rolls, List<Reason> reasons) {
  /** Copies the lists. */
  public Explained {
    rolls = List.copyOf(rolls);
    reasons = List.copyOf(reasons);
  }

  /** Returns the reasons and then the rolls, as plain sentences. */
  public String why() {
    StringJoiner text = new StringJoiner(" ");
    reasons.forEach(reason -> text.add(reason.toString()));
    if (!rolls.isEmpty()) {
      text.add("Rolled: " + Roll.describe(rolls) + ".");
    }
    return text.toString();
  }
}
