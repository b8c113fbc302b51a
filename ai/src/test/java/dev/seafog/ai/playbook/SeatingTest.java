package dev.seafog.ai.playbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Games;
import dev.seafog.ai.doctrine.Playbook;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Facts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Putting a playbook in a seat, and what its orders look like in the log. */
class SeatingTest {
  private static final Setup STRAIT = Setup.of(new Strait(), 1);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          name = 'Mine'                    | blue | names no game
          game = 'gwas'                    | blue | for gwas, and not for strait
          game = 'strait' / side = 'red'   | blue | for the red side, and not for the blue
          game = 'strait'                  | red  | has no sheets
          """)
  void aPlaybookTakesOnlyASeatThatItIsFor(String head, String side, String refusal) {
    Playbook playbook = Books.of(head.replace(" / ", "\n") + "\n[[rules]]\ndo = 'signal 1'");
    assertThatThrownBy(() -> STRAIT.withPlaybook(side, playbook)).hasMessageContaining(refusal);
  }

  @Test
  void aSideSaysWhetherItHasADoctrine() {
    assertThat(STRAIT.hasDoctrine("blue")).isFalse();
    assertThat(Setup.of(Games.scenario("gwas/north-sea"), 1).hasDoctrine("German")).isTrue();
  }

  @Test
  void anOrderIsLoggedWithItsUnitItsLastValueAndTheNumberOfItsRule() {
    Playbook playbook =
        Books.onChart(
            "strait",
            "for = 'ajax' / do = 'fly' // for = 'bold' / do = 'go C1' // do = 'signal 2'");
    List<Payload> orders =
        STRAIT.withPlaybook("blue", playbook).start().events("blue").stream()
            .filter(event -> event.turn() == 1)
            .flatMap(event -> event.payload().stream())
            .toList();
    assertThat(orders)
        .containsExactly(
            new Payload.Ordered("ajax", "fly", "", given(1, "fly", "ajax")),
            new Payload.Ordered("bold", "go", "C1", given(2, "go", "bold", "C1")),
            new Payload.Noted("playbook", List.of(), given(3, "signal", "2")));
  }

  private static Facts given(int rule, String... action) {
    return Facts.of("rule", rule).with("action", List.of(action));
  }
}
