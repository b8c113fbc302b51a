package dev.seafog.ai.format;

import dev.seafog.core.BadInputException;

/** A refusal that gathers its place in the file, key by key, as it passes outward. */
final class Misplaced extends BadInputException {
  private final String place;
  private final String problem;

  private Misplaced(String place, String problem, Throwable cause) {
    super(place + ": " + problem, cause);
    this.place = place;
    this.problem = problem;
  }

  /** Puts a key, or an item such as {@code #3}, before the place that a refusal already has. */
  static Misplaced under(String step, BadInputException refusal) {
    if (refusal instanceof Misplaced inner) {
      String joint = inner.place.startsWith("#") ? " " : ", ";
      return new Misplaced(step + joint + inner.place, inner.problem, refusal);
    }
    return new Misplaced(step, String.valueOf(refusal.getMessage()), refusal);
  }
}
