package dev.seafog.ai.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.TomlFiles;
import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.Area;
import dev.seafog.core.chart.AreaChart;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AreaChartFileTest {
  private static final String CHART =
      """
      name = "Narrows"
      wraps = true
      terrain = '''
      ..##....
      ........
      '''
      [[areas]]
      number = 1
      name = "Outer Roads"
      x = 0.5
      y = 1
      neighbours = [2]
      traffic = 3
      [[areas]]
      number = 2
      name = "The Sound"
      x = 7
      y = 1.5
      stations = "Fort Point"
      """;

  @Test
  void readsEveryKeyAndSurvivesASave() {
    AreaChart chart = (AreaChart) TomlFiles.chart(CHART);
    assertThat(chart.area(2))
        .isEqualTo(new Area(2, "The Sound", 7, 1.5, List.of(1), List.of("Fort Point"), 0));
    assertThat(chart.lanes()).singleElement().matches(AreaChart.Lane::wraps);
    assertThat(AreaChartFile.of(chart).build()).isEqualTo(chart);
  }

  @Test
  void areasWithNoPositionsAreLaidOutApart() {
    AreaChart chart =
        (AreaChart)
            TomlFiles.chart(
                "areas = [{number=1, name='A'}, {number=2, name='B'}, {number=9, name='C'}]");
    assertThat(chart.areas())
        .extracting(area -> List.of(area.x(), area.y()))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      traffic = 3 | traffic = 12   | Area 1 "Outer Roads": The traffic must be from 0 to 9, not 12.
      traffic = 3 | trafic = 3     | areas #1 "Outer Roads": There is no key "trafic". Did you mean "traffic"?
      [2]         | [7]            | Outer Roads (1) has the neighbour 7, but there is no such area.
      [2]         | [1]            | Area 1 is its own neighbour.
      number = 2  | number = 1     | There is more than one area 1.
      The Sound   | outer roads    | There is more than one area called "outer roads".
      The Sound   | 12             | would be mistaken for a number
      x = 7       | x = 70         | The Sound (2) lies outside the terrain, which is 8 wide and 2 high.
      x = 7       | ''             | areas #2 "The Sound": Give both x and y, or neither.
      [[areas]]   | [[area]]       | Did you mean "areas"?
      """)
  void aMistakeIsNamedWithItsPlace(String good, String bad, String message) {
    assertThatThrownBy(() -> TomlFiles.chart(CHART.replace(good, bad)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"200, 8", "201, 50"})
  void areasWithNoPositionsFillRowsThatAreLongerOnALargeChart(int last, int perRow) {
    String areas =
        "areas = [{number=1,name='A'}, {number=%s,name='B'}, {number=%s,name='C'}, {number=%s,name='D'}]";
    AreaChart chart = (AreaChart) TomlFiles.chart(areas.formatted(perRow, perRow + 1, last));
    assertThat(chart.area(perRow).y()).isEqualTo(chart.area(1).y());
    assertThat(chart.area(perRow).x()).isGreaterThan(chart.area(1).x());
    assertThat(chart.area(perRow + 1).y()).isGreaterThan(chart.area(1).y());
  }
}
