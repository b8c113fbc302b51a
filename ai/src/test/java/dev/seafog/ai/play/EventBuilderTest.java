package dev.seafog.ai.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.chart.Heading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class EventBuilderTest {
  private final List<Object> heard = new ArrayList<>();

  private EventBuilder event() {
    return new EventBuilder((payload, text) -> Collections.addAll(heard, payload, text));
  }

  private Object payloadOf(EventBuilder event) {
    event.report("");
    return heard.get(heard.size() - 2);
  }

  @Test
  void eachKindHoldsItsValuesAndAllTheFacts() {
    Facts facts = Facts.of("order", "go").with("target", "B2");
    List<String> ids = List.of("a", "b");
    Map<UnaryOperator<EventBuilder>, Payload> kinds =
        Map.of(
            e -> e.placed("a", 14), new Payload.Placed("a", "14", facts),
            e -> e.ordered("a", "hold", 3), new Payload.Ordered("a", "hold", "3", facts),
            e -> e.ordered("a"), new Payload.Ordered("a", "go", "B2", facts),
            e -> e.moved("a", 2, List.of(7)), new Payload.Moved("a", 2, List.of("7"), facts),
            e -> e.met(7, ids), new Payload.Met("7", ids, facts),
            e -> e.attacked("a", "b", 3), new Payload.Attacked("a", "b", 3, facts),
            e -> e.changed("a", "speed", 2), new Payload.Changed("a", "speed", "2", facts),
            e -> e.lost("red", "a"), new Payload.Lost("red", "a", facts),
            e -> e.scored("red", 2, "hits", ids), new Payload.Scored("red", 2, "hits", ids, facts),
            e -> e.noted("calm", "a", "b"), new Payload.Noted("calm", ids, facts));
    kinds.forEach(
        (kind, payload) ->
            assertThat(payloadOf(kind.apply(event().with("order", "go")).with("target", "B2")))
                .isEqualTo(payload));
  }

  @Test
  void aFactIsANumberOrAFixedWord() {
    Facts facts =
        Facts.of("hits", 2)
            .with("spotted", false)
            .with("night", true)
            .with("way", Heading.NORTH_EAST)
            .with("areas", List.of(5, 14))
            .with("target", "");
    assertThat(facts.numbers()).isEqualTo(Map.of("hits", 2.0));
    assertThat(facts.terms())
        .isEqualTo(Map.of("spotted", "no", "night", "yes", "way", "north-east", "areas", "5 14"));
  }

  @Test
  void aNameInASentenceIsNeverReadAsAFormat() {
    event().report("%s is 100% sunk by %s.", "U%s", 2);
    assertThat(heard).containsExactly(null, "U%s is 100% sunk by 2.");
  }

  @Test
  void withNoLogNothingIsMade() {
    List<String> made = new ArrayList<>();
    EventBuilder.UNHEARD
        .noted("calm")
        .with(() -> Facts.of("made", made.add("facts")))
        .report(() -> "" + made.add("text"));
    assertThat(made).isEmpty();
  }
}
