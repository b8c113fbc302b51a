package dev.seafog.ai.waiting;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.Require;
import dev.seafog.core.dice.RollRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One answer that a step has been given.
 *
 * @param to what it answers: {@code question:} and the question's id, or a die such as {@code d6}.
 *     Format 1 gave only the kind of form. {@code sitting} is no answer, but marks where a game was
 *     copied
 * @param text an action's values with tabs between, a total after {@code =}, or faces with spaces
 *     between and then, each after a tab, what the second and later ones are for. Format 1 held the
 *     line as it was typed
 */
public record Answer(String to, String text) {
  static final int MAX_LENGTH = 2_000;
  private static final String QUESTION = "question:";
  private static final String SEATING = "sitting";
  private static final List<String> AS_TYPED = List.of("sheet", "number", "place", "words");

  public static Answer of(Prompt prompt, Action action) {
    List<String> values = action.values().isEmpty() ? usual(prompt) : action.values();
    Require.that(
        values.stream().noneMatch(value -> value.isEmpty() || value.contains("\t")),
        "A value may not be empty, or hold a tab.");
    String text = String.join("\t", values);
    checkLength(text);
    if (prompt.form() instanceof Form.Rolls rolls) {
      RollRequest first = rolls.rolls().get(0);
      // An action's values are faces. Only typed text takes one number for a total.
      boolean oneFace = text.matches("\\d+");
      String faces = oneFace ? "" + first.read(text) : rolls.read(text);
      Stream<String> purposes =
          rolls.rolls().stream()
              .limit(first.count() > 1 ? 1 : Splitter.on(' ').splitToList(faces).size())
              .skip(1)
              .map(roll -> "\t" + purpose(roll));
      return new Answer(die(first.sides()), faces + purposes.collect(Collectors.joining()));
    }
    return new Answer(QUESTION + prompt.question(), text);
  }

  private static List<String> usual(Prompt prompt) {
    return prompt.usual().filter(usual -> !usual.isEmpty()).stream().toList();
  }

  public static void checkLength(String text) {
    Require.that(text.length() <= MAX_LENGTH, "An answer may have 2,000 characters at most.");
  }

  private static String die(int sides) {
    return "d" + sides;
  }

  /**
   * Returns a mark that the answers after it were given in another seating.
   *
   * @param deeds how far the step had got; see {@link Script#deeds}
   */
  public static Answer beginning(Seating seating, int deeds) {
    List<Object> parts = Lists.newArrayList(deeds, seating.seed(), seating.typedDice());
    parts.addAll(seating.players());
    return new Answer(SEATING, Joiner.on('\t').join(parts));
  }

  public boolean beginsSeating() {
    return to.equals(SEATING);
  }

  Seating seating() {
    List<String> parts = Splitter.on('\t').splitToList(text);
    return new Seating(
        Long.parseLong(parts.get(1)),
        parts.subList(3, parts.size()),
        Boolean.parseBoolean(parts.get(2)));
  }

  int deeds() {
    return Integer.parseInt(text.substring(0, text.indexOf('\t')));
  }

  /** Returns the action, refusing if this answers some other question. */
  public Action action(String question, Function<String, Action> parse) {
    if (AS_TYPED.contains(to)) {
      return parse.apply(text);
    }
    Require.that(to.equals(QUESTION + question), "The answer is to another question.");
    return new Action(Splitter.on('\t').omitEmptyStrings().splitToList(text));
  }

  /** Returns the rolls, refusing if they are not of such a die. */
  List<Rolled> rolls(int sides) {
    Require.that(to.equals(die(sides)), "The answer is to another question.");
    List<String> parts = Splitter.on('\t').splitToList(text);
    List<Rolled> rolls = new ArrayList<>();
    for (String face : Splitter.on(' ').split(parts.get(0))) {
      int place = rolls.size();
      rolls.add(
          new Rolled(
              face,
              place > 0 && place < parts.size()
                  ? Optional.of(parts.get(place))
                  : Optional.empty()));
    }
    return rolls;
  }

  private static String purpose(RollRequest request) {
    return request.label().replace('\t', ' ');
  }

  /**
   * One roll of a line.
   *
   * @param purpose what it was asked for; empty if it goes to whatever is needed next
   */
  record Rolled(String face, Optional<String> purpose) {
    boolean serves(RollRequest request) {
      return purpose.isEmpty()
          || (!request.again() && purpose.get().equals(Answer.purpose(request)));
    }
  }
}
