package dev.seafog.ai.farseas;

import com.google.common.base.Splitter;
import dev.seafog.ai.Fixtures;
import dev.seafog.ai.Games;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.testing.GameSuite;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedGamesTest {
  @ParameterizedTest
  @CsvSource({
    "allied, false, 4, move battlecruisers 8; move china 22",
    "german, false, 3, move emden 22; ; raid emden; ; cruise",
    "allied, true, 9, 33; ; sunk emden; ; ; raids; ; end allied; yes",
    "german, true, 9, 20; in 5 14 22; 2; ; 3; sunk 1; ; end; yes"
  })
  void aRecordedGameStillReadsTheSame(String side, boolean atTable, int turns, String answers)
      throws IOException {
    Setup setup =
        Setup.of(atTable ? Games.atTable("far-seas") : Games.scenario("far-seas/" + side), 1);
    Fixtures.assertRecorded(
        "farseas/" + side + (atTable ? "-at-table.txt" : ".txt"),
        GameSuite.of(setup.withPlayer(side))
            .stoppingAfter(turns)
            .transcript(Splitter.on(';').trimResults().splitToList(answers)));
  }
}
