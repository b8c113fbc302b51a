package dev.seafog.ai.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.View;
import java.util.List;
import org.junit.jupiter.api.Test;

class SaveWithoutReplayTest {
  @Test
  void aSaveWithoutItsReplayPlaysTheSameGame() {
    Session whole = Setup.of(Games.scenario("gwas/north-sea"), 3).withPlayer("british").start();
    RandomPlayer player = new RandomPlayer(1);
    while (whole.turn() < 4) {
      player.answer(whole);
    }
    String small = whole.saveWithoutReplay();
    assertThat(small).doesNotContain("\"replay\"");
    Session resumed = Games.resume(small);
    for (Session session : List.of(whole, resumed)) {
      session.undoTurn();
      for (RandomPlayer same = new RandomPlayer(2); session.result().isEmpty(); ) {
        same.answer(session);
      }
    }
    assertThat(resumed.events()).isEqualTo(whole.events());
    assertThat(whole.replay()).endsWith(resumed.replay().toArray(View[]::new));
    assertThat(resumed.replay()).isNotEmpty().hasSizeLessThan(whole.replay().size());
  }
}
