package dev.seafog.ai.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

/** However facts are put together, they read as a plain map that was filled in the same order. */
class ManyFactsTest {
  private static Facts adding(List<Integer> names, Map<String, Double> expected) {
    Facts facts = Facts.NONE;
    for (int name : names) {
      double value = expected.size() + name;
      facts = facts.with("f" + name, value);
      expected.put("f" + name, value);
    }
    return facts;
  }

  @Property(seed = "1")
  void aLaterFactReplacesAnEarlierOneAndKeepsItsPlace(
      @ForAll @Size(max = 40) List<@IntRange(max = 40) Integer> first,
      @ForAll @Size(max = 40) List<@IntRange(max = 40) Integer> second) {
    Map<String, Double> expected = new LinkedHashMap<>();
    Map<String, Double> found = adding(first, expected).with(adding(second, expected)).numbers();
    assertThat(found).containsExactlyEntriesOf(expected).hasSize(expected.size());
  }

  @Test
  void factsDoNotChangeWithTheMapThatTheyWereMadeFrom() {
    Map<String, Double> numbers = new HashMap<>(Map.of("coal", 1.0));
    Facts facts = new Facts(numbers, Map.of()).with("crew", 2);
    numbers.put("coal", 9.0);
    assertThat(facts.numbers()).containsExactly(Map.entry("coal", 1.0), Map.entry("crew", 2.0));
  }

  @Test
  void aFactThatWasNeverGivenIsNotThere() {
    assertThat(Facts.of("coal", 1).with("crew", 2).numbers().containsKey("guns")).isFalse();
  }
}
