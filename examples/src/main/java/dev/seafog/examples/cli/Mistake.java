package dev.seafog.examples.cli;

import dev.seafog.core.BadInputException;

/** Refusals of a command's own options. */
final class Mistake {
  private Mistake() {}

  /** Refuses unless the condition holds. Each {@code %s} in the message takes one argument. */
  static void unless(boolean condition, String message, Object... arguments) {
    if (!condition) {
      throw new BadInputException(com.google.common.base.Strings.lenientFormat(message, arguments));
    }
  }

  static void unlessWithin(String option, int value, int min, int max) {
    unless(
        value >= min && value <= max, "%s must be from %s to %s, not %s.", option, min, max, value);
  }
}
