package dev.seafog.ai.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.core.dice.Dice;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LineageTest {
  private final Workers workers = new Workers(1, games -> {}, () -> false);

  @AfterEach
  void stopTheWorkers() {
    workers.close();
  }

  private Lineage lineage(Match match) {
    Search search = new Search(match, match.idle(), Style.READABLE, workers);
    return new Lineage(search, List.of(), new Scoring(match, 10), Dice.seeded(1));
  }

  @Test
  void theGreatestPlainGainIsTakenFirstAndTheOthersFollow() {
    Lineage lineage = lineage(Switches.match(1, -3, 20, 2));
    lineage.breed(0.6, 40, List.of());
    assertThat(Switches.yeses(lineage.champion())).contains("q2").doesNotContain("q1");
    for (int brood = 0; brood < 4; brood++) {
      lineage.breed(0.6, 40, List.of());
    }
    assertThat(Switches.yeses(lineage.champion())).contains("q0", "q2", "q3").doesNotContain("q1");
  }

  /** The champion plays 12 games and is watched in 2. Each of 16 challengers plays 5 at most. */
  @Test
  void challengersThatChangeNothingCostFewGamesAndAreNotPutOnTrial() {
    Lineage lineage = lineage(Switches.match(0, 0, 0, 0, 0, 0, 0, 0));
    lineage.breed(0.3, 40, List.of());
    assertThat(workers.played()).isEqualTo(12 + 2 + 16 * 5);
    lineage.settle(() -> true);
    assertThat(workers.played()).isEqualTo(12 + 2 + 16 * 5);
    assertThat(lineage.champion()).isEmpty();
  }

  /** A race of two games can be lost but not won, so a gain can come only by way of a trial. */
  @Test
  void aChangeThatItsRaceLeftInDoubtIsProvedOnTrial() {
    Lineage lineage = lineage(Switches.match(4, -3, 6));
    lineage.breed(0.3, 2, List.of());
    assertThat(lineage.champion()).isEmpty();
    lineage.settle(() -> workers.played() < 1_000);
    assertThat(Switches.yeses(lineage.champion())).containsOnly("q0", "q2");
    assertThat(workers.played()).as("trials are played 24 at a time").isLessThan(1_024);
  }

  @Test
  void whenNoGamesAreLeftTheLikeliestChangeOnTrialIsTaken() {
    Lineage lineage = lineage(Switches.match(-3, 6));
    lineage.breed(0.3, 12, List.of());
    long played = workers.played();
    lineage.settle(() -> false);
    assertThat(workers.played()).isEqualTo(played);
    assertThat(Switches.yeses(lineage.champion())).containsOnly("q1");
  }

  @Test
  void trialsBeginAtOnceWhenTooManyChangesAreWaiting() {
    Lineage lineage = lineage(Switches.match(Collections.nCopies(40, 1).toArray(Integer[]::new)));
    for (int brood = 0; brood < 3; brood++) {
      lineage.breed(0.3, 2, List.of());
    }
    assertThat(lineage.champion()).isNotEmpty();
  }
}
