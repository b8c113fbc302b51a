package dev.seafog.ai.farseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Turns on a chart of five areas, with every die typed in. */
class LeadingTheAlliesTest {
  private static final String FORCES =
      """
      germans = [{ name = "Emden", strength = 3 }]
      squadrons = [
        { name = "Pegasus", area = "West", ships = { Pegasus = 1 } },
        { name = "Cruisers", area = 5, ships = { Kent = 4, Glasgow = 3 } },
      ]
      """;
  private static final String CONVOY =
      """
      convoys = [{ name = "Troops", turn = 1, route = [3, 4], escort = { Sydney = 4, Fox = 2 } }]
      """;

  private final Play play = Play.onChart("allied", FORCES);

  @Test
  void f1PlacesTheGermansBetweenTwoMovesByDifferentSquadrons() {
    assertThat(play.type("move cruisers narrows", "1 3").told())
        .containsExactly(
            "F1 Cruisers sails from East (5) to Narrows (4).",
            "F2 Emden is placed in Middle Sea (3).");
    assertThatThrownBy(() -> play.type("move A2 3")).hasMessageContaining("A different squadron");
    assertThat(play.type("move pegasus 3").prompt()).startsWith("Roll for Emden search");
  }

  @Test
  void f1SearchesBeforeSurpriseAndFightsBeforeCaptures() {
    // Search 1 fails and surprise 2 succeeds. BattleResult 6, less 3 for the odds and 2 for
    // surprise, is
    // 1.
    assertThat(play.type("", "1 1", "", "1", "2", "6", "1 2").told().subList(3, 9))
        .containsExactly(
            "Q2 Emden eludes the search in West (1).",
            "F4 The Germans surprise the lone Allied ship in West (1).",
            "Q3 Battle in West (1): Emden (strength 3) against Pegasus (strength 1). The Germans win.",
            "Q3 Pegasus is sunk.",
            "Q7 The Germans score 1 for Pegasus.",
            "Q4 Emden captures 1 merchant in West (1).");
    assertThat(play.score()).isEqualTo("Allied 10, German 2");
  }

  @Test
  void f2PlacesEveryGroupAfreshEachTurn() {
    play.type("", "1 3", "", "1 1");
    assertThat(play.type("move pegasus 2", "1 5").told())
        .contains("F2 Emden is placed in East (5).");
  }

  @Test
  void f4MakesNoRollAgainstTwoShips() {
    assertThat(play.type("", "1 5", "", "3").prompt()).startsWith("Roll for Emden action");
  }

  @Test
  void q1LimitsAMoveAndSaysHowFarItCanGo() {
    assertThatThrownBy(() -> play.type("move pegasus 4"))
        .hasMessage("Narrows (4) is too far for Pegasus, which can reach 2 or 3.");
  }

  @Test
  void q7EndsTheGameWhenTheLastGermanIsSunk() {
    // Search 4 and 1 for the second ship; battle 4 and 2 for odds of 7 to 3.
    play.type("", "1 5", "", "4", "4");
    assertThat(play.session.result().orElseThrow())
        .hasToString("Allied victory (Allied 16, German 0)");
  }

  @Test
  void f5ScoresOnAConvoyOrFightsItsEscort() {
    Play convoy = Play.onChart("allied", FORCES + CONVOY);
    assertThat(convoy.type("", "1 3", "", "3 5").told())
        .contains("F5 Emden falls on the convoy in Middle Sea (3) for 5 victory points.");
    assertThat(convoy.score()).isEqualTo("Allied 10, German 5");
    assertThat(convoy.type("1 1", "", "1 4", "", "4", "1").told())
        .contains(
            "Q3 Battle in Narrows (4): Emden (strength 3) against Sydney and Fox (strength 6). The two sides part.");
  }

  @Test
  void f6AndQ5WreckAStationOnlyOnce() {
    assertThat(play.type("", "1 4", "", "5", "4").told())
        .contains("Q5 Emden wrecks the station at Rock, for 3 points.");
    assertThat(play.type("", "1 4", "", "5", "4").told())
        .contains("Q4 Emden captures 1 merchant in Narrows (4).");
  }

  @ParameterizedTest
  @CsvSource({
    "1, 'Allied 16, German 0', true",
    "2, 'Allied 10, German 0', false",
    "3, 'Allied 10, German 6', true"
  })
  void f7AndQ6RunTheBlockadeFromArea2(String face, String score, boolean over) {
    assertThat(play.type("", "1 2", "", "1 1", face).told())
        .contains("F7 Emden tries to return to Germany.");
    assertThat(play.score()).isEqualTo(score);
    assertThat(play.session.result().isPresent()).isEqualTo(over);
  }
}
