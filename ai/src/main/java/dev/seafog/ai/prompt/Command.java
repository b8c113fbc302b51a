package dev.seafog.ai.prompt;

import java.util.List;
import java.util.stream.Collectors;

/**
 * One thing that may be typed at an order sheet: a verb, then a value for each field. A value with
 * spaces in it may be put in double quotes. Immutable.
 *
 * @param verb its first word
 * @param help what it does, in a sentence
 * @param fields what follows the verb
 */
public record Command(String verb, String help, List<Field> fields) {
  /** Copies the list. */
  public Command {
    fields = List.copyOf(fields);
  }

  /** Returns, for example, {@code close FLEET...}. */
  public String usage() {
    return verb + fields.stream().map(field -> " " + field).collect(Collectors.joining());
  }
}
