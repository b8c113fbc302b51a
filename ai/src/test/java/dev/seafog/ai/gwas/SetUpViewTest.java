package dev.seafog.ai.gwas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Action;
import java.util.List;
import org.junit.jupiter.api.Test;

class SetUpViewTest {
  @Test
  void theOtherSidesPlotsAndGoalsAreDrawnOnlyOnceItHasChosenItsPlan() {
    Session session = Setup.of(Games.scenario("gwas/north-sea"), 1).withPlayer("british").start();
    assertThat(sidesWithAPlan(session)).containsExactly("british");

    session.answer(session.prompt().orElseThrow().id(), Action.USUAL);
    assertThat(sidesWithAPlan(session)).containsExactly("british", "german");
  }

  private static List<String> sidesWithAPlan(Session session) {
    return session.view().counters().stream()
        .filter(counter -> !counter.route().isEmpty() || counter.id().endsWith("-goal"))
        .map(Counter::side)
        .distinct()
        .toList();
  }

  @Test
  void theLastMineSiteCannotBeTakenOffTheList() {
    Session session = Setup.of(Games.scenario("gwas/north-sea"), 1).withPlayer("british").start();
    Fixtures.answer(session, "site K13 L13", "site J12 J13", "site K5 K6", "site M12 M13");
    assertThatThrownBy(() -> Fixtures.answer(session, "site L6 M7"))
        .hasMessageContaining("There must be from 1 to");
  }
}
