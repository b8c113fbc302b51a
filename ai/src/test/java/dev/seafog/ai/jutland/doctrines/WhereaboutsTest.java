package dev.seafog.ai.jutland.doctrines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import dev.seafog.ai.doctrine.Belief;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.state.Whereabouts;
import dev.seafog.ai.play.Session;
import dev.seafog.core.chart.Hex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WhereaboutsTest {
  private static final Theatre THEATRE =
      Theatre.of((JutlandScenario) Games.scenario("jutland/hidden-search"));
  private static final RaidModel MODEL = new RaidModel(THEATRE);

  @Test
  void aBeliefComesBackExactly() {
    Belief belief = Tracker.IN_PORT;
    for (int hour = 0; hour < 40; hour++, belief = belief.moved(MODEL.motion)) {
      assertThat(MODEL.belief(MODEL.whereabouts(belief))).isEqualTo(belief);
    }
  }

  @Test
  void coursesOfAModelWithOtherLegsKeepTheirHexesAndWeights() {
    Hex hex = THEATRE.coast().get(0);
    List<Whereabouts.OnLeg> onePerCoastHex =
        THEATRE.coast().stream()
            .map(
                end ->
                    new Whereabouts.OnLeg(Whereabouts.Stage.OUTWARD, end, List.of(hex), List.of(5)))
            .toList();
    Belief belief = MODEL.belief(new Whereabouts(onePerCoastHex));
    assertThat(belief.chances(s -> MODEL.grid.hex(MODEL.cell(s)))).isEqualTo(Map.of(hex, 1.0));
    assertThat(Arrays.stream(belief.weights()).sum()).isEqualTo(5 * onePerCoastHex.size());
  }

  /** The expected hexes and chances are what 0.1.0 showed on resuming this save. */
  @Test
  void anOldSaveKeepsItsBelief() throws IOException {
    Session session =
        Games.resume(Files.readString(Path.of("src/test/resources/saves/jutland.seafog.json")));
    Map<String, Double> chances = session.overlays().get(0).chances();
    assertThat(chances)
        .hasSize(73)
        .containsEntry("U18", 0.06332683647825788)
        .containsEntry("X13", 0.0548225898551058);
  }
}
