package dev.seafog.ai.jutland;

import static dev.seafog.ai.Fixtures.answer;
import static dev.seafog.ai.Fixtures.row;
import static dev.seafog.ai.Fixtures.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.ai.prompt.SheetRow;
import dev.seafog.ai.testing.GameSuite;
import dev.seafog.core.chart.Hex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A scenario played at the table against Seafog, with its battles fought on the board. */
class BesideTheBoardTest {
  /** The Germans lie three hexes east of Rosyth, and nobody needs time to raise steam. */
  private static final JutlandScenario CLOSE =
      Scenarios.guarded(
          "-steam = 5", "-steam = 0", "-steam = 4", "-steam = 0", "\"Wilhelmshaven\"", "\"K14\"");

  private static Setup table(JutlandScenario scenario) {
    return Setup.of(Games.atTable(scenario), 1);
  }

  /** Sends one force along some hexes in the first hour, and fights in one way. */
  private static Commander sending(String label, String hexes, Stance stance) {
    Map<String, List<Hex>> course = Map.of(label, Scenarios.hexes(hexes));
    return Jutland.IN_PORT
        .with(
            Jutland.ORDERS, (plot, dice) -> plot.turn() == 1 ? Orders.of(course) : Orders.CARRY_ON)
        .with(Jutland.STANCE, (battle, dice) -> stance);
  }

  /** Starts a game, and accepts the set-up. */
  private static Session playing(Side side, Commander enemy) {
    Session game =
        table(CLOSE).withDoctrine("" + side.enemy(), enemy).withPlayer("" + side).start();
    answer(game, "");
    return game;
  }

  /** The battlecruisers of both sides meet in K12, in hour 3. */
  private static Session inBattle() {
    Session game = playing(Side.BRITISH, sending("SF", "K12", Stance.BREAK_OFF));
    answer(game, "go BCF K12", "", "", "");
    return game;
  }

  private static Prompt prompt(Session game) {
    return game.prompt().orElseThrow();
  }

  private static List<String> seen(Session game) {
    return told(game.events());
  }

  @ParameterizedTest
  @ValueSource(strings = {"hidden-search", "strategic", "mediterranean-1914"})
  void survivesRandomPlay(String name) {
    GameSuite.of(table(Scenarios.named(name))).assertSurvivesRandomPlay(6);
  }

  @Test
  void passesTheCommonSuiteAtCloseQuarters() {
    JutlandScenario brief =
        Scenarios.guarded(
            "game = 72",
            "game = 6",
            "-steam = 5",
            "-steam = 0",
            "-steam = 4",
            "-steam = 0",
            "\"Wilhelmshaven\"",
            "\"K11\"");
    for (JutlandScenario scenario : List.of(brief, Scenarios.named("mediterranean-1914"))) {
      GameSuite.of(table(scenario)).assertPlaysSoundly(1);
      GameSuite.of(table(scenario)).assertNeedsNoEnglish(1);
    }
    GameSuite.of(table(brief)).assertSurvivesRandomPlay(30);
  }

  @Test
  void aQuietHourIsOneEnterAndTheSheetSaysWhereEachCounterGoes() {
    Session game = playing(Side.BRITISH, Jutland.IN_PORT);
    answer(game, "go BCF L10 O10", "");
    assertThat(game.turn()).isEqualTo(2);
    assertThat(row(game, "BCF").sign()).isEqualTo("K10");
    answer(game, "wait");
    assertThat(game.turn()).as("K10, L10, M10, N10 and O10").isEqualTo(6);
    assertThat(row(game, "BCF").sign()).isEqualTo("O10");
  }

  @Test
  void theWeatherIsRolledOrAskedFor() {
    Session rolled = table(CLOSE).withPlayer("german").withTypedDice().start();
    assertThat(rolled.view().status()).as("before any roll").doesNotContain("weather");
    answer(rolled, "");
    assertThat(told(answer(rolled, "6")).get(0)).startsWith("Q1 The weather will be poor");

    Session asked =
        table(CLOSE).withDoctrine("british", Jutland.IN_PORT).withPlayer("german").start();
    answer(asked, "weather ask", "", "hazy", "wait 6");
    assertThat(prompt(asked).text()).isEqualTo("What is the weather from hour 7 through hour 12?");
    assertThat(prompt(asked).usual()).contains("hazy");
  }

  @Test
  void theWeatherIsAskedForAfterTheHoursMovesAreInView() {
    Session game =
        table(CLOSE).withDoctrine("british", Jutland.IN_PORT).withPlayer("german").start();
    answer(game, "weather ask", "", "clear", "go SF K12 N12 N10");
    while (!prompt(game).question().equals("weather")) {
      answer(game, "");
    }
    assertThat(game.view().counters().get(0).place())
        .as("K13, K12, L12, M12, N12 and N11")
        .isEqualTo("N11");
  }

