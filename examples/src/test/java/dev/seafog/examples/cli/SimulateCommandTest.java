package dev.seafog.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
  @TempDir Path folder;

  private static Seafog simulate(String line) {
    return Seafog.run(Splitter.on(' ').splitToList("simulate " + line).toArray(String[]::new));
  }

  @Test
  void threadsAndSeparateRangesGiveIdenticalOutput() {
    String whole = simulate("blockade --seed 4 --games 500 --threads 1 --tsv").output();
    assertThat(whole.lines())
        .hasSize(3)
        .allMatch(
            line -> line.matches("(runner-victory|patrol-victory|draw)\t\\d+\t0\\.\\d+\t0\\.\\d+"));
    assertThat(simulate("blockade --seed 4 --games 500 --threads 2 --tsv").output())
        .isEqualTo(whole);
    simulate("blockade --seed 4 --games 123 --tally " + folder.resolve("part")).output();
    assertThat(
            simulate(
                    "blockade --seed 4 --first 124 --games 377 --tsv --plus "
                        + folder.resolve("part"))
                .output())
        .isEqualTo(whole);
  }

  @Test
  void aTallyOfOtherDiceIsRefusedBeforeAnyRoll() {
    Path tally = folder.resolve("d100");
    simulate("d100 --seed 1 --games 10 --tally " + tally).output();
    assertThat(simulate("d6 --seed 1 --first 11 --games 1000000000 --plus " + tally).refusal())
        .contains(tally.toString(), "different simulations");
  }

  @Test
  void oneGameCanBeReplayedAlone() {
    String winner =
        simulate("blockade --seed 4 --first 9 --games 1 --tsv").output().substring(1, 4);
    assertThat(simulate("blockade --seed 4 --replay 9").output())
        .containsPattern("Result: ." + winner);
  }

  @Test
  void rulesAreSimulatedComparedAndPlotted() {
    assertThat(
            simulate("d6 --versus d6+1 --games 100 --svg " + folder.resolve("plot.svg")).output())
        .contains("Change in result: +1.000 (+1.000 to +1.000)");
    assertThat(folder.resolve("plot.svg")).content().contains("7, second");
    assertThat(simulate("gwas/direction --set aground=desired --games 300").output())
        .contains("left-and-away")
        .doesNotContain("  desired");
  }

  @Test
  void aMillionGamesRunInASmallHeap() throws Exception {
    ProcessBuilder command =
        Seafog.process("simulate", "blockade", "--games", "1000000", "--seed", "1");
    command
        .command()
        .replaceAll(
            word ->
                word.startsWith("-Xmx")
                    ? "-Xmx32m"
                    : word.startsWith("-XX:Tiered") ? "-Xss1m" : word);
    Process process = command.redirectErrorStream(true).start();
    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("1,000,000 games");
    assertThat(process.waitFor()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "blockade --games 0,from 1 to",
    "blockade --threads 0,threads",
    "gwas/nort-sea,gwas/north-sea",
    "blockade --versus runner=x,Use wary",
    "d6 --replay 1,for scenarios"
  })
  void aMistakeIsNamed(String line, String message) {
    assertThat(simulate(line).refusal()).contains(message);
  }
}
