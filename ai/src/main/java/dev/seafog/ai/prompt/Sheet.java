package dev.seafog.ai.prompt;

import dev.seafog.core.Words;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Builds an order sheet: a question that assumes the usual, at which the player types only
 * exceptions. Each command is declared once, with its fields and its effect.
 *
 * <pre>{@code
 * return new Sheet<State>(orders, () -> state.nextTurn())
 *     .on("sunk", "A ship has gone down.", List.of(Field.of("ship", ships)),
 *         values -> state.without(values.text("ship")))
 *     .ask(step);
 * }</pre>
 *
 * <p>An effect may roll, report and ask. It refuses the command by throwing {@link
 * dev.seafog.core.BadInputException}, before it rolls or asks anything. For one thread.
 *
 * @param <T> what the sheet comes to, usually the next state
 */
public final class Sheet<T> {
  private final String text;
  private final Supplier<T> accept;
  private final Map<Command, Function<Values, T>> effects = new LinkedHashMap<>();

  /** Starts a sheet with its text, and the effect of accepting it with an empty line. */
  public Sheet(String text, Supplier<T> accept) {
    this.text = text;
    this.accept = accept;
  }

  /** Adds a command. One that needs a choice, or a place, among none is left out. */
  public Sheet<T> on(String verb, String help, List<Field> fields, Function<Values, T> effect) {
    if (fields.stream().noneMatch(field -> field.required() && isEmpty(field.form()))) {
      effects.put(new Command(verb, help, fields), effect);
    }
    return this;
  }

  private static boolean isEmpty(Form form) {
    return (form instanceof Form.Choice choice && choice.options().isEmpty())
        || (form instanceof Form.Place place && place.legal().isEmpty());
  }

  /** Asks for one line and carries it out. */
  public T ask(Asker asker) {
    List<Command> commands = List.copyOf(effects.keySet());
    String typed =
        asker.ask(
            new Question<>(text, new Form.Commands(commands), t -> t, t -> t, Optional.of("")));
    if (typed.isEmpty()) {
      return accept.get();
    }
    Line line = Line.parse(commands, typed);
    return Objects.requireNonNull(effects.get(line.command())).apply(new Values(line.values()));
  }

  /** The values typed after a verb, by field name, each in its form's standard form. Immutable. */
  public static final class Values {
    private final Map<String, List<String>> values;

    private Values(Map<String, List<String>> values) {
      this.values = values;
    }

    /** Returns a field's values: none for an optional one left out, several for a repeated one. */
    public List<String> all(String field) {
      return Objects.requireNonNull(values.get(field), () -> "No field is called " + field);
    }

    /** Returns an optional field's value. */
    public Optional<String> optional(String field) {
      return all(field).stream().findFirst();
    }

    /** Returns a required field's value. */
    public String text(String field) {
      return all(field).get(0);
    }

    /** Returns a required field's value as a number. */
    public int number(String field) {
      return Integer.parseInt(text(field));
    }

    /** Returns a required field's value from a {@link Form.Choice#of} the given things. */
    public <C> C choice(String field, Collection<C> things) {
      return Words.choose(field, text(field), things, Object::toString);
    }
  }
}
