package dev.seafog.core;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Checks on what users supply, which refuse with a {@link BadInputException}. Stateless. */
public final class Require {
  private Require() {}

  /** Refuses unless the condition holds. Each {@code %s} in the message takes one argument. */
  public static void that(boolean condition, String message, Object... arguments) {
    if (!condition) {
      throw new BadInputException(com.google.common.base.Strings.lenientFormat(message, arguments));
    }
  }

  /** Returns the value, refusing one outside the range. */
  public static int range(String what, int value, int min, int max) {
    if (value < min || value > max) {
      throw new BadInputException(
          what + " must be from " + min + " to " + max + ", not " + value + ".");
    }
    return value;
  }

  /** Refuses a blank name, or two that differ only in letter case or spacing. */
  public static void distinct(String kind, Collection<String> names) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      that(!Words.key(name).isEmpty(), "A %s has no name.", kind);
      that(
          seen.add(Words.key(name)),
          "There is more than one %s called %s.",
          kind,
          Words.quote(name));
    }
  }

  /** Runs some checks, and names a place, such as a unit, in front of any refusal. */
  public static void within(String place, Runnable checks) {
    try {
      checks.run();
    } catch (BadInputException e) {
      throw e.in(place);
    }
  }
}
