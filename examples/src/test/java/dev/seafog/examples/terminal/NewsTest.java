package dev.seafog.examples.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.prompt.Facts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class NewsTest {
  private static final String FOG = "The fog is thick" + ", and thicker".repeat(6) + ".";
  private static final News NEWS =
      new News(
          List.of(
              event("A sails.", new Payload.Moved("A", 2, List.of("B1", "B2"), Facts.NONE)),
              event(FOG, new Payload.Noted("fog", List.of(), Facts.NONE)),
              event("A meets Z.", new Payload.Met("B2", List.of("A", "Z"), Facts.NONE)),
              event("A hits Z once.", new Payload.Attacked("A", "Z", 1, Facts.NONE)),
              event("A hits Z twice.", new Payload.Attacked("A", "Z", 2, Facts.NONE)),
              event("Z sinks.", new Payload.Lost("red", "Z", Facts.NONE)),
              event(
                  "Blue scores.",
                  new Payload.Scored("blue", 4, "ships-sunk", List.of(), Facts.NONE))),
          2,
          Map.of());

  private static Event event(String text, Payload payload) {
    return new Event(1, "R1", Optional.empty(), text, Optional.of(payload), List.of(), List.of());
  }

  @Test
  void withRoomOnlyMovesAreSummedUp() {
    assertThat(NEWS.cutTo(7))
        .hasSize(7)
        .startsWith("  - Moved: A to B2.")
        .endsWith("  - Blue scores.");
  }

  @Test
  void withLittleRoomHitsLossesAndPointsStayAndTheRestIsSaidToBeInTheLog() {
    assertThat(NEWS.cutTo(2))
        .containsExactly(
            "  - A meets Z. Hits: 3 on Z. Red losses: Z. Points won: Blue 4 (ships sunk 4).",
            "  - (Type log for the rest.)");
  }

  @Test
  void theLastNewsLeavesNoSentenceOut() {
    assertThat(String.join("\n", NEWS.summedUp(1))).contains(FOG, "A meets Z.", "A to B2");
  }
}
