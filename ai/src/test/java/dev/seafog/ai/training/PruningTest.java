package dev.seafog.ai.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.play.Setup;
import dev.seafog.ai.playbook.BookRule;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PruningTest {
  private static final String FOLLOW = "do = 'go' / prefer = 'least distance to enemy convoy'";

  private static List<BookRule> pruned(Match match, Workers workers, String rules, int games) {
    Search search = new Search(match, match.idle(), Style.READABLE, workers);
    return new Pruning(search, new Scoring(match, 1), 0.3).of(Chase.rules(rules), games);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "do = 'signal 1' // " + FOLLOW,
        "if = ['turn > 0', 'coal > 0'] / " + FOLLOW,
        "only = 'distance < 99' / " + FOLLOW,
        "do = 'go' / prefer = ['least distance to enemy convoy', 'least sent']",
        "do = ['go', 'pace 9'] / prefer = 'least distance to enemy convoy'"
      })
  void whatChangesNothingGoesAndWhatWinsStays(String rules) {
    try (Workers workers = new Workers(1, games -> {}, () -> false)) {
      assertThat(pruned(Chase.MATCH, workers, rules, 0)).isEqualTo(Chase.rules(FOLLOW));
    }
  }

  @Test
  void aPlaybookIsLeftAsItIsOnceTheSearchIsStopped() {
    try (Workers workers = new Workers(1, games -> {}, () -> true)) {
      assertThat(pruned(Chase.MATCH, workers, "do = 'signal 1'", 0)).hasSize(1);
    }
  }

  /**
   * With four rules there are four tests, and so 480 games come to 120 seeds in batches of 20. The
   * two rules that are needed cost a batch each, and the others and the whole playbook all six.
   */
  @Test
  void aRuleThatIsPlainlyNeededCostsOneBatchOfGames() {
    Match match = Switches.match(5, 5, 0, 0);
    try (Workers workers = new Workers(1, games -> {}, () -> false)) {
      Pruning pruning =
          new Pruning(
              new Search(match, match.idle(), Style.READABLE, workers), new Scoring(match, 1), 0.3);
      assertThat(Switches.yeses(pruning.of(Chase.rules(yes(0, 1, 2, 3)), 480)))
          .containsExactly("q0", "q1");
      assertThat(workers.played()).isEqualTo(2 * 20 + 3 * 120);
      assertThat(pruning.winsAtFirst()).isEqualTo(1);
    }
  }

  /** One rule is worth ten points in a hundred and the other costs five, amid far more luck. */
  @Test
  void amidLuckASmallGainStaysAndASmallLossGoes() {
    Match match = new Match(Setup.of(new TrialsTest.Odds(), 1), "blue");
    try (Workers workers = new Workers(1, games -> {}, () -> false)) {
      assertThat(Switches.yeses(pruned(match, workers, yes(0, 4), 3_000))).containsExactly("q0");
    }
  }

  private static String yes(int... questions) {
    return Arrays.stream(questions)
        .mapToObj(question -> "at = 'q" + question + "' / do = 'yes'")
        .collect(Collectors.joining(" // "));
  }

  /** The rule is worth ten points in a hundred, which 30 games are too few to prove. */
  @Test
  void aRuleThatSeemsToHelpStaysEvenIfThatIsNotProved() {
    int kept = 0;
    for (int seed = 1; seed <= 40; seed++) {
      Match match = new Match(Setup.of(new TrialsTest.Odds(), seed), "blue");
      try (Workers workers = new Workers(1, games -> {}, () -> false)) {
        kept += pruned(match, workers, yes(0), 60).size();
      }
    }
    // In 30 games the gain is 0.8 of its error, so it shows about three times in four.
    assertThat(kept).isBetween(24, 37);
  }
}
