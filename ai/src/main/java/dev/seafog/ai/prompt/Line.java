package dev.seafog.ai.prompt;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a typed line into a command's values. */
final class Line {
  private static final Pattern WORD = Pattern.compile("[\"“]([^\"”]*)[\"”]|([^\\s,\u00a0]+)");

  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+");
  private static final Pattern TWO_NUMBERS = Pattern.compile("\\d \\d");

  /** The most words that one unquoted name may run to. */
  private static final int LONGEST_NAME = 8;

  private Line() {}

  static List<String> words(String typed) {
    return WORD.matcher(typed).results().map(m -> m.group(m.group(1) != null ? 1 : 2)).toList();
  }

  static String verb(String typed) {
    return words(typed).stream().findFirst().orElse(typed);
  }

  /** Reads what follows the verb. */
  static Action parse(Command command, String typed) {
    List<String> words = words(typed);
    List<Field> fields = command.fields();
    List<String> values = new ArrayList<>(List.of(command.verb()));
    try {
      List<String> left = words.subList(1, words.size());
      for (int i = 0; i < fields.size(); i++) {
        Field field = fields.get(i);
        Require.that(!left.isEmpty() || !field.required(), "The %s is missing.", field.name());
        for (boolean more = true; more && !left.isEmpty(); more = field.repeats()) {
          int taken = span(field, fields.subList(i + 1, fields.size()), left);
          values.add(read(field, String.join(" ", left.subList(0, taken))));
          left = left.subList(taken, left.size());
        }
      }
      Require.that(left.isEmpty(), "%s is left over.", Words.quote(String.join(" ", left)));
    } catch (BadInputException e) {
      throw new BadInputException(e.getMessage() + " Usage: " + command.usage(), e);
    }
    return new Action(values);
  }

  /** A sheet shows no numbered list, so "sunk 2" must not pick the second ship. */
  private static String read(Field field, String text) {
    if (field.form() instanceof Form.Choice choice && choice.numbered() && text.matches("\\d+")) {
      throw Words.unknown(
          field.name(), text, choice.options().stream().map(Form.Option::id).toList());
    }
    return field.form().read(text);
  }

  /** Returns how many of the words left make the field's next value. */
  private static int span(Field field, List<Field> later, List<String> words) {
    if (field.form() instanceof Form.Text) {
      return textSpan(field, later, words);
    }
    for (int taken = Math.min(LONGEST_NAME, words.size()); taken > 1; taken--) {
      List<String> name = words.subList(0, taken);
      if (named(field.form(), name)) {
        return taken;
      }
    }
    return 1;
  }

  /**
   * Free text runs to the end of the line, to the first word that names the next field's value, or
   * to the last number that leaves one for each number that comes next.
   */
  private static int textSpan(Field field, List<Field> later, List<String> words) {
    if (field.repeats() || later.isEmpty()) {
      return field.repeats() ? 1 : words.size();
    }
    Form next = later.get(0).form();
    for (int taken = 1; taken < words.size() && !(next instanceof Form.Text); taken++) {
      List<String> rest = words.subList(taken, words.size());
      if (next instanceof Form.Count
          ? beginsTheNumbers(later, rest)
          : named(next, rest.subList(0, 1))) {
        return taken;
      }
    }
    return later.get(0).required() || next instanceof Form.Text ? 1 : words.size();
  }

  private static boolean beginsTheNumbers(List<Field> fields, List<String> words) {
    long wanted =
        fields.get(0).repeats()
            ? Long.MAX_VALUE
            : fields.stream().takeWhile(field -> field.form() instanceof Form.Count).count();
    long found = words.stream().takeWhile(word -> NUMBER.matcher(word).matches()).count();
    return found > 0 && found <= wanted;
  }

  /** Returns whether the words are one name. "1 2" is two values, never the name "12". */
  private static boolean named(Form form, List<String> words) {
    String text = String.join(" ", words);
    if (TWO_NUMBERS.matcher(text).find()) {
      return false;
    }
    List<String> names = new ArrayList<>();
    if (form instanceof Form.Choice choice) {
      choice.options().forEach(option -> Collections.addAll(names, option.id(), option.label()));
    } else if (form instanceof Form.Place place) {
      names.addAll(place.aliases().keySet());
      names.addAll(words.size() == 1 ? place.legal() : List.of());
    }
    return Words.find(text, names, name -> name).isPresent()
        || (form instanceof Form.Choice
            && names.stream().anyMatch(name -> begins(words(name), words)));
  }

  /** Returns whether several words, the last perhaps cut short, begin a name: "cap traf". */
  private static boolean begins(List<String> name, List<String> typed) {
    int last = typed.size() - 1;
    return last > 0
        && last < name.size()
        && typed.get(last).matches("\\p{L}+")
        && Words.key(name.get(last)).startsWith(Words.key(typed.get(last)))
        && Words.key(String.join("", name.subList(0, last)))
            .equals(Words.key(String.join("", typed.subList(0, last))));
  }
}
