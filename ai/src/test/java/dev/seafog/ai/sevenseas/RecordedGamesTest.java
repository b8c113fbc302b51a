package dev.seafog.ai.sevenseas;

import static dev.seafog.ai.Fixtures.assertRecorded;
import static dev.seafog.ai.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.testing.GameSuite;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordedGamesTest {
  /** A recording holds its own answers, on the lines that begin with a prompt sign. */
  @ParameterizedTest
  @ValueSource(strings = {"at-table", "on-chart"})
  void aRecordedGameOf33TurnsStillReadsTheSame(String name) throws IOException {
    String resource = "dev/seafog/ai/sevenseas/" + name + ".txt";
    List<String> answers =
        text(resource)
            .lines()
            .filter(line -> line.startsWith(">"))
            .map(line -> line.substring(1).strip())
            .toList();
    Setup setup =
        (name.equals("at-table")
                ? Setup.of(Games.atTable("seven-seas"), 33)
                : Setup.of(Fixtures.BUNDLED, 1942))
            .withPlayer("allied");
    String transcript = GameSuite.of(setup).transcript(answers);
    assertRecorded(resource, transcript);
    assertThat(transcript).contains("33 [S4]");
  }
}
