package dev.seafog.ai.prompt;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A question for a person, with its legal answers and what each means to the rules.
 *
 * <pre>{@code
 * int areas = step.ask(Question.number("What is the last area's number?", 1, 36).usually(31));
 * }</pre>
 *
 * <p>Immutable; threads may share it.
 *
 * @param <T> the answer, as the rules use it
 */
public final class Question<T> {
  private final String text;
  private final Form form;
  private final Function<String, T> meaning;
  private final Function<T, String> spelling;
  private final Optional<String> usual;

  Question(
      String text,
      Form form,
      Function<String, T> meaning,
      Function<T, String> spelling,
      Optional<String> usual) {
    this.text = text;
    this.form = form;
    this.meaning = meaning;
    this.spelling = spelling;
    this.usual = usual;
  }

  /** Asks for one of some things, each under its {@code toString}. */
  public static <T> Question<T> choice(String text, List<T> options) {
    return choice(text, options, option -> new Form.Option(option.toString(), option.toString()));
  }

  /** Asks for one of some things, each with an id and a label. */
  public static <T> Question<T> choice(
      String text, List<T> options, Function<T, Form.Option> naming) {
    Form form = new Form.Choice(options.stream().map(naming).toList());
    return among(text, form, options, option -> naming.apply(option).id());
  }

  /** Asks for one of some hexes. */
  public static Question<Hex> hex(String text, HexChart chart, List<Hex> legal) {
    return among(text, Form.Place.of(chart, legal), legal, Hex::name);
  }

  /** Asks for one of some things, each of which the form reads as its name. */
  public static <T> Question<T> among(
      String text, Form form, List<T> legal, Function<T, String> name) {
    if (legal.isEmpty()) {
      throw new IllegalArgumentException("No answer is legal to: " + text);
    }
    return new Question<>(
        text, form, typed -> Words.choose("answer", typed, legal, name), name, Optional.empty());
  }

  /** Asks for a whole number. */
  public static Question<Integer> number(String text, int min, int max) {
    return new Question<>(
        text, new Form.Count(min, max), Integer::valueOf, String::valueOf, Optional.empty());
  }

  /** Asks for yes or no. */
  public static Question<Boolean> yesNo(String text) {
    return new Question<>(
        text, new Form.YesNo(), "yes"::equals, yes -> yes ? "yes" : "no", Optional.empty());
  }

  /** Asks for a name or a few words. */
  public static Question<String> words(String text) {
    return new Question<>(text, new Form.Text(), typed -> typed, typed -> typed, Optional.empty());
  }

  /** Returns this question with the answer that an empty line gives. */
  public Question<T> usually(T answer) {
    if (!allows(answer)) {
      throw new IllegalArgumentException(answer + " is not a legal answer to: " + text);
    }
    return new Question<>(text, form, meaning, spelling, Optional.of(spelling.apply(answer)));
  }

  /** Returns the question. */
  public String text() {
    return text;
  }

  /** Returns the legal answers. */
  public Form form() {
    return form;
  }

  /** Returns the text of the answer that an empty line gives, if there is one. */
  public Optional<String> usual() {
    return usual;
  }

  /**
   * Reads an answer.
   *
   * @throws BadInputException if it is not legal
   */
  public T read(String typed) {
    return meaning.apply(form.read(typed.isBlank() ? usual.orElse(typed) : typed));
  }

  /** Returns whether a person could give this answer. */
  public boolean allows(T answer) {
    try {
      return read(spelling.apply(answer)).equals(answer);
    } catch (BadInputException refused) {
      return false;
    }
  }
}
