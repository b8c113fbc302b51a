package dev.seafog.ai.play;

import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.ai.waiting.Answer;
import dev.seafog.ai.waiting.Script;
import dev.seafog.ai.waiting.Seating;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Explained;
import dev.seafog.core.dice.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One rule or decision that waits for real dice, without blocking and with no game running.
 *
 * <pre>{@code
 * Pending<Move> move = Pending.of(doctrine.given(situation));
 * while (move.prompt().isPresent()) {
 *   move = move.answer(askThePlayer(move.prompt().get()));
 * }
 * Explained<Move> order = move.result().orElseThrow();
 * }</pre>
 *
 * <p>Immutable, so an earlier one serves as undo; threads may share it.
 *
 * @param <T> the result
 */
public final class Pending<T> {
  private final Rule<T> rule;
  private final List<Answer> answers;
  private final Optional<Explained<T>> result;
  private final Optional<Prompt> prompt;

  private Pending(Rule<T> rule, List<Answer> answers) {
    this.rule = rule;
    this.answers = answers;
    Script script = new Script(0, answers, new Seating(0, List.of(), true), null);
    script.askRollsTogether();
    this.result = script.run(() -> script.dice("").explain(rule));
    this.prompt =
        result.isPresent() ? Optional.empty() : Optional.of(script.prompt(answers.size()));
  }

  /** Runs a rule as far as its first roll. */
  public static <T> Pending<T> of(Rule<T> rule) {
    return new Pending<>(rule, List.of());
  }

  /** Returns the rolls that are needed, or empty once the rule is done. */
  public Optional<Prompt> prompt() {
    return prompt;
  }

  /** Returns the result with its rolls and reasons, or empty while rolls are needed. */
  public Optional<Explained<T>> result() {
    return result;
  }

  /**
   * Runs the rule on with a line of rolls.
   *
   * @throws BadInputException if the dice cannot show them, or no roll is needed
   */
  public Pending<T> answer(String rolls) {
    Prompt asked = prompt.orElseThrow(() -> new BadInputException("No more rolls are needed."));
    List<Answer> more = new ArrayList<>(answers);
    more.add(Answer.of(asked, Action.of(asked.form().read(rolls))));
    return new Pending<>(rule, List.copyOf(more));
  }
}
