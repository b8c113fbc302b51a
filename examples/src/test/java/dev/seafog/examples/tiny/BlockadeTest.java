package dev.seafog.examples.tiny;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.testing.GameSuite;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BlockadeTest {
  private final GameSuite suite = GameSuite.of(Setup.of(new Blockade(6), 1));

  @Test
  void passesTheCommonSuiteWithNoCodeOfItsOwnForUndoOrSaves() {
    suite.assertNeedsNoEnglish(2);
    suite.assertPlaysSoundly(10);
    suite.assertRulesAppear(200, List.of("B1", "B2"));
    suite.assertEachSideWins(200);
  }

  @Test
  void theDefaultDoctrineBeatsAlwaysTakingTheSameChannel() {
    Commander idle =
        Commander.named("idle", "").with(Blockade.CHANNEL, (state, dice) -> Blockade.Channel.SWASH);
    suite.assertScoresMoreThan(200, "patrol", idle);
  }

  @Test
  void itsDoctrineHasExactOdds() {
    var state = new Blockade.State(2, 3, 0, Optional.of(Blockade.Channel.MAIN));
    // Weights 3, 4 and 2.
    assertThat(Blockade.WARY.given(state).odds()).hasToString("{main=1/3, north=4/9, swash=2/9}");
  }

  @Test
  void theLogGivesPrizesToThePatrolAndCargoToTheRunner() {
    Session game = Setup.of(new Blockade(40), 3).start();
    Map<String, Double> points = game.result().orElseThrow().points();
    assertThat(game.scoreByCause())
        .isEqualTo(
            Map.of(
                "patrol", Map.of("prize", points.get("patrol")),
                "runner", Map.of("cargo", points.get("runner"))));
    assertThat(game.events()).filteredOn(event -> event.rule().equals("B1")).hasSize(80);
    assertThat(game.seat("runner").glossary()).containsKeys("B1", "B2");
  }
}
