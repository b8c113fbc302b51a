package dev.seafog.ai.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A copy of a bundled game goes on from whatever the player has seen. */
class WhatIfInEveryGameTest {
  static Stream<String> scenarios() {
    return Games.scenarioNames().stream();
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void whatHasHappenedStandsWhoeverTakesOver(String name) {
    Setup setup = Setup.of(Games.scenario(name), 3);
    for (String side : setup.playable()) {
      for (Setup dice : List.of(setup, setup.withTypedDice())) {
        Session session = dice.withPlayer(side).start();
        RandomPlayer player = new RandomPlayer(1);
        for (int i = 0; i < 6 && session.result().isEmpty(); i++) {
          Setup copy = session.whatIf(i);
          assertThat(copy.withPlayer(side).start().events(side)).containsAll(session.events());
          if (i % 4 == 1) {
            assertThat(copy.start().events()).containsAll(session.events());
            Session other = copy.withPlayer(Iterables.getLast(setup.playable())).start();
            if (other.result().isEmpty()) {
              player.answer(other);
            }
            assertThat(Games.resume(other.save()).events()).isEqualTo(other.events());
          }
          player.answer(session);
        }
      }
    }
  }
}
