package dev.seafog.ai.farseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Setup;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtTableTest {
  private static Play table(String side) {
    return new Play(Setup.of(Games.atTable("far-seas"), 1).withPlayer(side).withTypedDice());
  }

  /** Leaves Spee's squadron and Emden, on a map of 33 areas. */
  private static Play twoGroups() {
    return table("allied")
        .type(
            "33",
            "remove königsberg karls dresden leipzig kronprinz prinz eitel kaiser wilhelm cap traf cormoran",
            "");
  }

  @ParameterizedTest
  @ValueSource(ints = {26, 31})
  void f3PlacesOnTheMapAndATurnTakesOneAnswer(int lastArea) {
    Play play =
        new Play(Setup.of(Games.atTable("far-seas"), lastArea).withPlayer("allied"))
            .type("" + lastArea);
    Set<Integer> areas = new TreeSet<>();
    for (int turn = 1; turn <= 40; turn++) {
      assertThat(play.type("").session.turn()).isEqualTo(turn);
      play.session
          .view()
          .counters()
          .forEach(counter -> areas.add(Integer.valueOf(counter.place())));
    }
    assertThat(areas).hasSize(lastArea == 26 ? 18 : 19).endsWith(lastArea);
  }

  @Test
  void f6AndF7AreOnTheSheetAndAStationOnceGivenIsRemembered() {
    Play play = twoGroups().type("1 2 2 4", "1 6");
    assertThat(play.prompt())
        .containsPattern(
            "2  Scharnhorst's squadron  captures merchants; tries to return to Germany")
        .containsPattern("14  Emden +raids a station, or failing one captures");
    assertThat(play.type("stations 14 0").prompt()).containsPattern("Emden +captures merchants");
    assertThat(play.type("", "1 2 2 4", "1 6").told()).contains("F6 Emden captures merchants.");
  }

  @Test
  void f4IsRolledOnceForAnAreaAndF5ForEachGroup() {
    Play play = twoGroups().type("2 4 2 4", "1 1");
    assertThat(play.type("alone 14", "2").told())
        .hasSize(1)
        .allMatch(told -> told.startsWith("F4 The Germans surprise"));
    assertThatThrownBy(() -> play.type("alone 14")).hasMessageContaining("has been rolled");
    assertThat(play.type("convoy 14", "1", "2", "3", "4", "6").told())
        .containsExactly(
            "F5 Scharnhorst's squadron falls on the convoy in area 14 for 9 victory points.",
            "F5 Emden must fight the convoy's escort in area 14.");
  }

  @Test
  void f2DropsALostShipAndTakesItBackIntoItsSquadron() {
    Play play = twoGroups().type("1 1 1 3", "1 1", "sunk scharnhorst emden");
    assertThat(play.prompt()).contains("Gneisenau's squadron").doesNotContain("Emden");
    assertThat(play.type("add scharnhorst").session.view().counters())
        .singleElement()
        .extracting(Counter::detail)
        .isEqualTo("Gneisenau, Nürnberg and Scharnhorst");
    assertThatThrownBy(() -> play.type("add nurnberg")).hasMessageContaining("already at sea");
  }

  @Test
  void f9AsksForAnAreasStationsOnlyOnce() {
    Play play = table("german").type("20", "in 14 5");
    assertThat(play.prompt()).isEqualTo("How many Allied stations are in area 5?");
    assertThat(play.type("2", "", "4", "5", "3", "5").told())
        .containsExactly(
            "F8 German ships are in areas 5 and 14.",
            "F10 5 Allied warships are in area 5.",
            "F11 Draw 5 for area 5. In the order drawn, put 3 on station and then 2 searching.",
            "F9 No Allied warships are in area 14.");
    assertThat(play.type("stations 5 1", "in 5", "4").told())
        .endsWith("F9 No Allied warships are in area 5.");
  }

  @Test
  void f10CountsThePileDownWithinATurnAndAsShipsAreSunk() {
    Play play = table("german").type("4", "in 1 2", "", "");
    assertThat(play.type("6", "3", "1", "6", "3", "1").told())
        .contains("F10 1 Allied warship is in area 2.");
    assertThatThrownBy(() -> play.type("sunk 5")).hasMessage("The Allies have only 4 warships.");
    assertThat(play.type("sunk 2", "", "6", "6").told())
        .contains("F10 2 Allied warships are in area 1.");
  }

  @Test
  void anAreasNumberIsNotTakenForAShip() {
    Play play = twoGroups().type("1 2 1 2", "1 1");
    assertThatThrownBy(() -> play.type("home 2")).hasMessageContaining("There is no ship \"2\"");
  }

  @Test
  void thePlayerEndsTheGame() {
    assertThat(table("german").type("9", "end german").session.result().orElseThrow().winner())
        .contains("german");
  }

  @Test
  void aScenarioTakenToTheTableKeepsItsSide() {
    assertThat(Setup.of(Games.atTable(Games.scenario("far-seas/german")), 1).sides())
        .startsWith("german");
  }
}
