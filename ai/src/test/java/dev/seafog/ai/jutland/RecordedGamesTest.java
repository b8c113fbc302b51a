package dev.seafog.ai.jutland;

import com.google.common.base.Splitter;
import dev.seafog.ai.Fixtures;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.testing.GameSuite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedGamesTest {
  @ParameterizedTest
  @CsvSource({
    "battlecruisers-1915, ''",
    "mediterranean-1914, drop Warrior;add Gloucester",
    "strategic, all T9;wait 20;wait 20",
    "hidden-search, go BCF X8;go 5BS V9;go HAR Z8;wait 20;wait 20"
  })
  void aRecordedGameStillReadsTheSame(String scenario, String answers) throws IOException {
    List<String> script = new ArrayList<>(Splitter.on(';').splitToList(answers));
    Setup setup = Setup.of(Scenarios.named(scenario), 1916).withPlayer("british");
    Fixtures.assertRecorded("jutland/" + scenario + ".txt", GameSuite.of(setup).transcript(script));
  }
}
