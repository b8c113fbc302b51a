package dev.seafog.ai.testing;

import dev.seafog.ai.play.Session;
import dev.seafog.ai.prompt.Command;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives random answers that a prompt's form allows. */
final class RandomPlayer {
  private static final List<String> NAMES =
      List.of("Alpha", "Bravo", "Iron Duke", "7", "<b>x", "Möwe");

  private final Dice dice;

  RandomPlayer(long seed) {
    this.dice = Dice.seeded(seed);
  }

  /**
   * Answers the session's prompt and returns the answer. A sheet may refuse some commands first.
   */
  String answer(Session session) {
    Prompt prompt = session.prompt().orElseThrow();
    for (int refusals = 0; ; refusals++) {
      String answer = next(prompt.form());
      try {
        session.answer(prompt.id(), answer);
        return answer;
      } catch (BadInputException e) {
        if (!(prompt.form() instanceof Form.Commands)
            || !session.prompt().equals(Optional.of(prompt))
            || refusals == 1_000) {
          throw new AssertionError(
              "The legal answer \"" + answer + "\" was refused at: " + prompt.text(), e);
        }
      }
    }
  }

  String next(Form form) {
    if (form instanceof Form.Rolls rolls) {
      int count = dice.roll(2) == 1 ? rolls.rolls().size() : dice.roll(rolls.rolls().size());
      return several(count, () -> String.valueOf(dice.roll(rolls.rolls().get(0).sides())));
    } else if (form instanceof Form.Choice choice) {
      return dice.pick("", choice.options()).id();
    } else if (form instanceof Form.Place place) {
      return dice.pick("", place.legal());
    } else if (form instanceof Form.Count count) {
      long span = (long) count.max() - count.min() + 1;
      return String.valueOf(
          count.min() - 1 + dice.roll((int) Math.min(span, dice.roll(4) == 1 ? 1_000_000 : 12)));
    } else if (form instanceof Form.Commands sheet) {
      return sheet.commands().isEmpty() || dice.roll(2) == 1
          ? ""
          : line(dice.pick("", sheet.commands()));
    }
    return dice.pick("", form instanceof Form.YesNo ? List.of("yes", "no") : NAMES);
  }

  private String line(Command command) {
    StringBuilder line = new StringBuilder(command.verb());
    for (Field field : command.fields()) {
      if (!field.required() && (dice.roll(2) == 1 || field.form().hint().isEmpty())) {
        break;
      }
      line.append(' ')
          .append(
              several(field.repeats() ? dice.roll(3) : 1, () -> '"' + next(field.form()) + '"'));
    }
    return line.toString();
  }

  private static String several(int count, Supplier<String> word) {
    return Stream.generate(word).limit(count).collect(Collectors.joining(" "));
  }
}
