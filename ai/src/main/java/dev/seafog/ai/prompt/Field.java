package dev.seafog.ai.prompt;

import java.util.Locale;

/**
 * One value of a {@link Command}. Immutable.
 *
 * @param name what the value is, in a word
 * @param form its legal answers: a choice, a count, a place, a yes or no, or text
 * @param required whether it must be given
 * @param repeats whether it takes all the values left on the line
 */
public record Field(String name, Form form, boolean required, boolean repeats) {
  /** Returns a field that takes exactly one value. */
  public static Field of(String name, Form form) {
    return new Field(name, form, true, false);
  }

  /** Returns this field, but one that may be left off the end of the line. */
  public Field optional() {
    return new Field(name, form, false, repeats);
  }

  /** Returns this field, but taking several values. It must come last. */
  public Field repeated() {
    return new Field(name, form, required, true);
  }

  /** Returns the field as it stands in a usage line, such as {@code [SPEED]}. */
  @Override
  public String toString() {
    String text = name.toUpperCase(Locale.ROOT) + (repeats ? "..." : "");
    return required ? text : "[" + text + "]";
  }
}