  @Test
  void t2TheBattleSheetListsTheShipsAndHowTheEnemyMeansToFight() {
    Session game = inBattle();
    assertThat(prompt(game).text()).startsWith("Fight the battle in K12");
    assertThat(prompt(game).rows())
        .map(SheetRow::id)
        .containsExactly("BCF", "SF", "german-intent", "losses");
    assertThat(row(game, "SF").order()).startsWith("Lützow, Derfflinger, Seydlitz");
    assertThat(row(game, "german-intent").order()).contains("turn away");
  }

  @Test
  void j1SinkingsScoreTheFilesFactorsAndCanBeTakenBack() {
    Session game = inBattle();
    answer(game, "sunk lutzow queen mary elbing", "sunk moltke", "restore lutzow elbing");
    assertThat(game.view().points()).isEqualTo(Map.of("british", 3.0, "german", 6.0));
    assertThat(row(game, "SF").order()).startsWith("Lützow, Derfflinger, Seydlitz, Moltke (sunk)");
    assertThatThrownBy(() -> answer(game, "sunk moltke")).hasMessage("Moltke is sunk already.");
    assertThatThrownBy(() -> answer(game, "sunk barham")).hasMessageContaining("no choice");
  }

  @Test
  void t2TheEnemyThinksAgainAsShipsAreLost() {
    Commander steady = sending("SF", "K12", Stance.HOLD).with(Jutland.STANCE, Jutland.STEADY);
    Session game = playing(Side.BRITISH, steady);
    answer(game, "go BCF K12", "", "", "");
    assertThat(row(game, "german-intent").order()).contains("turn away");
    assertThat(told(answer(game, "sunk lion tiger queen mary")))
        .endsWith("T2 The Germans mean to close the range and fight it out.");
  }

  @Test
  void t4SeafogsShipsRunForHomeAndTheGameEndsWithTheirWholeTrack() {
    Session game = inBattle();
    answer(game, "sunk seydlitz", "");
    assertThat(prompt(game).text()).isEqualTo("Who broke off?");
    assertThat(told(answer(game, ""))).contains("T4 Scouting Force is beaten, and runs for home.");
    answer(game, "wait", "wait");
    assertThat(game.result().orElseThrow().name()).isEqualTo("british-decisive");
    assertThat(seen(game))
        .contains(
            "J8 Scouting Force began in K14. Hours 1 to 2: K13 K12. Hours 4 to 5: K13 K14.",
            "J8 Submarine U32 stayed in L12.");
    assertThat(game.view().counters())
        .filteredOn(counter -> counter.id().equals("SF"))
        .flatMap(Counter::track)
        .containsExactly("K14", "K13", "K12", "K13", "K14");
  }

  @ParameterizedTest
  @CsvSource({"'', false", "slowed moltke, true"})
  void t3AndT4APursuerCatchesOnlyAForceThatIsSlowed(String damage, boolean caught) {
    Session game = inBattle();
    answer(game, damage.isEmpty() ? new String[] {"", ""} : new String[] {damage, "", ""});
    answer(game, "go BCF K13", "");
    assertThat(prompt(game).question()).as("hour 4, in which both move").isEqualTo("orders");
    answer(game, "");
    assertThat(game.prompt().map(Prompt::question).orElse("").equals("battle")).isEqualTo(caught);
  }

  @Test
  void t4ThePlayersOwnForcesKeepTheirOrdersAndLightForcesGoOnScouting() {
    Session game = playing(Side.GERMAN, sending("1LC", "K12", Stance.BREAK_OFF));
    answer(game, "go SF K12", "", "", "", "", "both");
    assertThat(seen(game)).contains("T4 The battle is over. Both sides broke off.");
    assertThat(row(game, "SF").actions()).isNotEmpty();
    answer(game, "");
    assertThat(prompt(game).question()).as("neither has moved away").isEqualTo("battle");
  }

  @Test
  void noQuickRuleForCombatIsUsed() {
    Session game = playing(Side.GERMAN, sending("BCF", "L12", Stance.CLOSE));
    answer(game, "go SF H14");
    while (game.turn() < 20) {
      answer(game, "");
    }
    assertThat(seen(game))
        .anyMatch(told -> told.startsWith("J3"))
        .anyMatch(told -> told.endsWith("contact in L12."))
        .anyMatch(told -> told.contains("will be clear"));
    assertThat(game.events()).map(Event::rule).doesNotContain("Q5", "Q6", "Q8", "Q11", "Q12");
  }

  @Test
  void t1ThePlayersShipsMayEnterOurShoreAndTheMinefields() {
    Session game = playing(Side.BRITISH, Jutland.IN_PORT);
    assertThatThrownBy(() -> answer(game, "go BCF S4")).hasMessageContaining("a hex inland");
    answer(game, "go BCF L9", "go HAR Z16", "");
    assertThat(row(game, "BCF").sign()).isEqualTo("L9");
    answer(game, "go BCF L11", "wait");
    assertThat(row(game, "BCF").sign()).isEqualTo("L11");
    answer(game, "wait");
    assertThat(row(game, "HAR").sign()).isEqualTo("Z16");
  }

