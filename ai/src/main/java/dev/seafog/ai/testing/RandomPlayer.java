package dev.seafog.ai.testing;

import dev.seafog.ai.play.Session;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Optional;

/** Gives random legal actions, knowing only what a prompt offers. */
final class RandomPlayer {
  private static final List<String> NAMES =
      List.of("Alpha", "Bravo", "Iron Duke", "7", "<b>x", "Möwe");

  private final Dice dice;

  RandomPlayer(long seed) {
    this.dice = Dice.seeded(seed);
  }

  /**
   * Answers the session's prompt and returns the action. Only the player's own words may be
   * refused.
   */
  Action answer(Session session) {
    Prompt prompt = session.prompt().orElseThrow();
    for (int refusals = 0; ; refusals++) {
      Action action = next(prompt);
      try {
        session.answer(prompt.id(), action);
        return action;
      } catch (BadInputException e) {
        boolean ownWords =
            action.values().stream().anyMatch(NAMES::contains)
                || prompt.question().equals("sheet"); // TRANSITIONAL
        if (!ownWords || !session.prompt().equals(Optional.of(prompt)) || refusals == 1_000) {
          throw new AssertionError(
              "The legal answer \"" + action + "\" was refused at: " + prompt.text(), e);
        }
      }
    }
  }

  /** Fills each field in turn, stopping at even odds wherever the action is complete. */
  Action next(Prompt prompt) {
    Action action = Action.USUAL;
    boolean allTheDice = prompt.form() instanceof Form.Rolls && dice.roll(2) == 1;
    try {
      for (Optional<Field> field = prompt.next(action);
          field.isPresent() && (field.get().required() || allTheDice || dice.roll(2) == 1);
          field = prompt.next(action)) {
        action = action.with(pick(field.get()));
      }
    } catch (BadInputException refusedName) {
      // The session refuses it in the same words.
    }
    return action;
  }

  private String pick(Field field) {
    List<Form.Option> options = field.options();
    if (field.form() instanceof Form.Count && dice.roll(4) > 1) {
      // Small numbers are the likely ones.
      return options.get(dice.roll(Math.min(12, options.size())) - 1).id();
    }
    return options.isEmpty()
        ? dice.pick("", NAMES)
        : options.get(dice.roll(Math.min(1_000_000, options.size())) - 1).id();
  }
}
