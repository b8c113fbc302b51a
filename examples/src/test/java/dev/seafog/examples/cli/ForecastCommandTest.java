package dev.seafog.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastCommandTest {
  @TempDir Path folder;

  private Seafog forecast(String terrain, String options) throws IOException {
    Path chart =
        Files.writeString(
            folder.resolve("chart.toml"),
            "name = '<b>'\nlayout = 'columns'\nshifted = 'even'\nterrain = '''\n"
                + terrain
                + "'''");
    return Seafog.run(
        Stream.concat(
                Stream.of("forecast", "--chart", chart.toString()),
                Splitter.on(' ').splitToStream(options))
            .toArray(String[]::new));
  }

  /** In a one-hex channel only desired and directly-away are open, at seven to one. */
  @Test
  void printsExactOddsAndTheChanceOfArrival() throws IOException {
    String options = "--from a2 --toward A1 --speed 1 --turns 1";
    assertThat(forecast(".\n.\n.\n", options + " --tsv").output())
        .isEqualTo("A1\t63/80\nA2\t1/10\nA3\t9/80\n");
    assertThat(
            forecast(".\n.\n", "--from A2 --toward A1 --speed 1 --turns 2 --tsv --arrival")
                .output())
        .isEqualTo("1\t9/10\n2\t99/100\n");
    Path picture = folder.resolve("map.svg");
    assertThat(forecast(".\n.\n.\n", options + " --svg " + picture).output())
        .contains("78.75%", "63/80", "has reached A1");
    assertThat(picture).content().contains("<svg", "after 1 turn").doesNotContain("<b>");
  }

  /**
   * By G8, G11 and G12 it moves nine turns in ten, and from A2 goes away one time in eight. So m2 =
   * 10/9 + m3/8 and m3 = 10/9 + m2, which give m2 = 10/7.
   */
  @Test
  void withoutTurnsGivesTheMeanTimeToArrive() throws IOException {
    String channel = ".\n.\n.\n";
    String options = "--from A2 --toward A1 --speed 1";
    assertThat(forecast(channel, options + " --arrival --tsv").output()).isEqualTo("mean\t10/7\n");
    assertThat(forecast(channel, options + " --tsv").output()).isEqualTo("A1\t1/1\n");
    assertThat(forecast(channel, options).output()).contains("reaches A1 in 1.429 turns");
    assertThat(forecast(".\n#\n.\n", "--from A3 --toward A1 --speed 1").refusal())
        .contains("never arrives");
    assertThat(forecast(channel, "--from A3 --toward A1 --speed 0").refusal())
        .contains("never arrives");
  }

  @Test
  void fortyEightTurnsOnALargeChartWithLandFitTheHeap() throws IOException {
    String terrain =
        (".".repeat(77) + "\n").repeat(5)
            + (".".repeat(35) + "####" + ".".repeat(38) + "\n").repeat(24)
            + (".".repeat(77) + "\n").repeat(5);
    String out = forecast(terrain, "--from C17 --toward BX17 --speed 3 --turns 48 --tsv").output();
    assertThat(out.lines().count()).isGreaterThan(2000);
  }

  /** The fractions are those of the two tests above. */
  @Test
  void givesTheSameOddsInFloatingPointAndStatesTheError() throws IOException {
    String options = "--from A2 --toward A1 --speed 1 --approximate";
    assertThat(forecast(".\n.\n.\n", options + " --turns 1 --tsv").out())
        .isEqualTo("A1\t0.787500000000\nA2\t0.100000000000\nA3\t0.112500000000\n");
    assertThat(forecast(".\n.\n", options + " --turns 2 --tsv --arrival").out())
        .isEqualTo("1\t0.900000000000\n2\t0.990000000000\n");
    assertThat(forecast(".\n.\n.\n", options + " --arrival --tsv").out())
        .isEqualTo("mean\t1.428571428571\n");
    assertThat(forecast(".\n.\n.\n", options).output())
        .contains("reaches A1 in 1.429 turns", "the mean is within 1e-12 of the exact figure");
  }

  @Test
  @Tag("slow")
  void aVoyageOnTheLargestChartIsRefusedWithinTheHeap() throws IOException {
    String sea = (".".repeat(500) + "\n").repeat(500);
    assertThat(forecast(sea, "--from A1 --toward SF500 --speed 2").refusal())
        .contains("Add --approximate");
  }

  @ParameterizedTest
  @CsvSource({
    "--from B1 --toward A1,--from B1 is land",
    "--from A1 --toward B1,--toward B1 is land",
    "--from A1 --toward Z9,no hex \"Z9\""
  })
  void aMistakeIsNamed(String options, String message) throws IOException {
    assertThat(forecast(".#\n", options + " --speed 2 --turns 1").refusal()).contains(message);
  }

  @Test
  void theErrorOfTabSeparatedDecimalsGoesToStandardError() throws IOException {
    String options = "--from A2 --toward A1 --speed 1 --approximate --tsv";
    Seafog ends = forecast(".\n.\n", options);
    assertThat(ends.out()).isEqualTo("A1\t1.000000000000\n");
    assertThat(ends.err()).contains("each chance is within");
    assertThat(forecast(".\n.\n", options + " --arrival").err()).contains("the mean is within");
    assertThat(forecast(".\n.\n", options + " --arrival --turns 1").err())
        .contains("each chance is within");
  }

  /** From A3 it needs two moves, whose chances are 9/10 and then 63/80. */
  @Test
  void aTurnByWhichItCannotHaveArrivedIsLeftOut() throws IOException {
    String options = "--from A3 --toward A1 --speed 1 --turns 2 --tsv --arrival";
    assertThat(forecast(".\n.\n.\n", options).output()).isEqualTo("2\t567/800\n");
    assertThat(forecast(".\n.\n.\n", options + " --approximate").out())
        .isEqualTo("2\t0.708750000000\n");
  }

  /** To be in A2 still, it must have stayed put in every turn, which has a chance of 1e-15. */
  @Test
  void aPlaceThatIsTooUnlikelyForTwelveDecimalsIsLeftOut() throws IOException {
    String options = "--from A2 --toward A1 --speed 1 --turns 15 --tsv";
    assertThat(forecast(".\n.\n", options).output()).contains("A2\t1/1000000000000000\n");
    assertThat(forecast(".\n.\n", options + " --approximate").out()).doesNotContain("A2");
  }

  @Test
  void aVoyageShowsWhereItEndsAndMayBeDrawn() throws IOException {
    Path picture = folder.resolve("map.svg");
    String options = "--from A2 --toward A1 --speed 1";
    assertThat(forecast(".\n.\n", options).output())
        .containsPattern("on arrival\n  A1 +100.*\n\nIt reaches")
        .contains("gives the exact fraction");
    assertThat(forecast(".\n.\n", options + " --arrival --svg " + picture).output())
        .endsWith("Wrote " + picture + "\n");
    assertThat(picture).content().contains("on arrival");
  }
}
