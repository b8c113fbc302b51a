package dev.seafog.ai.prompt;

import java.util.List;
import java.util.Locale;

/**
 * One value of an {@link Action}. Immutable.
 *
 * @param name what the value is, in a word
 * @param form its legal answers: a choice, a count, a place, a yes or no, or text
 * @param required whether it must be given; if not, the action is complete without it
 * @param repeats whether it may take more values
 */
public record Field(String name, Form form, boolean required, boolean repeats) {

  /** Returns the legal values; none if the player is to give words of their own. */
  public List<Form.Option> options() {
    return form.options();
  }

  /** Returns the field as it stands in a usage line, such as {@code [SPEED]}. */
  @Override
  public String toString() {
    return usage(name, required, repeats);
  }

  static String usage(String name, boolean required, boolean repeats) {
    String text = name.toUpperCase(Locale.ROOT) + (repeats ? "..." : "");
    return required ? text : "[" + text + "]";
  }
}
