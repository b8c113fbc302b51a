package dev.seafog.ai.farseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Games;
import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.AreaChart;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FarSeasScenarioTest {
  private static final String GOOD =
      """
      allied-move = 2
      germans = [{ name = "Emden", strength = 3, area = "East" }]
      squadrons = [{ name = "Cruisers", area = 5, ships = { Kent = 4 } }]
      convoys = [{ name = "Troops", turn = 1, route = [3, 4], escort = { Fox = 2 } }]
      [tables]
      ships-met = "d6"
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      strength = 3 | strength = 0 | The strength of "Emden" must be from 1 to 20, not 0.
      "East"       | "Eastt"      | Ship "Emden": There is no area "Eastt". Did you mean "East"?
      area = 5     | area = 9     | Squadron "Cruisers": There is no area 9 on the line.
      [3, 4]       | [3, 5]       | Convoy "Troops": No lane joins Middle Sea (3) to East (5).
      Fox          | kent         | There is more than one ship called "kent".
      Kent = 4     | ''           | A squadron needs ships.
      move = 2     | move = 0     | allied-move must be from 1
      "d6"         | "d6-3"       | Every result of ships-met must be from 0 to 100, not -2.
      Kent = 4     | Kent = 0     | The strength of "Kent" must be from 1 to 20
      allied-move = 2 | allied-points-against-player = -1 | allied-points-against-player must be from 0
      squadrons = [ | squadrons = [{ name = "cruisers", area = 5, ships = { Ark = 1 } }, | more than one squadron
      convoys = [  | convoys = [{ name = "troops", turn = 1, route = [3, 4], escort = {} }, | more than one convoy
      allied-move = 2 | pile = { Ark = 1 } | their ships go in [[squadrons]]
      """)
  void aMistakeIsNamedWithItsPlace(String good, String bad, String message) {
    assertThatThrownBy(() -> Play.scenario("allied", GOOD.replace(good, bad)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theGermansFaceAPileAndNoSquadrons() {
    assertThatThrownBy(() -> Play.scenario("german", GOOD)).hasMessageContaining("go in a [pile]");
  }

  @Test
  void theWorldChartIsOneOceanAndItsAreasLieAtSea() {
    AreaChart chart = ((FarSeasScenario) Games.scenario("far-seas/allied")).chart();
    List<String> land = chart.terrain().orElseThrow().lines().toList();
    assertThat(chart.within(Germans.HOME_AREA, 99))
        .hasSize(33)
        .allMatch(area -> land.get((int) area.y()).charAt((int) area.x()) == '.');
  }
}
