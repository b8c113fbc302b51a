package dev.seafog.ai.jutland;

import static dev.seafog.ai.Fixtures.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Fixtures;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The numbers on the sheets and counters, which are all that a playbook has to go on. */
class FactsForPlaybooksTest {
  private static Counter counter(Session game, String id) {
    return game.view().counters().stream().filter(c -> c.id().equals(id)).findFirst().orElseThrow();
  }

  @Test
  void aBattleShowsItsRoomAndTheShipsThatAreInItAsYetUnharmed() {
    Session game = Setup.of(Scenarios.named("mediterranean-1914"), 1).withPlayer("british").start();
    Fixtures.answer(game, "");
    Counter battle = counter(game, "battle");
    Map<String, Double> numbers = battle.facts().numbers();
    assertThat(numbers.get("room")).isEqualTo(numbers.get("visibility") - numbers.get("range"));
    assertThat(numbers).containsEntry("damage:Goeben", 0.0).containsEntry("hull:Inflexible", 42.0);
    assertThat(battle.members()).contains("Inflexible", "Goeben").doesNotContain("Indefatigable");
  }

  @Test
  void theOrdersSheetCountsThisHourAmongThoseLeftAndShowsWhereAForceIsBound() {
    Session game = Setup.of(Scenarios.plain("strategic"), 1).withPlayer("british").start();
    assertThat(row(game, "time").facts().numbers()).containsEntry("hours-left", 72.0);
    Fixtures.answer(game, "steam GF", "go BCF T11", "");
    assertThat(row(game, "time").facts().numbers()).containsEntry("hours-left", 71.0);
    assertThat(row(game, "GF").sign()).isEmpty();
    assertThat(row(game, "BCF").sign()).isEqualTo("→ T11");
    assertThat(counter(game, "GF").track()).isEmpty();
  }
}
