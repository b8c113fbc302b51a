package dev.seafog.ai.jutland;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Rule;
import dev.seafog.tables.jutland.Weather;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The hunter in strategic movement, in hour 11, with its three forces on the Dogger Bank. */
class DeadReckoningTest {
  private static final JutlandScenario LATE_REPORTS = Scenarios.named("strategic");
  private static final Theatre THEATRE = Theatre.of(LATE_REPORTS);

  private static Hex hex(String name) {
    return Scenarios.CHART.hex(name);
  }

  private static Sighting seen(String label, String hex, int hour) {
    return new Sighting(label, true, false, hex(hex), hour);
  }

  private static String reasons(
      JutlandScenario scenario, Announcement said, Score score, int seed, Sighting... sightings) {
    List<Unit> units =
        Stream.of("GF", "2BS", "BCF")
            .map(label -> Unit.out(label, Craft.SHIPS, hex("K9"), hex("T11"), 50))
            .toList();
    Plot plot =
        new Plot(
            THEATRE,
            Side.BRITISH,
            11,
            Weather.CLEAR,
            units,
            said,
            List.of(),
            List.of(sightings),
            score);
    Rule<Orders> orders =
        Games.commander(scenario, "british", "hunter").doctrine(Jutland.ORDERS).given(plot);
    return Dice.seeded(seed).explain(orders).reasons().toString();
  }

  private static String reasons(JutlandScenario scenario, Sighting... sightings) {
    return reasons(scenario, Announcement.QUIET, Score.NONE, 1, sightings);
  }

  private static Hex reckoned(String reasons) {
    Hex hex = hex(reasons.replaceFirst(".* may now be in (\\w+)\\..*", "$1"));
    assertThat(reasons).contains("the enemy in " + hex + ".");
    return hex;
  }

  private static int hoursToCoast(Hex from) {
    return Scenarios.CHART.bySea().toward(THEATRE.coast()).distance(from).orElseThrow();
  }

  @Test
  void q14ARaidThatHasNotScoredIsTakenToHaveSailedOnForTheCoast() {
    String reasons = reasons(LATE_REPORTS, seen("HSF", "T17", 8));
    assertThat(reasons).contains("HSF was in T17 in hour 8");
    assertThat(hoursToCoast(reckoned(reasons))).isEqualTo(hoursToCoast(hex("T17")) - 2);
  }

  /** Some gaps in the minefields are a little further than the nearest, and none is much. */
  @Test
  void q14ARaidThatHasScoredIsTakenToBeGoingHomeByOneOfTheNearerGaps() {
    Hex from = hex("Z8");
    Set<Hex> guesses = new HashSet<>();
    for (int seed = 1; seed <= 20; seed++) {
      guesses.add(
          reckoned(
              reasons(
                  LATE_REPORTS, Announcement.QUIET, new Score(0, 3), seed, seen("HSF", "Z8", 1))));
    }
    assertThat(guesses)
        .hasSizeGreaterThan(1)
        .allMatch(
            gap -> Scenarios.CHART.byAir().neighbours(gap).stream().anyMatch(THEATRE::isMined))
        .extracting(gap -> THEATRE.distance(Side.GERMAN, from, gap))
        .containsOnly(3, 4, 5);
  }

  @Test
  void aReportOfTheLastHourIsTakenAsItStands() {
    assertThat(reasons(LATE_REPORTS, seen("HSF", "T17", 10)))
        .contains("cut off the enemy in T17.")
        .doesNotContain("may now be");
  }

  @Test
  void whereReportsAreNotLateAnOldOneIsOfAnEnemyThatHasGone() {
    assertThat(reasons(Scenarios.plain("strategic"), seen("HSF", "T17", 8)))
        .doesNotContain("enemy");
  }

  @Test
  void q14ItSailsOnTheAnnouncementAlone() {
    assertThat(reasons(LATE_REPORTS, new Announcement(false, true), Score.NONE, 1))
        .contains("may not be reported for hours");
  }

  /** N22 is further from the coast than T14 is, and W8 and U12 are nearer. U12 is two hexes off. */
  @ParameterizedTest
  @CsvSource({"W8, true", "N22, false", "U12, false"})
  void q14ItDetachesAForceOnlyAgainstABodyThatIsApartAndAheadOfTheMainOne(
      String hex, boolean apart) {
    String reasons = reasons(LATE_REPORTS, seen("HSF", "T14", 10), seen("SF", hex, 10));
    assertThat(reasons).contains("the enemy in T14.");
    assertThat(reasons.contains("the enemy in " + hex + ".")).isEqualTo(apart);
  }
}
