package dev.seafog.ai.sevenseas.flow;

import static dev.seafog.core.Immutables.fold;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.Options.Option;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The row and the commands with which either set-up sheet switches the options. */
public final class OptionSwitch {
  private static final List<Option> ALL = List.of(Option.values());
  private static final Question<Option> OPTIONS = Question.choice("option", ALL).repeated();

  private OptionSwitch() {}

  public static <T> Sheet<T> addTo(
      Sheet<T> sheet, Set<Option> on, Function<Set<Option>, T> effect) {
    Function<Predicate<Option>, T> keeping =
        kept -> effect.apply(ImmutableSet.copyOf(where(ALL, kept)));
    List<String> each = Lists.transform(ALL, o -> o + (on.contains(o) ? " on" : " off"));
    return sheet
        .row("options", "Options", String.join(", ", each))
        .with(fold(Facts.NONE, ALL, (facts, o) -> facts.with(o.toString(), on.contains(o))))
        .command(
            "on",
            List.of(OPTIONS),
            v -> keeping.apply(o -> on.contains(o) || v.all(OPTIONS).contains(o)))
        .help("Play with codebreakers, frogmen or canal-mining.")
        .onRow("options")
        .command(
            "off",
            List.of(OPTIONS),
            v -> keeping.apply(o -> on.contains(o) && !v.all(OPTIONS).contains(o)))
        .help("Play without codebreakers, frogmen or canal-mining.")
        .onRow("options");
  }
}
