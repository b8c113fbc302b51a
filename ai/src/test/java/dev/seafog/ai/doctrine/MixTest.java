package dev.seafog.ai.doctrine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.ImmutableMap;
import dev.seafog.core.dice.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MixTest {
  private static final Mix<String> COASTS = new Mix<>(ImmutableMap.of("Yarmouth", 3, "Tyne", 1));

  @Test
  void choosesByTheWeightsWhateverOrderTheyCameIn() {
    Rule<String> choice = COASTS::choose;
    assertThat(choice.odds().chance("Yarmouth").doubleValue()).isEqualTo(0.75);
    assertThat(COASTS.weights().keySet()).containsExactly("Tyne", "Yarmouth");
  }

  @Test
  void refusesAnEmptyMixAndAWeightOfNothing() {
    assertThatThrownBy(() -> new Mix<>(Map.of())).hasMessageContaining("number of plans");
    assertThatThrownBy(() -> new Mix<>(Map.of("Tyne", 0))).hasMessageContaining("weight of Tyne");
  }

  /**
   * A raid on port i fails only if it is guarded, and then with chance 1, 1/2 or 1/4. Making the
   * other side indifferent needs weights of 1:2:4 for both, and a raid then fails one time in
   * seven. Port 3 is a bad raid that nobody need guard.
   */
  @Test
  void bestRepliesFindTheMixThatCannotBeExploited() {
    List<String> asked = new ArrayList<>();
    ToDoubleBiFunction<Integer, Integer> wins =
        (raid, guard) -> raid == 3 ? 0.5 : raid.equals(guard) ? 1 - 1.0 / (1 << raid) : 1;
    var pools =
        new BestReplies<Integer, Integer>(
            3,
            3,
            (raid, guard) -> {
              asked.add(raid + " " + guard);
              return wins.applyAsDouble(raid, guard);
            },
            0);
    int rounds = 0;
    while (pools.round(
        guards -> best(guards, wins),
        raids -> best(raids, (guard, raid) -> -wins.applyAsDouble(raid, guard)))) {
      assertThat(++rounds).isLessThan(7);
    }
    for (int port = 0; port < 4; port++) {
      double expected = port == 3 ? 0 : (1 << port) / 7.0;
      assertThat(pools.first().chance(port)).isCloseTo(expected, within(0.02));
      assertThat(pools.second().chance(port)).isCloseTo(expected, within(0.02));
    }
    assertThat(pools.value()).isCloseTo(6 / 7.0, within(0.005));
    assertThat(asked).doesNotHaveDuplicates();
  }

  @Test
  void aPlanThatIsWorseByTheMarginKeepsSomeWeight() {
    var pools = new BestReplies<Double, String>(0.5, "guard", (raid, guard) -> raid, 0.1);
    pools.round(guards -> 0.6, raids -> "guard");
    assertThat(pools.first().chance(0.5)).isCloseTo(1 / (1 + Math.E), within(0.001));
  }

  private static int best(Mix<Integer> enemy, ToDoubleBiFunction<Integer, Integer> gain) {
    return IntStream.range(0, 4)
        .boxed()
        .max(
            Comparator.comparingDouble(
                own ->
                    enemy.weights().keySet().stream()
                        .mapToDouble(other -> enemy.chance(other) * gain.applyAsDouble(own, other))
                        .sum()))
        .orElseThrow();
  }
}
