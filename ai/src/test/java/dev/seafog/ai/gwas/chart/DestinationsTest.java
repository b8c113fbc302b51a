package dev.seafog.ai.gwas.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.gwas.Craft;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Movement;
import dev.seafog.ai.gwas.Mover;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.odds.Distribution;
import dev.seafog.tables.gwas.Direction;
import dev.seafog.tables.gwas.GwasTables;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class DestinationsTest {
  /** 77 by 34, with scattered islands: more hexes and speeds than are remembered at once. */
  private static HexChart islands() {
    StringBuilder terrain = new StringBuilder();
    for (int cell = 1; cell <= 77 * 34; cell++) {
      terrain.append(cell % 9 == 4 ? "#" : ".").append(cell % 77 == 0 ? "\n" : "");
    }
    return HexChart.builder("Islands", Stagger.EVEN_ROWS).terrain(terrain.toString()).build();
  }

  @Test
  void aRememberedDestinationIsNeverAnotherHexsOrSpeeds() {
    HexChart chart = islands();
    Course course = Course.of(chart, Craft.FLEET, Intent.zone("A1"));
    Destinations destinations = new Destinations(course);
    Dice dice = Dice.seeded(1);
    for (int i = 0; i < 20_000; i++) {
      Hex hex = dice.pick("", chart.hexes());
      int zones = dice.roll(6);
      Direction direction = dice.pick("", List.of(Direction.values()));
      Destinations.From ends = destinations.from(hex, zones);
      assertThat(ends.test(direction) ? ends.end(direction) : null)
          .isEqualTo(course.end(hex, direction, zones));
    }
  }

  @Test
  void fortyEightTurnsOnALargeChartAreWithinTheLimitsOnOdds() {
    HexChart chart = islands();
    Distribution<Hex> odds =
        new Movement(GwasTables.DEFAULTS)
            .on(chart, Mover.fleet("", 3, Intent.zone("BY34")))
            .forecast(chart.hex("A1"), 48)
            .get(48);
    assertThat(odds.chanceThat(chart::isSea)).isEqualTo(BigFraction.ONE);
    assertThat(odds.outcomes()).hasSizeGreaterThan(2_000).contains(chart.hex("BY34"));
  }
}
