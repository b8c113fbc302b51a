package dev.seafog.ai.jutland;

import static dev.seafog.ai.jutland.Scenarios.CHART;
import static dev.seafog.ai.jutland.Scenarios.hexes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.tables.jutland.Weather;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarksTest {
  private static Track track(Craft craft, String names) {
    return new Track("X", craft, hexes(names));
  }

  @ParameterizedTest
  @CsvSource({"Scapa Flow,A17,27", "Cromarty,D13,27", "Rosyth,K9,24", "Wilhelmshaven,BB16,0"})
  void theBasesHaveTheBoxsNamesAndDistances(String place, String hex, int distance) {
    assertThat(CHART.hex(place)).hasToString(hex);
    assertThat(CHART.distance(CHART.hex(place), CHART.hex("BB16"))).isEqualTo(distance);
    assertThat(CHART.places().values()).allMatch(CHART::isSea);
  }

  @Test
  void j6TheBritishMarkWhereTheirShipsAreAndHaveBeen() {
    assertThat(
            Marks.british(List.of(track(Craft.SHIPS, "P12 O12"), track(Craft.SHIPS, "P12")))
                .hexes())
        .isEqualTo(hexes("O12 P12"));
  }

  @ParameterizedTest
  @CsvSource({
    "CLEAR, M15 O13 O14 P11 P12 P13 P14 Q12 Q13 T11 T12",
    "HAZY, M15 P11 P12 P13 T11 T12",
    "POOR, M15 T11 T12"
  })
  void j7ZeppelinsMarkWhatTheWeatherAllows(Weather weather, String marked) {
    List<Track> tracks =
        List.of(
            track(Craft.SHIPS, "T12 T11"),
            track(Craft.SUBMARINE, "M15"),
            track(Craft.ZEPPELIN, "P11 P12 P13"));
    assertThat(Marks.german(tracks, weather, CHART).hexes()).isEqualTo(hexes(marked));
  }

  @Test
  void j8ContactIsEveryHexThatBothMarked() {
    Marks british = new Marks(hexes("T11 P12 K9"));
    assertThat(british.contacts(new Marks(hexes("P12 P13 T11")))).isEqualTo(hexes("P12 T11"));
    assertThat(british.contacts(new Marks(hexes("K10")))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "SHIPS, P12 P13, 1, ''",
    "SHIPS, P12 P13 P14, 1, at most 1",
    "SHIPS, P12 P14, 1, in one step",
    "SHIPS, P8 P7, 1, in one step",
    "SHIPS, P7, 1, on land",
    "SUBMARINE, P12 P13, 1, at most 0",
    "SUBMARINE, P12 P13, 2, ''",
    "ZEPPELIN, P8 P7 P6, 1, ''",
    "ZEPPELIN, P8 P9 P10 P11, 1, at most 2"
  })
  void aTrackMustSuitItsCraft(Craft craft, String names, int turn, String fault) {
    Optional<String> found = track(craft, names).fault(CHART, turn);
    assertThat(found.isEmpty()).isEqualTo(fault.isEmpty());
    assertThat(found.orElse("")).contains(fault);
  }
}
