package dev.seafog.ai.prompt;

import com.google.common.base.Strings;
import java.util.Optional;
import java.util.function.Function;

/**
 * Writes the rules of what is legal. Such a rule gives its objection to an order, in a sentence
 * that names the unit, or is empty if it has none. One rule can then serve a sheet's field and a
 * decision alike. Stateless.
 */
public final class Objection {
  private Objection() {}

  /** Objects unless something holds. Each {@code %s} in the message takes one argument. */
  public static Optional<String> unless(boolean legal, String message, Object... arguments) {
    return legal ? Optional.empty() : Optional.of(Strings.lenientFormat(message, arguments));
  }

  /** Returns a rule's first objection to any of some things. */
  public static <T> Optional<String> first(Iterable<T> things, Function<T, Optional<String>> rule) {
    for (T thing : things) {
      Optional<String> objection = rule.apply(thing);
      if (objection.isPresent()) {
        return objection;
      }
    }
    return Optional.empty();
  }

  /** Returns the first of some objections that there is. */
  @SafeVarargs
  public static Optional<String> among(Optional<String>... objections) {
    for (Optional<String> objection : objections) {
      if (objection.isPresent()) {
        return objection;
      }
    }
    return Optional.empty();
  }
}
