package dev.seafog.ai.farseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Games;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.tables.farseas.Action;
import dev.seafog.tables.farseas.FarSeasTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the player and the doctrines are told on a chart. */
class SituationsOnChartTest {
  private static final String GERMANS =
      """
      germans = [
        { name = "Scharnhorst", strength = 6 },
        { name = "Gneisenau", strength = 6 },
        { name = "Emden", strength = 3 },
      ]
      """;
  private static final String SQUADRONS =
      """
      squadrons = [{ name = "Cruisers", area = 2, ships = { Kent = 4, Glasgow = 3 } }]
      """;
  private static final String EMDEN = "germans = [{ name = 'Emden', strength = 3, area = 3 }]\n";
  private static final String PILE = "pile = { Kent = 3, Essex = 3, Berwick = 3 }\n";

  private static final Commander HIDING =
      new PrintedGermans(FarSeasTables.DEFAULTS)
          .commander()
          .with(Germans.ACTION, (chance, dice) -> Action.HIDE);

  /** The passages offered to Germans who stay in Middle Sea, and meet nobody. */
  private static List<Passage> passages(String player, String rest) {
    List<Passage> passages = new ArrayList<>();
    Commander germans =
        HIDING.with(
            Germans.PLACEMENT,
            (passage, dice) -> {
              passages.add(passage);
              return 3;
            });
    Commander idle = Commander.named("idle", "");
    Commander allies =
        player.equals("allied")
            ? idle.with(Allies.MOVE, (hunt, dice) -> Optional.empty())
            : idle.with(Allies.PRESENCE, (patrol, dice) -> 0);
    Setup.of(Play.scenario(player, rest), 1)
        .withDoctrine("german", germans)
        .withDoctrine("allied", allies)
        .playOut();
    return passages;
  }

  @Test
  void f1AndF2OpenTheGameAndNameTheSquadron() {
    assertThat(Play.onChart("allied", GERMANS + SQUADRONS).told())
        .satisfiesExactly(
            told -> assertThat(told).startsWith("Q7 The Allies start with 10 points"),
            told ->
                assertThat(told)
                    .isEqualTo(
                        "F2 The Germans have 2 groups at sea. Scharnhorst and Gneisenau sail as one squadron."));
  }

  @Test
  void f2EveryGroupIsPlacedInEachTurnAndToldOfTheWatersNearby() {
    List<Passage> passages = passages("allied", GERMANS + SQUADRONS);
    assertThat(passages).map(p -> p.turnsLeft().orElseThrow()).containsExactly(2, 2, 1, 1, 0, 0);
    assertThat(passages.get(2).nearby())
        .containsExactlyInAnyOrder(
            new AreaReport(2, 0, 0, 7, 0, 0, 0),
            new AreaReport(3, 5, 0, 0, 3, 1, 1),
            new AreaReport(4, 2, 1, 0, 0, 0, 2));
  }

  @ParameterizedTest
  @CsvSource({"2,7", "3,0"})
  void anEscortAsStrongAsTheGroupLeavesItNoTrade(int escort, int trade) {
    String convoy = "convoys = [{ name = 'Troops', turn = 2, route = [3], escort = { Fox = %d } }]";
    assertThat(passages("german", EMDEN + PILE + convoy.formatted(escort)).get(1).nearby())
        .contains(new AreaReport(3, trade, 0, 0, 0, 0, 1), new AreaReport(4, 2, 1, 2, 0, 0, 2));
  }

  @Test
  void f4ALoneEscortMayBeSurprisedOnOneOrTwoOnly() {
    String convoy = "convoys = [{ name = 'Troops', turn = 1, route = [3], escort = { Fox = 2 } }]";
    Play play =
        Play.onChart(
            "allied", "germans = [{ name = 'Emden', strength = 3 }]\n" + SQUADRONS + convoy);
    assertThat(play.type("", "1 3", "", "3").told())
        .contains("F4 The Germans gain no surprise in Middle Sea (3).");
  }

  @Test
  void f11EachDutyIsACounterWithItsOwnLabel() {
    Play play = Play.onChart("german", GERMANS + PILE);
    play.type("move scharnhorst 3", "move emden 4", "", "6", "1", "1", "6", "2", "5");
    assertThat(play.session.view().counters())
        .filteredOn(counter -> counter.side().equals("allied") && counter.label().startsWith("A"))
        .map(counter -> counter.label() + " " + counter.name())
        .containsExactly(
            "A1 Allies escorting merchants",
            "A2 Allies escorting merchants",
            "A3 Allies on station");
  }

  @Test
  void q1OffersOnlyTheMovesThatItAccepts() {
    Prompt first =
        Setup.of(Games.scenario("far-seas/allied"), 1)
            .withPlayer("allied")
            .start()
            .prompt()
            .orElseThrow();
    assertThat(first.actions()).filteredOn(action -> !action.values().isEmpty()).hasSize(110);
    Prompt moves =
        Play.onChart("german", EMDEN + PILE).type("", "1", "", "1").session.prompt().orElseThrow();
    assertThat(moves.next(dev.seafog.ai.prompt.Action.of("move", "G1")).orElseThrow().options())
        .map(Form.Option::id)
        .containsExactlyInAnyOrder("2", "3", "4");
  }

