package dev.seafog.ai.gwas;

import static dev.seafog.ai.Fixtures.answer;
import static dev.seafog.ai.Fixtures.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.dice.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small scenarios on open water, played with typed dice. Rows are numbers and north is up. */
class OnChartTest {
  private static final String CHART =
      Fixtures.text("gwas/open-sea.toml")
          + "[places]\nNorth = \"M1\"\nSouth = \"M30\"\nWest = \"A10\"\n";

  private static String fleet(String id, String at, int speed, String keys) {
    return """
        [[sides.fleets]]
        id = "%s"
        name = ""
        port = "%s"
        at = "%s"
        speed = %d
        ships = [{name = "%s van", guns = 10, hull = 2}, {name = "%s rear", guns = 10, hull = 8}]
        %s
        """
        .formatted(
            id,
            id.startsWith("R") ? "North" : "South",
            at,
            speed,
            id,
            id,
            keys.contains("mission") ? keys : "mission = \"intercept\"\n" + keys);
  }

  /** Plays both sides, and stops at red's first orders unless there are minefields to roll. */
  private static Session play(String red, String blue) {
    Session session = setUp(red, blue);
    answer(session, "", "");
    return session;
  }

  private static Session setUp(String red, String blue) {
    String toml =
        "game = 'gwas'\nname = 't'\nchart = 'c'\nturns = 9\n[clock]\nfirst-night = 4\n[[sides]]\nname = 'red'\nmost-fleets = 3\n"
            + red
            + "[[sides]]\nname = 'blue'\n"
            + blue;
    return Setup.of(Games.read(toml, name -> CHART), 1)
        .withPlayer("red")
        .withPlayer("blue")
        .withTypedDice()
        .start();
  }

  private static String place(Session session, String id) {
    return session.view().counters().stream()
        .filter(c -> c.name().contains(id))
        .findFirst()
        .orElseThrow()
        .place();
  }

  private static final String FAR_BLUE = fleet("B1", "M30", 1, "");

  @Test
  void g2ShipsAreDividedWithinTheScenariosLimits() {
    Session session = setUp(fleet("R1", "M1", 2, "") + fleet("R2", "M1", 3, ""), FAR_BLUE);
    assertThatThrownBy(() -> answer(session, "transfer R1 van R2"))
        .hasMessage("R1 van is too slow for R2.");
    answer(session, "detach R1 van");
    assertThatThrownBy(() -> answer(session, "detach R2 van"))
        .hasMessage("The scenario allows only 3 fleets.");
    answer(session, "transfer R2 van R1", "", "");
    assertThat(told(session.events()))
        .contains(
            "G2 Fleet R1 forms at North: R1 rear and R2 van.",
            "G2 R3 R1 van forms at North: R1 van.");
  }

  @Test
  void g6APlottedFleetFollowsItsPlotAndScoresAtItsTarget() {
    Session session =
        play(
            fleet(
                "R1",
                "M1",
                3,
                "mission = 'bombardment'\nplot = 'M2 M3 M3 M4 M5'\ntarget = 'M4'\npoints = 7"),
            FAR_BLUE);
    assertThat(Forces.moved(answer(session, "", "").get(0))).isEqualTo("R1 3 [M2, M3]");
    assertThat(told(answer(session, "", "")))
        .contains("Q5 Fleet R1 bombards M4, which scores 7 for the Red side.");
    assertThat(session.view().points()).containsEntry("red", 7.0);
    assertThat(told(answer(session, "abort R1", "", "")))
        .contains("G6 Fleet R1 follows its plot: M4 M3 M2.");
  }

  @Test
  void g6ThePlayerMayPlotAnotherWayToTheSameEnd() {
    Session session =
        setUp(fleet("R1", "M1", 1, "mission = 'transport'\nplot = 'M2'\npoints = 5"), FAR_BLUE);
    answer(session, "plot R1 N1", "", "", "", "");
    assertThat(place(session, "R1")).isEqualTo("N1");
    assertThat(told(answer(session, "", "")))
        .contains("Q5 Fleet R1 is safe at M2, which scores 5 for the Red side.");
  }

