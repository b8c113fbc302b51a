package dev.seafog.ai.jutland;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Setup;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SightingsTest {
  @Test
  void j8AScoutReportsOnlyAHexThatBothSidesMarkedOrThatIsInCoastalWaters() {
    Setup setup =
        Setup.of(Games.scenario("jutland/hidden-search"), 1)
            .withDoctrine("british", "patrol")
            .withDoctrine("german", "direct");
    HexChart chart = (HexChart) setup.chart().orElseThrow();
    Set<String> coastal =
        chart.regions().values().stream()
            .flatMap(List::stream)
            .map(Hex::name)
            .collect(Collectors.toSet());
    int atSea = 0;
    for (int seed = 1; seed <= 15; seed++) {
      List<Event> events = setup.withSeed(seed).start().events();
      for (Event event : events) {
        if (event.text().contains(" reports ")
            && event.payload().orElse(null) instanceof Payload.Met met
            && !coastal.contains(met.place())) {
          atSea++;
          assertThat(events)
              .as("%s", event)
              .anyMatch(
                  e ->
                      e.turn() == event.turn()
                          && e.rule().equals("J8")
                          && e.text().matches(".*\\b" + met.place() + "\\b.*"));
        }
      }
    }
    assertThat(atSea).isPositive();
  }
}
