package dev.seafog.ai.training;

import static dev.seafog.core.Immutables.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.playbook.BookRule;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A first turn in which a ship may go almost anywhere gets rules of its own. */
class OpeningTest {
  /**
   * For nine turns a ship goes to one of so many hexes: first {@code opening}, then {@code later}.
   */
  record Sailing(int opening, int later) implements ForPoints {
    private static final HexChart CHART =
        HexChart.builder("Channel", Stagger.ODD_ROWS).terrain(".".repeat(26)).build();

    @Override
    public State step(State state, Step step) {
      List<Hex> offered = CHART.hexes().subList(0, state.turn() == 1 ? opening : later);
      return step.offer(
          "blue",
          new Sheet<>("orders", "", () -> new State(state.turn() + 1, 0))
              .row("ajax", "Ajax", "")
              .command(
                  "go",
                  Question.choice("ship", List.of("ajax")),
                  Question.hex("hex", CHART, offered),
                  (ship, hex) -> state));
    }

    @Override
    public Optional<Chart> chart() {
      return Optional.of(CHART);
    }

    @Override
    public int turns() {
      return 9;
    }
  }

  /**
   * The first turn is looked at for 41 rules in 100, and about a fifth of those say {@code turn =
   * 1} by chance. In an opening it is looked at for 70, and all of those say so.
   */
  @ParameterizedTest
  @CsvSource({"26, 3, 240, 320", "10, 3, 240, 320", "9, 3, 1, 80", "3, 26, 1, 80"})
  void mostNewRulesAreForAnOpeningAlone(int opening, int later, int least, int most) {
    assertThat(rules(opening, later, Style.ROTE))
        .filteredOn(rule -> rule.conditions().toString().equals("[turn = 1]"))
        .hasSizeBetween(least, most);
  }

  @ParameterizedTest
  @CsvSource({"26, 3, true", "26, 26, false"})
  void theOtherRulesLeaveAnOpeningAlone(int opening, int later, boolean isOpening) {
    List<String> conditions =
        Lists.transform(rules(opening, later, Style.ROTE), rule -> rule.conditions().toString());
    assertThat(conditions).contains(isOpening ? "[turn > 1]" : "[]");
    assertThat(conditions).doesNotContain(isOpening ? "[]" : "[turn > 1]");
  }

  /** Half are spread out on purpose, and some others by chance. */
  @Test
  void aRuleThatChoosesAtAnOpeningOftenSpreadsTheUnitsOut() {
    List<BookRule> choosing = where(rules(26, 3, Style.READABLE), r -> !r.prefer().isEmpty());
    Predicate<BookRule> spreads = rule -> rule.prefer().get(0).toString().equals("least sent");
    Predicate<BookRule> opens = rule -> rule.conditions().toString().equals("[turn = 1]");
    List<BookRule> first = where(choosing, opens);
    List<BookRule> later = where(choosing, opens.negate());
    double byChance = (double) where(later, spreads).size() / later.size();
    assertThat((double) where(first, spreads).size() / first.size())
        .isCloseTo((1 + byChance) / 2, within(0.1));
  }

  private static List<BookRule> rules(int opening, int later, Style style) {
    Match match = new Match(Setup.of(new Sailing(opening, later), 1), "blue");
    Experience experience = new Experience(match);
    experience.play(match.idle(), 1);
    return Chase.newRules(experience, style, 400);
  }
}
