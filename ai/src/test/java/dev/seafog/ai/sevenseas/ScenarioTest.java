package dev.seafog.ai.sevenseas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Routes;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
  private final HexChart chart = Fixtures.BUNDLED.chart();

  @Test
  void theChartHasWhatTheRulesName() {
    assertThat(chart.hex("Kingston")).hasToString("M3");
    assertThat(Stream.of("A13", "A14", "Y3", "Y4").map(chart::hex)).allMatch(chart::isSea);
    assertThat(chart.places().values()).allMatch(chart::isSea);
    assertThat(chart.places())
        .containsKeys(
            "Colon",
            "Guantanamo",
            "San Juan",
            "Port of Spain",
            "Willemstad",
            "Galapagos",
            "Cocos",
            "Panama",
            "Gatun",
            "Miraflores");
  }

  @Test
  void theCanalIsTheOnlyWayBetweenTheOceans() {
    Routes shut = chart.bySea().closing(List.of(chart.boundary("Colon/Panama")));
    assertThat(chart.bySea().route(chart.hex("A13"), chart.hex("Y3"))).isPresent();
    assertThat(shut.route(chart.hex("A13"), chart.hex("Y3"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "........##.#.### | ........##...### | the only way between the oceans",
        "Willemstad = \"R6\" | Curacao = \"R6\" | no place called Willemstad",
        "Cocos = \"F10\" | Cocos = \"P4\" | Cocos must be a sea hex of the Pacific",
        "Panama = \"K9\" | Panama = \"K10\" | must be sea hexes that touch",
        "port = \"Guantanamo\" | port = \"A1\" | TF3 starts in A1",
        "name = \"Cocos\" | name = \"Kingston\" | may land at Cocos",
        "name = \"Port of Spain\" | name = \"Gatun\" | more than one airbase hex",
        "\"Hornet\" | \"Yamato\" | more than one ship called \"Yamato\"",
        "name = \"TF2\" | name = \"tf1\" | more than one force",
        "name = \"TF2\" | name = \"Japanese\" | more than one force",
        "[\"Strasbourg\", | [\"Strasburg\", | Did you mean \"Strasbourg\"?",
        "fighters = 6 | fighters = 7 | room for 13 planes, not 14",
        "hull = 7, points = 5 | hull = 7, points = 5.1 | whole quarters",
        "name = \"Takao\", guns = 2 | name = \"Takao\", holds = 1 | Only a carrier or a transport",
        "name = \"Takao\", | `` | A ship has no name"
      })
  void aFaultyScenarioIsRefusedWithItsCause(String right, String wrong, String message) {
    assertThatThrownBy(() -> Fixtures.edited(text -> text.replace(right, wrong)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
