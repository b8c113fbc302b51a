package dev.seafog.ai.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.playbook.BookRule;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Immutables;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Where and when a new rule applies, in a game with a set-up sheet and then a sheet each turn. */
class NewRulesTest {
  /** Only {@code signal} is on both sheets. */
  record TwoSheets() implements ForPoints {
    @Override
    public State step(State state, Step step) {
      State next = new State(state.turn() + 1, 0);
      Question<Integer> flags = Question.number("flags", 1, 3);
      Sheet<State> sheet =
          new Sheet<>(state.turn() == 1 ? "muster" : "orders", "", () -> next)
              .command("signal", flags, n -> state);
      if (state.turn() == 1) {
        return step.offer("blue", sheet.command("coal", () -> state));
      }
      sheet
          .command("fire", List.of(flags.optional()), given -> state)
          .command("scuttle", flags, n -> state)
          .rare("Give up.");
      return step.offer("blue", sheet);
    }

    @Override
    public int turns() {
      return 10;
    }
  }

  private static final Match MATCH = new Match(Setup.of(new TwoSheets(), 1), "blue");

  private final Experience experience = new Experience(MATCH);

  private List<BookRule> rules(String verb) {
    if (experience.prompts.isEmpty()) {
      experience.play(MATCH.idle(), 1);
    }
    return Chase.newRules(experience, Style.ROTE, 1_000).stream()
        .filter(rule -> rule.orders().get(0).startsWith(verb))
        .toList();
  }

  private static double share(List<BookRule> rules, Predicate<BookRule> test) {
    return (double) rules.stream().filter(test).count() / rules.size();
  }

  @Test
  void aCommandThatIsOnSeveralSheetsIsMostlyGivenOnThemAll() {
    assertThat(share(rules("signal"), rule -> rule.at().isEmpty())).isGreaterThan(0.5);
    assertThat(rules("coal")).isNotEmpty().allMatch(rule -> rule.at().equals("muster"));
    assertThat(rules("fire")).isNotEmpty().allMatch(rule -> rule.at().equals("orders"));
  }

  @Test
  void aSheetThatComesOnceNeedsNoConditionAndOtherwiseEarlyTurnsAreTriedMost() {
    assertThat(rules("coal")).allMatch(rule -> rule.conditions().isEmpty());
    List<BookRule> timed = Immutables.where(rules(""), rule -> !rule.conditions().isEmpty());
    assertThat(share(timed, rule -> rule.conditions().toString().endsWith(" 2]")))
        .isBetween(0.25, 0.55);
  }

  @Test
  void anOptionalValueIsTriedBothWaysAndARareCommandLessOften() {
    assertThat(rules("fire")).flatMap(BookRule::orders).contains("fire", "fire 2");
    assertThat(rules("scuttle").size()).isBetween(1, rules("fire").size() * 3 / 4);
  }

  @Test
  void aSheetIsMetOnceInATurnHoweverManyOrdersAreGivenOnIt() {
    experience.play(MATCH.idle().withRules(Chase.rules("do = ['signal 1', 'signal 2']")), 1);
    assertThat(experience.prompts.get("orders")).hasSize(9);
  }
}