  @Test
  void q1AMoveOnTheOpenSheetIsTheCountersRoute() {
    Play play = Play.onChart("german", EMDEN + PILE).type("", "1", "", "1", "move emden 4");
    Counter emden = play.session.view().counters().get(0);
    assertThat(emden.place()).isEqualTo("3");
    assertThat(emden.route()).containsExactly("4");
    assertThat(play.type("hold emden").session.view().counters().get(0).route()).isEmpty();
  }

  @Test
  void q4EachAreasTradeIsALandmark() {
    assertThat(Setup.of(Play.scenario("german", EMDEN + PILE), 1).landmarks("german"))
        .map(mark -> mark.place() + ":" + mark.label())
        .containsExactly("1:4**", "2:0", "3:5", "4:2*", "5:0");
  }

  @Test
  void f2PlacedOnceRollsOnlyOnTheFirstTurn() {
    Setup setup = Setup.of(Play.scenario("allied", EMDEN + SQUADRONS), 1);
    Play play =
        new Play(setup.withDoctrine("german", "placed-once").withPlayer("allied").withTypedDice());
    play.type("", "1 3", "", "1 1");
    assertThat(play.type("").told()).contains("F2 Emden is placed in Middle Sea (3).");
    assertThat(play.prompt()).startsWith("Second move");
  }

  @Test
  void onlyTheSideThatPicksTheRulesCanBePlayed() {
    assertThatThrownBy(() -> Setup.of(Games.scenario("far-seas/german"), 1).withPlayer("allied"))
        .hasMessageEndingWith("Play german.");
  }

  @ParameterizedTest
  @CsvSource({"allied", "german"})
  void f6ACommanderBuiltOnThePublishedTablesObeysTheScenarios(String player) {
    String house = "[tables]\naction = \"d6,action\\n1-6,hide\"";
    Scenario scenario =
        Play.scenario(player, EMDEN + (player.equals("allied") ? SQUADRONS : PILE) + house);
    Commander mine =
        new PrintedGermans(FarSeasTables.DEFAULTS)
            .commander()
            .renamed("mine", "")
            .with(Germans.PLACEMENT, (passage, dice) -> 3);
    for (Commander germans : List.of(mine, FarSeas.cruising(FarSeasTables.DEFAULTS))) {
      assertThat(Setup.of(scenario, 1).withDoctrine("german", germans).start().events())
          .filteredOn(event -> event.rule().matches("Q[45]"))
          .isNotEmpty()
          .allMatch(event -> event.text().equals("Emden lies low."));
    }
  }

  @Test
  void q7TheGameEndsAfterItsLastTurn() {
    Play play = Play.onChart("german", EMDEN + PILE);
    for (int turn = 1; turn <= 3; turn++) {
      play.type("", "1", "hide emden", "");
    }
    assertThat(play.told())
        .contains(
            "Q7 The last turn is over. The Germans have taken 0 merchants and wrecked 0 stations.");
  }

  @Test
  void f1TheSecondSheetShowsTheGermansAndWhoMayStillReachThem() {
    Play play =
        Play.onChart(
            "allied",
            """
            germans = [{ name = "Emden", strength = 3 }]
            squadrons = [
              { name = "Pegasus", area = 1, ships = { Pegasus = 1 } },
              { name = "Cruisers", area = 3, ships = { Kent = 4, Glasgow = 3 } },
              { name = "Fox", area = 4, ships = { Fox = 2 } },
              { name = "Essex", area = 5, ships = { Essex = 5 } },
            ]
            """);
    assertThat(play.prompt()).startsWith("First move");
    assertThatThrownBy(() -> play.type("move fox 4")).hasMessage("Fox is already in Narrows (4).");
    assertThat(play.type("move essex 3", "1 4").prompt())
        .startsWith("Second move")
        .contains(
            "Pegasus [1]: In 1\n",
            "Cruisers [7]: In 3; can attack in 4\n",
            "Fox [2]: In 4 with G1[3]\n",
            "Essex [5]: In 3; has moved\n");
    assertThat(play.type("").told()).startsWith("F1 The Allies pass their second move.");
  }

  @Test
  void f1ADoctrineIsOfferedEachMoveWithTheStrengthAtBothEnds() {
    List<Allies.Hunt> hunts = new ArrayList<>();
    Commander allies =
        Commander.named("idle", "")
            .with(
                Allies.MOVE,
                (hunt, dice) -> {
                  hunts.add(hunt);
                  return Optional.empty();
                });
    Commander germans = HIDING.with(Germans.PLACEMENT, (passage, dice) -> 3);
    Setup.of(Play.scenario("allied", GERMANS + SQUADRONS), 1)
        .withDoctrine("allied", allies)
        .withDoctrine("german", germans)
        .playOut();
    assertThat(hunts).map(Allies.Hunt::germansPlaced).startsWith(false, true, false);
    assertThat(hunts.get(1).moves())
        .allMatch(sortie -> sortie.from().equals(new AreaReport(2, 0, 0, 7, 0, 0, 0)))
        .map(Allies.SquadronMove::to)
        .containsExactlyInAnyOrder(
            new AreaReport(1, 4, 2, 0, 0, 0, 1),
            new AreaReport(3, 5, 0, 0, 15, 2, 1),
            new AreaReport(4, 2, 1, 0, 0, 0, 2));
  }
}
