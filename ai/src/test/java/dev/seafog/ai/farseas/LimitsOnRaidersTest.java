package dev.seafog.ai.farseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Fixtures;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.tables.farseas.Action;
import dev.seafog.tables.farseas.FarSeasTables;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A convoy's ships (Q8), coal (Q9) and the recall (Q6). */
class LimitsOnRaidersTest {
  private static final String FORCES =
      """
      germans = [{ name = "Emden", strength = 3 }, { name = "Cormoran", strength = 1 }]
      squadrons = [{ name = "Cruisers", area = 5, ships = { Kent = 4 } }]
      """;

  /** Both groups stay in area 3, and take 4 points from any convoy there. */
  private static Setup lurking(String keys) {
    Commander germans =
        new PrintedGermans(FarSeasTables.DEFAULTS)
            .commander()
            .with(Germans.PLACEMENT, (passage, dice) -> 3)
            .with(Germans.CONVOY, (convoy, dice) -> new Germans.ConvoyAttack(false, 4))
            .with(Germans.ACTION, (chance, dice) -> Action.HIDE);
    Commander idle = Commander.named("idle", "").with(Allies.MOVE, (hunt, d) -> Optional.empty());
    return Setup.of(Play.scenario("allied", FORCES + keys), 1)
        .withDoctrine("german", germans)
        .withDoctrine("allied", idle);
  }

  private static String convoy(String name, String ships) {
    return "[[convoys]]\nname = '%s'\nturn = 1\nroute = [3, 3, 3]\n%s\n".formatted(name, ships);
  }

  /** Two groups in three turns roll 24 points. */
  @ParameterizedTest
  @CsvSource({"'', 24", "ships = 30, 24", "ships = 10, 10", "ships = 3, 3"})
  void q8AConvoyYieldsNoMoreThanItsShips(String ships, double points) {
    assertThat(lurking(convoy("Wool convoy", ships)).playOut().points())
        .containsEntry("german", points);
  }

  @Test
  void q8TwoConvoysInOneAreaAreSunkInTurn() {
    String both = convoy("Wool convoy", "ships = 3") + convoy("Meat convoy", "ships = 6");
    assertThat(Fixtures.told(lurking(both).start().events()))
        .filteredOn(text -> text.startsWith("Q8"))
        .containsExactly(
            "Q8 The Wool convoy loses 3 ships, and has none left. Its escort goes home.",
            "Q8 The Meat convoy loses 1 ship, and has 5 left.",
            "Q8 The Meat convoy loses 4 ships, and has 1 left.",
            "Q8 The Meat convoy loses 1 ship, and has none left. Its escort goes home.");
  }

  @Test
  void q8TheCounterShowsTheShipsLeftUntilThereAreNone() {
    Session game = lurking(convoy("Wool convoy", "ships = 10")).start();
    assertThat(game.replay())
        .flatMap(view -> view.counters())
        .filteredOn(counter -> counter.id().equals("C1"))
        .map(counter -> counter.facts().numbers().get("ships"))
        .containsExactly(10.0, 2.0);
  }

  /** One ship too many is lost on a 1. Cormoran is worth 4, and the Allies start with 10. */
  @ParameterizedTest
  @CsvSource({"1, 1, 14", "2, 2, 10"})
  void q9TheWeakestOfTooManyShipsMayBeInterned(String first, String second, double points) {
    Session game = lurking("coal-limit = 1\n").withTypedDice().start();
    for (String roll : List.of(first, second)) {
      game.prompt().ifPresent(prompt -> game.answer(prompt.id(), roll));
    }
    assertThat(game.result().orElseThrow().points()).containsEntry("allied", points);
  }

  @Test
  void q9ShipsWithinTheLimitDoNotRoll() {
    assertThat(lurking("coal-limit = 2\n").withTypedDice().start().result()).isPresent();
  }

  @ParameterizedTest
  @CsvSource({"'', stay stay stay", "recall = 3, stay stay go"})
  void q6EnterTriesForHomeFromTheRecall(String key, String orders) {
    String forces = "germans = [{ name = 'Emden', strength = 3 }]\npile = { Kent = 3 }\n";
    String emptySeas = "\n[tables]\npresence = '''\nd6 Met\n1+ no\n'''";
    Session game =
        Setup.of(Play.scenario("german", forces + key + emptySeas), 1).withPlayer("german").start();
    while (game.prompt().isPresent()) {
      Fixtures.answer(game, "");
    }
    assertThat(game.events())
        .filteredOn(event -> event.rule().equals("F7"))
        .map(event -> event.text().contains("tries to return") ? "go" : "stay")
        .containsExactly(orders.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"recall", "coal-limit"})
  void aLimitOfNothingIsRefused(String key) {
    assertThatThrownBy(() -> lurking(key + " = 0\n")).hasMessageContaining(key);
  }

  @Test
  void q9TheAimAndTheLogTellOfCoal() {
    Setup setup = lurking("coal-limit = 1\n");
    assertThat(setup.aim("german")).contains("If more than 1 German ship");
    assertThat(new Play(setup.withTypedDice()).type("2", "1").told())
        .filteredOn(text -> text.startsWith("Q9"))
        .satisfiesExactly(
            text -> assertThat(text).contains("but enough is found"),
            text -> assertThat(text).contains("and Cormoran is interned"));
  }

  @Test
  void q8TheCounterSaysItsShipsAndItsEscortInWords() {
    assertThat(lurking(convoy("Wool convoy", "ships = 10")).start().replay().get(0).counters())
        .anyMatch(counter -> counter.detail().startsWith("10 ships; no escort"));
  }

  @Test
  void q8AnAttackSparesAConvoyThatIsElsewhereOrNextInLine() {
    String elsewhere = convoy("Meat convoy", "ships = 6").replace("3, 3, 3", "4, 4, 4");
    String both = convoy("Wool convoy", "ships = 30") + convoy("Corn convoy", "ships = 5");
    assertThat(Fixtures.told(lurking(elsewhere + both).start().events()))
        .filteredOn(text -> text.startsWith("Q8"))
        .isNotEmpty()
        .allMatch(text -> text.contains("Wool"));
  }
}
