package dev.seafog.ai.jutland;

import static dev.seafog.ai.jutland.Scenarios.CHART;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.seafog.ai.jutland.state.Threats;
import dev.seafog.ai.jutland.state.Threats.Threat;
import dev.seafog.tables.jutland.Weather;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a raider remembers of the enemy. Row T is open sea from T6 to T20. */
class ThreatsTest {
  private static final Theatre SEA = Theatre.of(Scenarios.HIDDEN);

  private static Plot plot(int turn, String contacts, Sighting... seen) {
    return new Plot(
        SEA,
        Side.GERMAN,
        turn,
        Weather.CLEAR,
        List.of(),
        Announcement.QUIET,
        Scenarios.hexes(contacts),
        List.of(seen));
  }

  private static Threat threat(String hex, int turn, boolean capital, boolean sighted) {
    return new Threat(CHART.hex(hex), turn, capital, sighted);
  }

  @Test
  void lastTurnsSightingsAreAddedAndContactsThatTheyDoNotExplain() {
    Sighting fresh = new Sighting("BCF", true, false, CHART.hex("T10"), 9);
    Sighting stale = new Sighting("HAR", false, false, CHART.hex("T16"), 8);
    assertThat(Threats.NONE.after(plot(10, "T11 T12", fresh, stale)).recent())
        .containsExactly(threat("T10", 9, true, true), threat("T12", 9, true, false));
  }

  @Test
  void aThreatIsKeptForEightHours() {
    Threats known = new Threats(List.of(threat("T10", 2, true, true)));
    assertThat(known.after(plot(10, ""))).isEqualTo(known);
    assertThat(known.after(plot(11, ""))).isEqualTo(Threats.NONE);
  }

  @Test
  void theLatestCapitalShipsInRangeAreFound() {
    Threats known =
        new Threats(
            List.of(
                threat("T9", 1, true, true),
                threat("T12", 2, true, true),
                threat("T10", 3, false, true)));
    assertThat(known.near(CHART.hex("T10"), 2, CHART)).contains(CHART.hex("T12"));
    assertThat(known.near(CHART.hex("T10"), 1, CHART)).contains(CHART.hex("T9"));
    assertThat(known.near(CHART.hex("T10"), 0, CHART)).isEmpty();
  }

  /** A third is lost for each hex, and two hours of age divide it by 1.6. */
  @ParameterizedTest
  @CsvSource({
    "true, true, T10, 5, 12",
    "true, false, T10, 5, 6",
    "false, true, T10, 5, 1",
    "true, true, T11, 5, 8",
    "true, true, T11, 7, 5",
    "true, true, T14, 5, 0"
  })
  void dangerFadesWithRangeAndAge(
      boolean capital, boolean sighted, String hex, int turn, double hours) {
    Threats known = new Threats(List.of(threat("T10", 4, capital, sighted)));
    assertThat(known.danger(CHART.hex(hex), plot(turn, ""))).isCloseTo(hours, within(1e-9));
  }

  @Test
  void q3TheMinefieldsAreSafe() {
    Threats known = new Threats(List.of(threat("V15", 4, true, true)));
    assertThat(known.danger(CHART.hex("V16"), plot(5, ""))).isZero();
  }
}
