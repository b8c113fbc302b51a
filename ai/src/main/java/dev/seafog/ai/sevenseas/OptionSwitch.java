package dev.seafog.ai.sevenseas;

import com.google.common.collect.ImmutableSet;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.Options.Option;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The line and the command with which either set-up sheet switches the options. */
final class OptionSwitch {
  private static final List<Option> ALL = List.of(Option.values());

  private OptionSwitch() {}

  static String line(Set<Option> on) {
    return ALL.stream()
        .map(option -> option + (on.contains(option) ? " on" : " off"))
        .collect(Collectors.joining(", ", "  Options: ", "."));
  }

  static <T> Sheet<T> addTo(Sheet<T> sheet, Set<Option> on, Function<Set<Option>, T> effect) {
    List<Field> fields = List.of(Field.of("option", Form.Choice.of(ALL)).repeated());
    for (boolean switchOn : List.of(true, false)) {
      sheet.on(
          switchOn ? "on" : "off",
          (switchOn ? "Play with" : "Play without") + " codebreakers, frogmen or canal-mining.",
          fields,
          values ->
              effect.apply(
                  ALL.stream()
                      .filter(
                          o ->
                              values.all("option").contains(o.toString())
                                  ? switchOn
                                  : on.contains(o))
                      .collect(ImmutableSet.toImmutableSet())));
    }
    return sheet;
  }
}
