package dev.seafog.ai.sevenseas.flow;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.Options.Option;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The row and the commands with which either set-up sheet switches the options. */
public final class OptionSwitch {
  private static final List<Option> ALL = List.of(Option.values());
  private static final Question<Option> OPTIONS = Question.choice("option", ALL).repeated();

  private OptionSwitch() {}

  public static <T> Sheet<T> addTo(
      Sheet<T> sheet, Set<Option> on, Function<Set<Option>, T> effect) {
    Facts facts = Facts.NONE;
    for (Option option : ALL) {
      facts = facts.with(option.toString(), on.contains(option));
    }
    sheet.row(
        "options",
        "Options",
        "",
        String.join(", ", Lists.transform(ALL, o -> o + (on.contains(o) ? " on" : " off"))),
        facts);
    for (boolean switchOn : List.of(true, false)) {
      sheet
          .command(
              switchOn ? "on" : "off",
              (switchOn ? "Play with" : "Play without") + " codebreakers, frogmen or canal-mining.",
              List.of(OPTIONS),
              v ->
                  effect.apply(
                      ALL.stream()
                          .filter(o -> v.all(OPTIONS).contains(o) ? switchOn : on.contains(o))
                          .collect(ImmutableSet.toImmutableSet())))
          .onRow("options");
    }
    return sheet;
  }
}