  @Test
  void g7G4AndG5MinesAndSubmarinesAttackButBoatsOnlyByNight() {
    String hazards =
        """
        [[sides.patrols]]
        kind = "submarines"
        at = "M3"
        count = 1
        [[sides.patrols]]
        kind = "torpedo boats"
        at = "M2"
        count = 1
        [[sides.patrols]]
        kind = "torpedo boats"
        at = "M5"
        count = 2
        [sides.mines]
        fields = 1
        limit = 1
        sites = ["M8/M9", "M2/M1"]
        """;
    Session session =
        play(fleet("R1", "M1", 1, "mission = 'escort'\nplot = 'M2 M3 M4 M5'"), FAR_BLUE + hazards);
    assertThat(told(answer(session, "2", "", "", "6")))
        .containsExactly(
            "Q2 Fleet R1 crosses 1 minefield on M1/M2 and takes 3 hits (rolled 6).",
            "Q4 Hits on R1 score 3 for the Blue side.",
            "Q4 R1 loses R1 van.",
            "Q4 Sinking R1 van scores 2 for the Blue side.");
    assertThat(session.view().points()).containsEntry("blue", 5.0);
    assertThat(told(answer(session, "", "", "1")))
        .contains("G3 Fleet R1 is spotted, and shows its generic face.");
    assertThat(told(answer(session, "", "")))
        .contains("G3 Fleet R1 shakes off contact, and shows its number again.");
    assertThat(answer(session, "", "", "5 6").get(0).text())
        .isEqualTo("Fleet R1 is attacked by 2 torpedo boats in M5 and takes 3 hits.");
  }

