package dev.seafog.ai.prompt;

import com.google.common.collect.Iterables;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a game, or a single decision, is waiting for. Immutable.
 *
 * <p>Any prompt is answered in the same way: start from {@link Action#USUAL}, and add one of the
 * options of the {@link #next} field until there is none, or until one is not required.
 *
 * @param id is given back with the answer, so that a stale answer fails
 * @param turn the turn; 0 outside a game
 * @param side the side that is to answer; empty outside a game
 * @param question a fixed name for what is asked, such as {@code orders} or {@code rolls}
 * @param text the question
 * @param form the legal answers
 * @param usual the answer that an empty line gives, if there is one
 */
public record Prompt(
    long id,
    int turn,
    String side,
    String question,
    String text,
    Form form,
    Optional<String> usual) {
  private static final List<String> NAMES =
      List.of("Alpha", "Bravo", "Iron Duke", "7", "<b>x", "Möwe");

  /**
   * Returns the field that follows the values given so far, or empty if the action is complete. Its
   * options are exactly those that lead to an answer that is accepted.
   *
   * @throws BadInputException if the values so far are not legal
   */
  public Optional<Field> next(Action begun) {
    List<String> values = begun.values();
    if (form instanceof Form.Commands sheet) {
      return values.isEmpty()
          ? sheet.verbs()
          : Command.find(sheet.commands(), values.get(0)).next(values.subList(1, values.size()));
    }
    Require.that(values.isEmpty() || allows(begun), "Give %s.", form.hint());
    if (form instanceof Form.Rolls rolls) {
      return values.size() < rolls.rolls().size() && !begun.toString().startsWith(Form.Rolls.TOTAL)
          ? Optional.of(new Field(question, form, values.isEmpty(), rolls.rolls().size() > 1))
          : Optional.empty();
    }
    return values.isEmpty()
        ? Optional.of(new Field(question, form, usual.isEmpty(), false))
        : Optional.empty();
  }

  /**
   * Lists the legal actions. A field that repeats is given one value, and an action that needs the
   * player's own words is left out. A command's second and later numbers in a row are given only
   * their lowest value, since there may be millions of ways to fill them.
   */
  public List<Action> actions() {
    List<Action> actions = new ArrayList<>();
    collect(Action.USUAL, false, actions);
    return List.copyOf(actions);
  }

  private void collect(Action begun, boolean afterNumber, List<Action> actions) {
    Optional<Field> next = next(begun);
    if (!next.map(Field::required).orElse(false)) {
      actions.add(begun);
    }
    boolean number = next.isPresent() && next.get().form() instanceof Form.Count;
    List<Form.Option> options = next.map(Field::options).orElse(List.of());
    for (Form.Option option : number && afterNumber ? Iterables.limit(options, 1) : options) {
      if (next.orElseThrow().repeats()) {
        actions.add(begun.with(option));
      } else {
        collect(begun.with(option), number, actions);
      }
    }
  }

  /** Returns whether an action is complete and legal. */
  public boolean allows(Action action) {
    List<String> values = action.values();
    if (values.isEmpty()) {
      return usual.isPresent();
    } else if (form instanceof Form.Commands sheet) {
      return sheet.commands().stream()
          .anyMatch(
              c -> c.verb().equals(values.get(0)) && c.allows(values.subList(1, values.size())));
    }
    try {
      if (form instanceof Form.Rolls rolls && !values.get(0).startsWith(Form.Rolls.TOTAL)) {
        values.forEach(rolls.rolls().get(0)::read);
        return values.size() <= rolls.rolls().size();
      }
      return values.equals(List.of(form.read(values.get(0))));
    } catch (BadInputException refused) {
      return false;
    }
  }

  /**
   * Fills an action's remaining fields with random legal values, stopping at even odds wherever it
   * is complete. Small numbers are picked most. Where the player's own words are wanted it makes up
   * a name, which a game may refuse.
   */
  public Action finishAtRandom(Action begun, Dice dice) {
    Action action = begun;
    for (Optional<Field> field = next(action);
        field.isPresent() && (field.get().required() || dice.roll(2) == 1);
        field = next(action)) {
      List<Form.Option> options = field.get().options();
      int most = field.get().form() instanceof Form.Count && dice.roll(4) > 1 ? 12 : 1_000_000;
      action =
          action.with(
              options.isEmpty()
                  ? name(action, dice)
                  : options.get(dice.roll(Math.min(most, options.size())) - 1).id());
    }
    return action;
  }

  private String name(Action begun, Dice dice) {
    for (String name : dice.draw("", NAMES, NAMES.size())) {
      try {
        next(begun.with(name));
        return name;
      } catch (BadInputException taken) {
        // Another name may do.
      }
    }
    return "Zulu " + dice.roll(1_000_000);
  }

  /** Returns the rows of a sheet; any other prompt has none. */
  public List<SheetRow> rows() {
    return form instanceof Form.Commands sheet ? sheet.rows() : List.of();
  }
}
