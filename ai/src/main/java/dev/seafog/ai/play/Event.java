package dev.seafog.ai.play;

import dev.seafog.core.dice.Reason;
import dev.seafog.core.dice.Roll;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Something that happened in a game. Immutable.
 *
 * @param turn when
 * @param rule the id of the rule that it happened under
 * @param onlyFor the one side that may see it, or empty if all may
 * @param text a plain sentence or two
 * @param payload what the sentence says, as values; every event of a bundled game has one
 * @param rolls the rolls that led to it
 * @param reasons why the rules, or a doctrine, did it
 */
public record Event(
    int turn,
    String rule,
    Optional<String> onlyFor,
    String text,
    Optional<Payload> payload,
    List<Roll> rolls,
    List<Reason> reasons) {
  /** Copies the lists. */
  public Event {
    rolls = List.copyOf(rolls);
    reasons = List.copyOf(reasons);
  }

  /** Returns its payload's kind, such as {@code moved}, or {@code noted} if it has no payload. */
  public String kind() {
    return payload.map(Payload::kind).orElse("noted");
  }

  /** Returns the ids of the units that it is about, the one that acts first. */
  public List<String> units() {
    return payload.map(Payload::units).orElse(List.of());
  }

  /** Returns whether a side may see this while the game runs. */
  public boolean isVisibleTo(String side) {
    return onlyFor.map(side::equals).orElse(true);
  }

  /** Returns rolls in words that cannot be taken for an order: "rolled 14, 9". */
  public static String rolled(List<Roll> rolls) {
    return rolls.stream()
        .map(roll -> roll.shown() + (roll.stood() ? "" : " and again"))
        .collect(Collectors.joining(", ", "rolled ", ""))
        .replace(" and again, ", " then ");
  }

  /** Returns the text with its rolls: "Fleet 3 makes one zone (rolled 14, 9)." */
  @Override
  public String toString() {
    if (rolls.isEmpty()) {
      return text;
    }
    String sentence = text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
    return sentence + " (" + rolled(rolls) + ").";
  }
}