  @Test
  void g11PursuitAndEvasionFollowTheEnemy() {
    Session session = play(fleet("R1", "M10", 2, ""), fleet("B1", "M20", 2, ""));
    answer(session, "pursue R1 B1", "", "evade B1 R1", "", "1 1 1 1");
    assertThat(place(session, "R1")).isEqualTo("M12");
    HexChart chart = (HexChart) session.setup().chart().orElseThrow();
    assertThat(chart.distance(chart.hex("M12"), chart.hex(place(session, "B1")))).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({"M15,true", "M16,false"})
  void g13AppliesWhenFleetsAreNoFurtherApartThanTheirAllowancesAdded(String blue, boolean close) {
    Session session = play(fleet("R1", "M10", 2, ""), fleet("B1", blue, 3, ""));
    assertThat(answer(session, "", "").stream().anyMatch(event -> event.rule().equals("G13")))
        .isEqualTo(close);
  }

  @Test
  void g13AndG15SidesMoveByTurnsSoCrossingTracksAreSeenAndFought() {
    Session session =
        play(
            fleet("R1", "M10", 2, "station = 'South'"), fleet("B1", "M12", 2, "station = 'North'"));
    List<Event> moves = answer(session, "", "", "1 1 1 1 1 8");
    assertThat(moves)
        .extracting(Forces::moved)
        .containsSubsequence(
            "R1 1 [M11]", "B1 1 [M11]",
            "R1 1 [M12]", "B1 1 [L10]");
    // Twenty guns score 30% on a 6 and 10% on a 2; the ten that blue has left then score 20% on a
    // 4.
    List<Event> battle = new ArrayList<>(answer(session, "2"));
    battle.addAll(answer(session, "2 6 1 4"));
    assertThat(battle)
        .filteredOn(event -> !event.kind().equals("scored"))
        .extracting(Event::text)
        .startsWith(
            "Fleet B1 and Fleet R1 make contact in M11.",
            "Round 1: B1 scores 2 hits on R1.",
            "Round 1: R1 scores 6 hits on B1.",
            "R1 loses R1 van.",
            "B1 loses B1 van.",
            "Round 2: B1 scores no hits on R1.",
            "Round 2: R1 scores 2 hits on B1.");
    assertThat(session.scoreByCause().get("red")).isEqualTo(Map.of("hits", 8.0, "ships-sunk", 2.0));
    assertThat(battle.get(1).reasons()).extracting(Reason::rule).containsExactly("G15");
    assertThat(session.view().points()).containsEntry("red", 10.0).containsEntry("blue", 4.0);
  }

  @Test
  void g14AnAirshipShadowsWhileItsEnduranceLasts() {
    String airship = "[[sides.airships]]\nid = 'L1'\nport = 'North'\nspeed = 3\nendurance = 2\n";
    Session session =
        play(
            fleet("R1", "A30", 1, "mission = 'escort'\nplot = 'A30'") + airship,
            fleet("B1", "M2", 2, "mission = 'escort'\nplot = 'M3 M4 M5 M6 M7'"));
    assertThat(place(session, "L1")).as("G2").isEqualTo("M1");
    assertThat(told(answer(session, "pursue L1 B1", "", "", "1 1")))
        .contains("G14 Airship L1 ends its move over B1 and shadows it.");
    assertThat(told(answer(session, "", "")))
        .contains(
            "G14 Airship L1 goes along with B1: M5 M6.",
            "Q6 Airship L1 is at the end of its endurance, and leaves the chart for home.");
  }

  @Test
  void anEscortScreensItsConvoy() {
    String plot = "plot = 'M11'\nmission = ";
    Session session =
        play(
            fleet("R1", "M11", 1, plot + "'escort'"),
            fleet("B1", "M10", 1, plot + "'transport'") + fleet("B2", "M10", 1, plot + "'escort'"));
    assertThat(answer(session, "", "", "1"))
        .filteredOn(e -> e.rule().equals("Q3"))
        .extracting(Event::text)
        .containsExactly("Fleet B2 and Fleet R1 miss each other in M11.");
  }

  @Test
  void theOverlayIsTheMovementRulesForecast() {
    Session session = play(fleet("R1", "M17", 1, "station = 'M9'"), FAR_BLUE);
    // Only three desired one-zone moves reach M14.
    assertThat(session.overlays().get(0).chances().get("M14"))
        .isCloseTo(Math.pow(0.9 * 0.35, 3), org.assertj.core.data.Offset.offset(1e-12));
  }

  @Test
  void theForecastAndTheRouteFollowAnOrderJustGiven() {
    Session session = play(fleet("R1", "M17", 1, "station = 'M9'"), FAR_BLUE);
    answer(session, "zone R1 M20");
    assertThat(session.view().counters().get(0).route()).containsExactly("M18", "M19", "M20");
    assertThat(session.overlays().get(0).chances().get("M20"))
        .isCloseTo(Math.pow(0.9 * 0.35, 3), org.assertj.core.data.Offset.offset(1e-12));
  }

  @Test
  void g6AZoneGivenAgainCostsNoTurnWhenTheAllowanceRunsOutThere() {
    Session session =
        play(fleet("R1", "M1", 2, "mission = 'escort'\nplot = 'M2 M3 M3 M4 M5'"), FAR_BLUE);
    answer(session, "", "", "", "");
    assertThat(place(session, "R1")).isEqualTo("M5");
  }

  @Test
  void aPursuerWhoseEnemyHasGoneCanStillBeGivenOrders() {
    Session session =
        play(
            fleet("R1", "A1", 1, ""),
            fleet("B1", "M20", 1, "mission = 'transport'\nplot = 'M21'")
                + fleet("B2", "M30", 1, ""));
    answer(session, "pursue R1 B1", "", "", "19", "pace R1 ignoring-fuel", "", "", "1");
    assertThat(session.turn()).isEqualTo(3);
  }

  @Test
  void aMeetingInPortDoesNotHideOneAtSea() {
    Session session =
        play(
            fleet("R1", "M1", 1, "mission = 'escort'\nplot = 'M1 M2'"),
            fleet("B1", "L1", 1, "mission = 'escort'\nplot = 'M1 M2'"));
    assertThat(answer(session, "", "")).noneMatch(event -> event.rule().equals("Q3"));
    assertThat(answer(session, "", "", "1").get(0).text()).endsWith("miss each other in M2.");
  }

  @Test
  void q5TheAimNamesEachMissionThatScoresAndNoOtherFleet() {
    assertThat(Setup.of(Games.scenario("gwas/north-sea"), 1).aim("british"))
        .contains(
            "British fleet RN4 scores for reaching",
            "(30)",
            "German fleet KM1 scores for bombarding")
        .doesNotContain("RN1");
  }
}
