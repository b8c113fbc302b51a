package dev.seafog.ai.fuzz;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Setup;
import dev.seafog.core.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadersTest {
  /** A fuzzer whose samples were all refused would never get far into a reader. */
  @ParameterizedTest
  @EnumSource(names = "SEARCH", mode = EnumSource.Mode.EXCLUDE)
  void theFirstSampleIsRead(Readers reader) {
    reader.read(reader.samples().get(0));
  }

  @Test
  void aSearchMessageWithNoBitsFlippedIsTaken() {
    Readers.SEARCH.samples().forEach(sample -> Readers.SEARCH.read(sample.substring(0, 3)));
  }

  @Test
  void aSaveWhoseStateNamesAShipThatItsScenarioLacksIsRefused() {
    String save =
        Setup.of(Games.scenario("far-seas/allied"), 1).withPlayer("allied").start().save();
    assertThatThrownBy(() -> Games.resume(save.replaceFirst("Königsberg", "Königsburg")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("damaged");
  }
}
