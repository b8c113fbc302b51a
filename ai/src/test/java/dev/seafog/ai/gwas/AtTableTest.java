package dev.seafog.ai.gwas;

import static dev.seafog.ai.Fixtures.answer;
import static dev.seafog.ai.Fixtures.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Command;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.testing.GameSuite;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.gwas.GwasTables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AtTableTest {
  private static final Setup TABLE = Setup.of(Games.atTable("gwas"), 1).withPlayer("player");

  /** Sets up from turn 1 with no minefields, and stops at the first turn's rolls. */
  private static Session withDice(String... setUp) {
    Session session = TABLE.withTypedDice().start();
    answer(session, "");
    answer(session, setUp);
    answer(session, "", "0");
    return session;
  }

  @Test
  @Tag("slow")
  void passesTheCommonSuite() {
    GameSuite suite = GameSuite.of(TABLE).stoppingAfter(12);
    suite.assertPlaysSoundly(25);
    suite.assertSurvivesRandomPlay(300);
    suite.assertNeedsNoEnglish(5);
  }

  @Test
  void aQuietTurnWithEightFleetsTakesOneInputOrTwoWithRealDice() {
    Session seeded = TABLE.start();
    answer(seeded, "7", "fleet 1 2 3 4 5 6 7 8", "", "");
    assertThat(seeded.turn()).isEqualTo(7);
    assertThat(answer(seeded, "")).hasSize(8).allMatch(event -> event.turn() == 8);

    Session typed = withDice("fleet 1 2 3 4 5 6 7 8");
    assertThat(answer(typed, "1 1 19 11 8 3/5 2/4 0/1 0/6 2 2 3 3 4 4 5")).hasSize(8);
    answer(typed, "");
    assertThat(typed.turn()).isEqualTo(2);
  }

  @Test
  void g2FleetsCanBeAddedChangedAndRemovedInPlay() {
    Session session = withDice("fleet 1 \"Harwich Force\"");
    answer(session, "19", "19", "remove harwich force", "airship L31", "speed 1 4", "heading 1 ne");
    assertThat(told(answer(session, "again L31", "1 20")))
        .containsExactly(
            "G8 Airship L31 turns directly away from its intended course and makes 3 zones (rolled 1, 20).");
    assertThat(told(answer(session, "", "1 9 1 1")))
        .containsExactly(
            "G8 Fleet 1 turns left of its course north-east and makes 4 zones (rolled 1, 9).",
            "G8 Airship L31 holds its intended course and makes 3 zones (rolled 1, 1).");
  }

  private static List<String> rows(Session session) {
    return session.prompt().orElseThrow().rows().stream()
        .map(row -> row.title() + ": " + row.sign() + " " + row.order())
        .toList();
  }

  @Test
  void g11TheSheetAloneSaysWhatToMoveAndAChangedOrderReplacesTheOld() {
    Session session = withDice("fleet 1 2", "plotted 4");
    answer(session, "2 9 20");
    assertThat(rows(session))
        .containsExactly(
            "Fleet 1: ↖ 2 2 zones left of its intended course; it may not enter the zones it is making for",
            "Fleet 2: · 0 Stay",
            "Fleet 4:  Follow its plot");
    answer(session, "aground 1", "20", "sunk 2");
    assertThat(rows(session))
        .containsExactly(
            "Fleet 1: ↓ 2 2 zones directly away from its intended course",
            "Fleet 4:  Follow its plot");
  }

  @Test
  void g5TheSheetSaysWhenToPlaceAndLiftBoats() {
    Session session = withDice("boats K6 3", "3", "1", "2");
    List<String> told = new ArrayList<>();
    for (int turn = 1; turn <= 4; turn++) {
      told.add(String.join("", rows(session)));
      answer(session, "");
    }
    assertThat(told)
        .containsExactly("", "3 torpedo boats:  Place in K6", "3 torpedo boats:  Lift from K6", "");
  }

  @Test
  void g5ASheetSaysToPlaceOrLiftBoatsWhenNightfallOrDaybreakIsSkipped() {
    Session session = withDice("boats K6 3", "6", "2", "5");
    answer(session, "turn 6");
    assertThat(rows(session)).containsExactly("3 torpedo boats:  Place in K6");
    answer(session, "", "turn 8");
    assertThat(rows(session)).containsExactly("3 torpedo boats:  Lift from K6");
    answer(session, "");
    assertThat(session.turn()).isEqualTo(8);
    assertThat(rows(session)).isEmpty();
  }

  @Test
  void g4AndG5SetUpAsksForSubmarinesAndTorpedoBoats() {
    Session session = TABLE.start();
    answer(session, "");
    assertThat(session.prompt().orElseThrow().text()).contains("submarines", "torpedo boats");
  }

  @Test
  void g6AFleetThatAbortsStillMakesTheMoveThatItRolled() {
    Session session = withDice("fleet 1");
    answer(session, "1 20", "plotted 1");
    assertThat(rows(session))
        .containsExactly("Fleet 1: ↓ 2 2 zones directly away from its intended course");
    answer(session, "");
    assertThat(rows(session)).containsExactly("Fleet 1:  Follow its plot");
  }

  @Test
  void g10TheSheetSaysToTakeTheShortestWay() {
    Session session = withDice("fleet 1 2", "port 1 Rosyth", "port 2");
    answer(session, "1 11");
    assertThat(rows(session))
        .containsExactly(
            "Fleet 1: ↑ 2 2 zones by the shortest way to Rosyth",
            "Fleet 2: ↑ 1 1 zone by the shortest way to port");
  }

  @Test
  void g8AnAllowanceMayFollowAPattern() {
    Session session = withDice("fleet 1", "speed 1 2 1");
    List<String> signs = new ArrayList<>();
    for (int turn = 1; turn <= 3; turn++) {
      answer(session, "1 1");
      signs.add(session.prompt().orElseThrow().rows().get(0).sign());
      answer(session, "");
    }
    assertThat(signs).containsExactly("↑ 2", "↑ 1", "↑ 2");
  }

  @Test
  void aNameGivenAsOneValueIsOneFleet() {
    Session session = withDice("plotted 4");
    session.answer(session.prompt().orElseThrow().id(), Action.of("fleet", "Dover Patrol"));
    assertThat(session.view().counters())
        .extracting(Counter::id)
        .containsExactly("4", "Dover Patrol");
  }

  @Test
  void g3AFleetShowsItsGenericFaceOnlyWhileSpotted() {
    Session session = withDice("plotted B7");
    answer(session, "spotted b7");
    assertThat(session.view().counters()).extracting(Counter::label).containsExactly("B*");
    answer(session, "unspotted b7");
    assertThat(session.view().counters()).extracting(Counter::label).containsExactly("B7");
  }

  @Test
  void g4AndG5SubmarinesAreAlwaysOutAndTorpedoBoatsOnlyByNight() {
    Session session = withDice("subs Dogger Bank 2", "boats K6 3", "6", "2", "2");
    List<Integer> counters = new ArrayList<>();
    for (int turn = 1; turn <= 8; turn++) {
      counters.add(session.view().counters().size());
      answer(session, "");
    }
    assertThat(counters).containsExactly(1, 2, 2, 1, 1, 1, 1, 2);
    assertThat(session.view().counters().get(0).place()).isEqualTo("Dogger Bank");
    assertThat(session.events())
        .filteredOn(e -> e.rule().equals("G5"))
        .extracting(Event::turn)
        .containsExactly(0, 2, 4, 8);
  }

  @Test
  void g6APlottedFleetNeverRolls() {
    Session session = withDice("plotted 4");
    assertThat(told(answer(session, ""))).containsExactly("G6 Fleet 4 follows its plot.");
    assertThatThrownBy(() -> answer(session, "aground 4"))
        .hasMessage("Fleet 4 is not moving on a direction roll this turn.");
  }

  @Test
  void g7MinefieldsComeAfterThePlotsAndAreRolledOnDiceThatPeopleOwn() {
    Session session = TABLE.withTypedDice().start();
    answer(session, "", "plotted 4", "", "3", "7", "2", "0");
    assertThat(session.prompt().orElseThrow().form().hint()).contains("d10, rolling 8-10 again");
    assertThatThrownBy(() -> answer(session, "9")).hasMessageContaining("again");
    answer(session, "5 5", "5", "7");
    assertThat(rows(session))
        .startsWith(
            "2 minefields:  Lay on the first side's boundary 5",
            "1 minefield:  Lay on the first side's boundary 7");
  }

  @Test
  void g12AgroundKeepsTheSpeedAndNeverGivesARuledOutDirection() {
    Session session = withDice("fleet 3");
    answer(session, "2 9", "aground 3", "13", "aground 3", "9", "14");
    assertThat(answer(session, "1").get(0).text())
        .isEqualTo("Fleet 3 holds its intended course and makes 2 zones.");
    answer(session, "aground 3", "16", "aground 3", "18", "aground 3", "20");
    assertThat(told(answer(session, "aground 3")))
        .containsExactly("G12 Fleet 3 stays where it is.");
  }

  @Test
  void g13AtCloseQuartersEachFurtherZoneHasItsOwnDirection() {
    Session session = withDice("fleet 3 5 6", "speed 3 3");
    answer(session, "1 1 1 1 11 1", "close 3 5 6");
    assertThat(told(answer(session, "8 12 20")))
        .containsExactly(
            "G13 Zone 2: Fleet 3 turns left of its intended course and makes one zone (rolled 8).",
            "G13 Zone 2: Fleet 5 turns right of its intended course and makes one zone (rolled 12).",
            "G13 Zone 3: Fleet 3 turns directly away from its intended course and makes one zone (rolled 20).");
    assertThat(answer(session, "aground 3", "2", "1").get(0).text())
        .startsWith("Zone 2: Fleet 3 holds");
  }

  @Test
  void g14AShadowingAirshipGoesAlongUntilItIsToldOtherwise() {
    Session session = withDice("plotted 4", "airship L31");
    answer(session, "1 1", "shadow L31 4");
    assertThat(told(answer(session, ""))).contains("G14 Airship L31 goes along with 4.");
    answer(session, "port L31 Tondern", "");
    assertThat(session.prompt().orElseThrow().text())
        .isEqualTo("Roll for Airship L31 speed, Airship L31 direction.");
  }

  @Test
  void g15CombatAndVictoryAreLeftToTheBox() {
    Session session = withDice("plotted 4");
    assertThat(session.prompt().orElseThrow().text()).contains("combat as in the box");
    answer(session, "end", "no", "turn 30", "end", "y");
    assertThat(session.turn()).isEqualTo(30);
    assertThat(session.result().orElseThrow().winner()).isEmpty();
  }

  @Test
  void aRecordedGameStillReadsTheSame() throws IOException {
    List<String> answers =
        List.of(
            "3",
            "fleet 1 2",
            "plotted 4",
            "airship L31",
            "zone 2 Dogger Bank",
            "",
            "2",
            "4",
            "",
            "",
            "aground 1",
            "",
            "close 1 2",
            "pursue 1 4",
            "",
            "end",
            "yes");
    Fixtures.assertRecorded(
        "gwas/at-table.txt", GameSuite.of(TABLE.withSeed(3)).transcript(answers));
  }

  @Test
  void aRerollIsAskedForAsOneDieAndSaysWhy() {
    Session session = withDice("fleet 1");
    answer(session, "4 4", "aground 1");
    assertThat(session.prompt().orElseThrow().text()).isEqualTo("Roll for Fleet 1 direction.");
    answer(session, "3");
    assertThat(session.prompt().orElseThrow().text())
        .isEqualTo(
            "The 3 (desired) cannot stand. Its way is blocked straight ahead."
                + " Roll again for Fleet 1 direction.");
  }

  @Test
  void g8AFleetThatStaysDoesNotPassItsDirectionDieOn() {
    Session session = withDice("fleet 1 2");
    assertThat(answer(session, "20 1 14 9"))
        .extracting(event -> Event.rolled(event.rolls()))
        .containsExactly("rolled 20", "rolled 14, 9");
  }

  @Test
  void aBadCommandIsRefusedBeforeAnyDiceAreAskedFor() {
    Session session = withDice("fleet 1 2");
    answer(session, "5 9 20");
    assertThatThrownBy(() -> answer(session, "aground 1 2"))
        .hasMessageContaining("Fleet 2 is not moving");
    assertThatThrownBy(() -> answer(session, "fleet Grand Fleet"))
        .hasMessageContaining("in quotes");
  }

  @Test
  void aLineThatRollsNothingDoesNotChangeLaterDice() {
    Session plain = TABLE.start();
    answer(plain, "", "fleet 1 2 3", "", "");
    Session fussy = Games.resume(plain.save());
    answer(fussy, "speed 1 2", "speed 1 2");
    assertThat(answer(fussy, "aground 1 2 3")).isEqualTo(answer(plain, "aground 1 2 3"));
  }

  private static List<String> everydayVerbs(Session session) {
    return ((Form.Commands) session.prompt().orElseThrow().form())
        .commands().stream().filter(command -> !command.isRare()).map(Command::verb).toList();
  }

  @Test
  void theCommandsThatSetUpAreTuckedAwayInPlay() {
    Session session = TABLE.start();
    answer(session, "", "fleet 1");
    List<String> setUp = List.of("fleet", "plotted", "airship", "speed", "boats");
    assertThat(everydayVerbs(session)).containsAll(setUp);
    answer(session, "", "0");
    assertThat(everydayVerbs(session)).contains("sunk").doesNotContainAnyElementsOf(setUp);
  }

  @Test
  void g2ANameIsOneUnitsAndThereAreTwoHundredAtMost() {
    Session session = TABLE.start();
    answer(session, "", "plotted 1");
    assertThatThrownBy(() -> answer(session, "airship 1"))
        .hasMessageStartingWith("That name is taken by Fleet 1.");
    assertThatThrownBy(() -> answer(session, "speed 1 2"))
        .as("G6")
        .isInstanceOf(BadInputException.class);
    answer(
        session,
        IntStream.rangeClosed(2, 200)
            .mapToObj(n -> " " + n)
            .collect(Collectors.joining("", "fleet", "")));
    assertThatThrownBy(() -> answer(session, "fleet 201"))
        .hasMessage("There may be 200 units at most.");
    assertThat(answer(session, "evade 2 Hipper").get(0).text()).contains("Fleet 2", "Hipper");
    assertThat(told(answer(session, "sunk 1"))).containsExactly("G2 Fleet 1 is out of play.");
  }

  @Test
  void g4AndG5AZoneHasOneCountOfEachKindAndNoneRemovesIt() {
    Session session = TABLE.start();
    assertThat(told(answer(session, "", "subs K6 2")))
        .containsExactly("G4 K6 has 2 submarines, openly on the map.");
    assertThat(told(answer(session, "boats K6 0")))
        .as("no nights are asked")
        .containsExactly("G5 K6 has 0 torpedo boats by night.");
    answer(session, "subs L7 1", "subs M8 4", "subs l7 3", "subs M8 0");
    assertThat(session.view().counters())
        .map(counter -> counter.facts().number("strength").orElseThrow())
        .containsExactly(2.0, 3.0);
  }

  @Test
  void g3AndG14OnlyAnUnspottedFleetIsSpottedAndOnlyAnAirshipShadows() {
    Session session = withDice("fleet 1 2", "airship L31");
    while (session.prompt().orElseThrow().question().equals("rolls")) {
      answer(session, "19");
    }
    assertThat(answer(session, "spotted 1").get(0).payload())
        .contains(new Payload.Changed("1", "spotted", "yes", Facts.NONE));
    assertThatThrownBy(() -> answer(session, "spotted 1"))
        .hasMessage("Fleet 1 is already spotted.");
    assertThatThrownBy(() -> answer(session, "unspotted 2")).hasMessage("Fleet 2 is not spotted.");
    assertThatThrownBy(() -> answer(session, "shadow 2 1")).isInstanceOf(BadInputException.class);
    assertThat(answer(session, "shadow L31 1").get(0).text())
        .startsWith("Airship L31 shadows Fleet 1");
    assertThat(session.view().counters())
        .map(counter -> counter.facts().term("order").equals(Optional.of("shadow")))
        .containsExactly(false, false, true);
  }

  @Test
  void g2BothSidesMayHaveFleetsOfTheSameNumbers() {
    Session session =
        withDice("side british", "fleet 1 2", "side German", "plotted 1", "airship L31");
    answer(session, "19", "19", "19", "plotted B2", "sunk b1");
    assertThat(session.prompt().orElseThrow().rows())
        .map(row -> row.title() + ", " + row.facts().term("navy").orElseThrow())
        .containsExactly(
            "British Fleet B2, British", "German Fleet G1, German", "German Airship L31, German");
  }

  @Test
  void g2ATakenNameIsRefusedWithTheWayToAddTheOtherSide() {
    Session session = TABLE.start();
    answer(session, "", "fleet 1 2 3");
    for (String again : List.of("fleet 4 1", "plotted 1")) {
      assertThatThrownBy(() -> answer(session, again))
          .hasMessageContainingAll("taken", "side German");
    }
    assertThatThrownBy(() -> answer(session, "fleet 7 7")).hasMessage("\"7\" is given twice.");
    assertThat(rows(session)).hasSize(3);
  }

  @Test
  void g9AndG10ExcuseNoAirshipFromItsRolls() {
    Session session = withDice("airship L31", "port L31 Tondern");
    assertThat(told(answer(session, "1 9")))
        .containsExactly(
            "G8 Airship L31 turns left of its course for Tondern and makes 3 zones (rolled 1, 9).");
    assertThatThrownBy(() -> answer(session, "pace L31 fixed"))
        .hasMessageContaining("always rolls");

    Mover homeward = Mover.airship("L31", 3, Intent.port("Tondern")).withPace(Pace.FIXED);
    assertThat(new Movement(GwasTables.DEFAULTS).decide(homeward, Dice.scripted(16, 20)))
        .hasToString("L31 turns directly away from its course for Tondern and makes one zone.");
  }

  @Test
  void severalNumbersGivenAsOneValueAreSeveralFleets() {
    Session session = withDice("plotted 4");
    session.answer(session.prompt().orElseThrow().id(), Action.of("fleet", "1 B2"));
    assertThat(session.view().counters()).map(Counter::id).containsExactly("4", "1", "B2");
  }

  @Test
  void g2ASideThatIsNamedAgainKeepsItsFirstSpelling() {
    Session session = withDice("side ANZAC", "plotted 1", "side German", "plotted 1");
    assertThat(Fixtures.told(answer(session, "side anzac")))
        .containsExactly("G2 The units that you add next are ANZAC.");
  }
}
