package dev.seafog.ai.gwas;

import static dev.seafog.ai.Fixtures.fractions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import dev.seafog.ai.Fixtures;
import dev.seafog.ai.TomlFiles;
import dev.seafog.ai.play.Pending;
import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.Heading;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Explained;
import dev.seafog.core.dice.Roll;
import dev.seafog.tables.gwas.Direction;
import dev.seafog.tables.gwas.GwasTables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTest {
  private static final Movement MOVEMENT = new Movement(GwasTables.DEFAULTS);
  private static final Mover FLEET = Mover.fleet("Fleet 3", 3, Intent.zone("Rosyth"));
  private static final HexChart OPEN_SEA = chart("open-sea.toml");
  private static final HexChart STRAIT = chart("strait.toml");

  private static HexChart chart(String file) {
    return (HexChart) TomlFiles.chart(Fixtures.text("gwas/" + file));
  }

  private static Move move(Mover mover, int... rolls) {
    Explained<Move> order = MOVEMENT.explain(mover, Dice.scripted(rolls));
    assertThat(order.rolls()).hasSize(rolls.length);
    assertThat(order.reasons()).isNotEmpty();
    return order.result();
  }

  private static String end(HexChart chart, Mover mover, String from, int... rolls) {
    Explained<Hex> order =
        Dice.scripted(rolls).explain(dice -> MOVEMENT.on(chart, mover).next(chart.hex(from), dice));
    assertThat(order.rolls()).hasSize(rolls.length);
    return order.result().name();
  }

  @ParameterizedTest
  @CsvSource({"1,3,3", "10,3,3", "11,1,2", "15,1,2", "16,1,1", "18,1,1"})
  void g8FleetsAndAirshipsHaveTheirOwnSpeedTables(int roll, int fleet, int airship) {
    assertThat(move(FLEET, roll, 1).zones()).isEqualTo(fleet);
    assertThat(move(Mover.airship("L31", 3, Intent.UNSAID), roll, 1).zones()).isEqualTo(airship);
  }

  @Test
  void g8NoResultExceedsTheAllowance() {
    assertThat(move(Mover.airship("L31", 1, Intent.UNSAID), 11, 1).zones()).isEqualTo(1);
  }

  @Test
  void g8AUnitThatWillNotMoveOrIsAtItsTargetDoesNotRollForDirection() {
    assertThat(move(FLEET, 19)).hasToString("Fleet 3 stays where it is.");
    assertThat(move(Mover.fleet("Fleet 3", 2, Intent.HOLD)).zones()).isZero();
    assertThat(move(Mover.fleet("Fleet 3", 0, Intent.UNSAID)).direction()).isEmpty();
    assertThat(end(OPEN_SEA, Mover.fleet("1", 2, Intent.zone("M9")), "M9")).isEqualTo("M9");
  }

  @ParameterizedTest
  @CsvSource({"BEST_SPEED,G9,best speed", "IGNORING_FUEL,G9,fuel", "FIXED,G10,fixed"})
  void g9SomeFleetsGoAtFullSpeedWithNoRoll(Pace pace, String rule, String words) {
    Explained<Move> order = MOVEMENT.explain(FLEET.withPace(pace), Dice.scripted(9));
    assertThat(order.result().zones()).isEqualTo(3);
    assertThat(order.reasons().get(0).rule()).isEqualTo(rule);
    assertThat(order.why()).contains(words).endsWith("Rolled: direction 9.");
  }

  @Test
  void g10AFleetMakingForPortRollsOnlyForSpeedOrNotAtAll() {
    Mover homeward = Mover.fleet("Fleet 3", 2, Intent.port("Rosyth"));
    assertThat(move(homeward, 12))
        .hasToString("Fleet 3 takes the shortest way to Rosyth and makes one zone.");
    assertThat(move(homeward.withPace(Pace.FIXED)).zones()).isEqualTo(2);
    assertThat(move(homeward.withSeaRoom(Direction.DESIRED, 0), 1).zones()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "7,holds,M15", "8,turns left of,K16", "12,turns right of,O16",
    "16,turns left and away from,K18", "19,turns right and away from,O18",
        "20,turns directly away from,M19"
  })
  void g11DirectionIsRelativeToWhatTheUnitWants(int roll, String words, String hex) {
    assertThat(move(FLEET, 1, roll))
        .hasToString("Fleet 3 " + words + " its course for Rosyth and makes 3 zones.");
    assertThat(end(OPEN_SEA, Mover.fleet("1", 2, Intent.zone("M9")), "M17", 1, roll))
        .isEqualTo(hex);
    assertThat(end(OPEN_SEA, Mover.fleet("1", 2, Intent.heading(Heading.NORTH)), "M17", 1, roll))
        .isEqualTo(hex);
  }

  @Test
  void g11DesiredRoundsHeadlandsAndStopsAtTheTarget() {
    assertThat(end(STRAIT, Mover.fleet("1", 20, Intent.zone("I7")), "D7", 1, 1)).isEqualTo("I7");
    assertThat(end(OPEN_SEA, Mover.fleet("1", 4, Intent.heading(Heading.EAST)), "M17", 1, 1))
        .isEqualTo("Q17");
  }

  @Test
  void g11LeftOrRightMayNotEnterAWantedZone() {
    HexChart chart =
        HexChart.builder("", Stagger.EVEN_COLUMNS)
            .terrain(OPEN_SEA.terrain())
            .region("line", List.of("M16", "L16"))
            .build();
    // Desired is north to M16, so left would enter L16 and is rolled again.
    assertThat(end(chart, Mover.fleet("1", 1, Intent.zone("Line")), "M17", 1, 8, 12))
        .isEqualTo("N16");
  }

  @Test
  void g12AGroundingDirectionIsRolledAgainAndTheSpeedStands() {
    Mover hemmedIn = FLEET.withSeaRoom(Direction.LEFT, 1);
    assertThat(move(hemmedIn, 1, 9, 10, 13))
        .isEqualTo(new Move("Fleet 3", FLEET.intent(), 3, Optional.of(Direction.RIGHT)));
    assertThat(move(hemmedIn, 11, 9).direction()).contains(Direction.LEFT);
  }

  @Test
  void g12LeavingTheChartIsRolledAgainButLandDoesNotStopAnAirship() {
    assertThat(end(OPEN_SEA, Mover.fleet("1", 1, Intent.zone("A9")), "A1", 1, 20, 1))
        .isEqualTo("A2");
    // From E7, F6 and F7 are equally near the target, and north-east comes first.
    assertThat(end(STRAIT, Mover.airship("L", 2, Intent.zone("I7")), "D7", 1, 1)).isEqualTo("F6");
  }

  @Test
  void g12WithNoLegalDirectionOrNoRouteTheUnitStays() {
    Mover trapped = FLEET;
    for (Direction direction : Direction.values()) {
      trapped = trapped.withSeaRoom(direction, 0);
    }
    assertThat(move(trapped, 1).zones()).isZero();
    assertThat(end(STRAIT, Mover.fleet("1", 2, Intent.zone("F7")), "D7")).isEqualTo("D7");
  }

  @Test
  void g1ASingleDecisionWaitsForRealDiceEvenAD10WithAD6() {
    Pending<Move> pending = Pending.of(MOVEMENT.given(FLEET));
    assertThat(pending.prompt().orElseThrow().text()).isEqualTo("Roll for speed, direction.");
    assertThat(pending.answer("4/5").answer("9/2").result().orElseThrow().result())
        .hasToString("Fleet 3 turns left of its course for Rosyth and makes one zone.");
    assertThat(pending.answer("0/6 3").result().orElseThrow().rolls())
        .extracting(Roll::total)
        .containsExactly(20);
  }

  @Test
  void everyKnownForecastComesOutExactly() {
    Map<List<String>, Map<String, String>> cases = new LinkedHashMap<>();
    for (String line : Fixtures.text("gwas/forecasts.tsv").lines().skip(1).toList()) {
      List<String> cells = Splitter.on('\t').splitToList(line);
      cases
          .computeIfAbsent(cells.subList(0, 5), key -> new TreeMap<>())
          .put(cells.get(5), cells.get(6));
    }
    assertThat(cases).hasSize(7);
    cases.forEach(
        (key, expected) -> {
          HexChart chart = chart(key.get(0));
          Mover fleet = Mover.fleet("1", Integer.parseInt(key.get(3)), Intent.zone(key.get(2)));
          int turns = Integer.parseInt(key.get(4));
          assertThat(
                  fractions(
                      MOVEMENT.on(chart, fleet).forecast(chart.hex(key.get(1)), turns).get(turns)))
              .as("%s", key)
              .isEqualTo(expected);
        });
  }

  @Test
  void aChartCannotFindAnEnemyByName() {
    assertThatThrownBy(() -> MOVEMENT.on(STRAIT, Mover.fleet("1", 2, Intent.pursue("Hipper"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Hipper");
  }
}
