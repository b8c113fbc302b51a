package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.odds.OddsLimitException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each of these would run for ever or fill the heap, which the build holds at 256 MB. */
class OddsLimitsTest {
  private static Named<Rule<?>> rule(String name, Rule<?> rule) {
    return Named.of(name, rule);
  }

  private static int until(Dice dice, Rule<Boolean> done) {
    int tries = 1;
    while (!done.roll(dice)) {
      tries++;
    }
    return tries;
  }

  private static int bottomless(Dice dice) {
    return dice.merged(d -> d.roll(2) == 2 ? 0 : bottomless(d));
  }

  static Stream<Named<Rule<?>>> tooLarge() {
    return Stream.of(
        rule("a bare reroll", dice -> until(dice, d -> d.roll(6) == 6)),
        rule("an exploding die", dice -> until(dice, d -> d.roll(6) != 6)),
        rule("a loop of huge dice", dice -> until(dice, d -> d.roll(200_000) == 2)),
        rule(
            "a loop of huge pools",
            dice -> until(dice, d -> Notation.parse("1000d6").roll(d) == 0)),
        rule("endless nesting", OddsLimitsTest::bottomless),
        rule("a loop of shots", dice -> IntStream.range(0, 19).map(i -> dice.roll(6) / 4).sum()),
        rule(
            "long lists", dice -> Stream.generate(() -> List.of(dice.roll(6))).limit(500).toList()),
        rule(
            "two huge pools",
            dice ->
                dice.roll("", Notation.parse("1000d6"))
                    * dice.roll("", Notation.parse("900d6"))
                    % 7),
        rule("a shuffle", dice -> dice.draw("", IntStream.range(0, 52).boxed().toList(), 52)),
        rule("results without equals", dice -> new int[] {dice.roll(1000), dice.roll(1000)}),
        rule("a state that never merges", dice -> dice.repeat(50, "", (s, d) -> s + d.roll(6))),
        rule("a million shots", dice -> dice.count(1_000_000, d -> d.roll(6) == 6)),
        rule("a million turns", dice -> dice.repeat(1_000_000, 0, (n, d) -> d.roll(6))));
  }

  @ParameterizedTest
  @MethodSource("tooLarge")
  void failsSayingWhatToDo(Rule<?> rule) {
    assertThatThrownBy(rule::odds)
        .isInstanceOf(OddsLimitException.class)
        .hasMessageFindingMatch("rollUntil|or simulate");
  }

  @Test
  void aRuleThatCatchesTheFailureDoesNotPassForFinished() {
    Rule<Integer> rule =
        dice -> {
          try {
            return until(dice, d -> d.roll(6) == 6);
          } catch (OddsLimitException e) {
            return -1;
          }
        };
    assertThatThrownBy(rule::odds).hasMessageContaining("may never end");
  }

  @Test
  void aForecastHasOneBudgetForAllItsStates() {
    Transition<Integer> costly =
        (n, dice) -> n + 1 + IntStream.range(0, 7).map(i -> dice.roll(6)).sum() / 42;
    assertThatThrownBy(() -> costly.forecast(0, 1000)).hasMessageContaining("too many branches");
  }

  @Test
  void aForecastTooLargeToKeepNamesTheTurn() {
    Transition<Integer> walk = (n, dice) -> n + dice.roll(2);
    assertThatThrownBy(() -> walk.forecast(0, 10_000))
        .isInstanceOf(OddsLimitException.class)
        .hasMessageContaining("too large at turn");
  }
}