  @Test
  void t1ARaiderOnOurShoreScoresAndIsHuntedDown() {
    Session game = table(Scenarios.HIDDEN).withPlayer("german").start();
    answer(game, "", "go SF S6");
    assertThat(Scenarios.CHART.isSea(Scenarios.CHART.hex("S6"))).isFalse();
    while (!game.view().counters().get(0).place().equals("S6")
        || !prompt(game).question().equals("battle")) {
      answer(game, "");
    }
    assertThat(game.view().points().get("german")).isGreaterThan(3);
  }

  @Test
  void strategicMovementIsHiddenToo() {
    Session game = table(Scenarios.named("strategic")).withPlayer("british").start();
    answer(game, "");
    while (game.turn() < 14) {
      answer(game, "");
    }
    assertThat(seen(game)).contains("J11 German heavy ships are leaving port.");
    assertThat(game.view().counters()).allMatch(counter -> counter.side().equals("british"));
  }

  @Test
  void j12ABattleScenarioIsABattle() {
    Setup setup = table(Scenarios.named("mediterranean-1914")).withPlayer("british");
    assertThat(setup.aim("british")).doesNotContain("Zeppelin", "turns", "yards");
    Session game = setup.start();
    assertThat(prompt(game).text()).isEqualTo("Choose the British force.");
    answer(game, "add indefatigable", "");
    assertThat(prompt(game).rows()).map(SheetRow::order).anyMatch(o -> o.contains("Indefatigable"));
    answer(game, "sunk goeben breslau", "");
    assertThat(game.result().orElseThrow().name()).isEqualTo("british-victory");
    assertThat(game.events()).allMatch(event -> event.rolls().isEmpty());
  }

  @Test
  void aRecordedGameStillReadsTheSame() throws IOException {
    Setup setup = table(CLOSE).withDoctrine("german", sending("SF", "K12", Stance.BREAK_OFF));
    List<String> answers =
        List.of(
            "", "go BCF K12", "", "wait", "sunk lion seydlitz", "slowed moltke", "", "", "wait");
    String transcript = GameSuite.of(setup.withPlayer("british")).transcript(answers);
    Fixtures.assertRecorded("jutland/beside-the-board.txt", transcript);
  }

  @Test
  void t2EachThingThatIsSaidOfAShipCanBeTakenBackAndIsLogged() {
    Session game = inBattle();
    assertThatThrownBy(() -> answer(game, "restore lion"))
        .hasMessage("Lion is neither sunk nor slowed.");
    answer(game, "slowed lion", "sunk elbing queen mary");
    assertThatThrownBy(() -> answer(game, "slowed lion")).hasMessage("Lion is slowed already.");
    assertThat(told(answer(game, "restore lion elbing queen mary")))
        .contains("T3 Lion is not slowed.", "T2 Elbing is afloat after all.")
        .anyMatch(text -> text.startsWith("J1") && text.contains("Queen Mary"));
    assertThat(game.view().points()).isEqualTo(Map.of("british", 0.0, "german", 0.0));
    assertThat(game.view().counters()).noneMatch(counter -> counter.id().equals("battle"));
  }

  @Test
  void t2TheEnemyIsToldItsLeadAndIsAskedNoMoreOnceItHasNoShips() {
    List<Integer> leads = new ArrayList<>();
    Commander counting =
        Jutland.IN_PORT.with(
            Jutland.STANCE,
            (battle, dice) -> {
              leads.add(battle.lead());
              return Stance.HOLD;
            });
    Setup setup = table(Scenarios.named("mediterranean-1914"));
    assertThat(setup.scenario().name()).isEqualTo("Mediterranean 1914, at the table");
    assertThat(setup.aim("british")).contains("on your own board");
    Session game = setup.withDoctrine("german", counting).withPlayer("british").start();
    answer(game, "", "sunk inflexible goeben");
    Map<String, Double> points = game.view().points();
    assertThat(points.values()).allMatch(scored -> scored > 0);
    assertThat(leads).endsWith((int) (points.get("german") - points.get("british")));
    assertThat(game.events("german")).anyMatch(e -> e.text().equals("The German order is hold."));
    answer(game, "sunk breslau");
    assertThat(prompt(game).rows()).map(SheetRow::id).doesNotContain("german-intent");
  }

  @Test
  void t1TheMinefieldsSayWhetherTheyAreClosed() {
    assertThat(table(CLOSE).withPlayer("british").start().seat("british").landmarks())
        .anyMatch(mark -> mark.detail().equals("British routes go round it"));
    assertThat(Setup.of(CLOSE, 1).withPlayer("british").start().seat("british").landmarks())
        .anyMatch(mark -> mark.detail().equals("closed to British ships"));
  }
}
