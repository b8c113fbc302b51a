package dev.seafog.ai.training;

import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.playbook.BookRule;
import dev.seafog.ai.prompt.Question;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A game with no luck. Blue is asked q0, q1 and so on, and each yes adds that question's worth to
 * its points.
 */
record Switches(List<Integer> worths) implements ForPoints {
  /** How many games of this kind have been played. */
  static final AtomicLong PLAYED = new AtomicLong();

  static Match match(Integer... worths) {
    return new Match(Setup.of(new Switches(List.of(worths)), 1), "blue");
  }

  /** Returns the questions to which some rules say yes. */
  static List<String> yeses(List<BookRule> rules) {
    return rules.stream().filter(r -> r.orders().contains("yes")).map(BookRule::at).toList();
  }

  @Override
  public State step(State state, Step step) {
    int points = 0;
    for (int i = 0; i < worths.size(); i++) {
      boolean yes = step.asker("blue").ask(Question.yesNo("Well?").named("q" + i).usually(false));
      points += yes ? worths.get(i) : 0;
    }
    PLAYED.incrementAndGet();
    return new State(2, points);
  }
}
