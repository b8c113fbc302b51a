package dev.seafog.examples.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.play.Counter;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.HexNames;
import dev.seafog.core.chart.Stagger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HexTextTest {
  private static Counter counter(String label, String place) {
    return Counter.of(label, "", Counter.Symbol.FLEET, label, label, place);
  }

  @Test
  void aDiagonalKeepsItsNumberGoingSouthEast() {
    HexChart chart =
        HexChart.builder("Sea", Stagger.EVEN_ROWS)
            .names(HexNames.DIAGONALS, 12)
            .terrain("....\n....\n....")
            .build();
    assertThat(new HexText(chart, List.of(counter("GF", "C13")), Map.of("B14", '$')).rows())
        .endsWith(" A   12   .  14   .", " B     12   .  14$  .", " C    .  12  GF  14");
  }

  @Test
  void columnsAndRowsAreNamedAlongTheEdgesAndMinesHideNoFleet() {
    HexChart chart = HexChart.builder("Sea", Stagger.EVEN_COLUMNS).terrain("...\n..#").build();
    List<Counter> counters =
        List.of(
            counter("m", "A1/B1"), counter("F1", "A1"), counter("F2", "A2"), counter("F3", "A2"));
    assertThat(new HexText(chart, counters, Map.of()).rows())
        .startsWith("      A  B  C", " 1   F1     .", "         m", " 2   F2+   ###");
  }
}
