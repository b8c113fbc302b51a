package dev.seafog.ai.jutland;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Procedure;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
  @Test
  void j1ASunkShipGivesHerEnemyHerBroadsideFactor() {
    assertThat(Score.NONE.sunk(Side.BRITISH, 5).sunk(Side.GERMAN, 4).sunk(Side.BRITISH, 1))
        .isEqualTo(new Score(4, 6));
  }

  @Test
  void j2MorePointsWinsAndEqualPointsDraw() {
    assertThat(new Score(4, 3).leader()).contains(Side.BRITISH);
    assertThat(new Score(3, 4).leader()).contains(Side.GERMAN);
    assertThat(new Score(4, 4).leader()).isEmpty();
  }

  @Test
  void j3EachSquadronScoresThreeForEachTurn() {
    assertThat(Score.NONE.offTheCoast(2).offTheCoast(0).offTheCoast(1)).isEqualTo(new Score(0, 9));
  }

  @ParameterizedTest
  @CsvSource({
    "11,10,marginal", "19,10,marginal", "20,10,tactical", "21,10,tactical", "49,10,tactical",
    "50,10,decisive", "51,10,decisive", "1,0,decisive", "2,1,tactical", "4,1,tactical",
    "5,1,decisive", "100000000,20000001,tactical", "100000000,99999999,marginal"
  })
  void j4OnEachSideOfEveryBoundary(int more, int fewer, String level) {
    assertThat(new Score(more, fewer).victory()).hasToString("british-" + level);
    assertThat(new Score(fewer, more).victory()).hasToString("german-" + level);
    assertThat(new Score(fewer, fewer).victory()).isEqualTo(Victory.DRAW);
  }

  @Test
  void j5OnlyADecisiveVictoryWinsTheWarForGermany() {
    assertThat(Victory.GERMAN_DECISIVE.countsFor()).contains(Side.GERMAN);
    assertThat(Victory.GERMAN_TACTICAL.countsFor()).isEmpty();
    assertThat(EnumSet.complementOf(EnumSet.of(Victory.GERMAN_DECISIVE, Victory.GERMAN_TACTICAL)))
        .allSatisfy(victory -> assertThat(victory.countsFor()).contains(Side.BRITISH));
    assertThat(new Score(8, 14).victory().meaning()).contains("counts as a British victory");
  }

  @ParameterizedTest
  @CsvSource({"14,8,german-marginal", "6,12,british-tactical", "0,0,draw"})
  void theProcedureGivesTheLevel(String german, String british, String level) {
    Procedure victory =
        Games.procedures().stream()
            .filter(p -> p.name().equals("jutland/victory"))
            .findFirst()
            .orElseThrow();
    assertThat(
            Fixtures.fractions(victory.rule(Map.of("german", german, "british", british)).odds()))
        .isEqualTo(Map.of(level, "1/1"));
  }

  @Test
  void j11SteamTakesItsHoursAndTheAnnouncementHidesHowMany() {
    Steam raising = Steam.cold(2).raise();
    assertThatThrownBy(raising::leave).hasMessage("Steam is not up: it needs 1 hour more.");
    Steam leaving = raising.raise().leave();
    assertThat(Announcement.of(List.of(raising, raising, Steam.cold(2))))
        .isEqualTo(Announcement.of(List.of(raising)))
        .hasToString("German heavy ships are raising steam.");
    assertThat(Announcement.of(List.of(leaving))).isEqualTo(new Announcement(false, true));
    assertThat(Announcement.of(List.of(leaving, raising))).isEqualTo(new Announcement(true, true));
    assertThat(Announcement.of(List.of(leaving.idle(), raising.idle(), raising.raise().raise())))
        .isEqualTo(Announcement.QUIET);
  }
}
