package dev.seafog.ai.jutland;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.jutland.flow.Leeway;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.tables.jutland.Weather;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Beside the board, ships go where our chart bars them only as far as they must (T1). */
class LeewayTest {
  private static final HexChart CHART = Scenarios.CHART;
  private static final Theatre OURS = Theatre.of(Scenarios.HIDDEN);
  private static final Theatre BOARD = OURS.besideBoard();

  private static Unit at(Craft craft, String hex) {
    return Unit.out("BCF", craft, CHART.hex("K9"), CHART.hex(hex), 50);
  }

  /** Returns the hexes that British ships pass through, between the two that are named. */
  private static List<Hex> between(String from, String to) {
    List<Hex> route =
        Leeway.route(BOARD, Side.BRITISH, at(Craft.SHIPS, from).steering(Scenarios.hexes(to)));
    assertThat(route).endsWith(CHART.hex(to));
    return route.subList(0, route.size() - 1);
  }

  @Test
  void t1ARouteToTheEdgeOfTheMinesOrFromShoreToShoreKeepsToOpenSea() {
    assertThat(between("U20", "Z12")).noneMatch(OURS::isMined);
    assertThat(between("AA11", "V20")).noneMatch(OURS::isMined);
    assertThat(between("L9", "S6")).allMatch(CHART::isSea);
  }

  @Test
  void t1ARouteDeepIntoTheMinesStillKeepsOffTheLand() {
    assertThat(between("CC7", "BB16")).allMatch(CHART::isSea).anyMatch(OURS::isMined);
  }

  private static Hex charted(Theatre theatre, Unit unit) {
    Plot plot =
        new Plot(
            theatre,
            Side.BRITISH,
            1,
            Weather.CLEAR,
            List.of(unit),
            Announcement.QUIET,
            List.of(),
            List.of());
    return Leeway.charted(plot).units().get(0).hex();
  }

  @Test
  void t1ADoctrineSeesItsShipsInTheNearestHexThatIsOpenToThem() {
    Hex mined = CHART.hex("X14");
    assertThat(charted(BOARD, at(Craft.SHIPS, "X14")))
        .isIn(CHART.byAir().neighbours(mined))
        .matches(hex -> !OURS.isMined(hex));
    assertThat(charted(BOARD, at(Craft.ZEPPELIN, "X14"))).isEqualTo(mined);
    assertThat(charted(OURS, at(Craft.SHIPS, "X14"))).isEqualTo(mined);
  }
}
