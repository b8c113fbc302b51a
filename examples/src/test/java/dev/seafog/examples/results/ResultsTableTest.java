package dev.seafog.examples.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.simulation.Simulation;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ResultsTableTest {
  @Test
  void aCellIsWhatSimulatingThatPairingAloneGives() {
    Setup setup =
        Setup.of(Games.scenario("jutland/hidden-search"), 19160531)
            .withDoctrine("british", "barrier")
            .withDoctrine("german", "direct");
    long unmet =
        LongStream.rangeClosed(1, 12)
            .mapToObj(game -> setup.withSeed(Simulation.of(setup).seedOf(game)).playOut())
            .filter(result -> Double.valueOf(1).equals(result.figures().get("raids-home-unmet")))
            .count();
    List<String> lines = ResultsTable.tables(12).lines().toList();
    assertThat(lines.get(0))
        .isEqualTo("| Raids that got home unmet | hunter | patrol | barrier | chase |");
    assertThat(unmet).isPositive();
    assertThat(lines.get(3)).matches("\\| direct \\| \\d+ \\| \\d+ \\| " + unmet + " \\| \\d+ \\|");
    assertThat(lines)
        .anyMatch(line -> line.startsWith("| Inflexible, Indomitable, Defence, Warrior |"));
  }
}
