package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits on exact odds, at sizes and budgets small enough to reach at once. */
class BudgetsTest {
  private static final long SMALL = 20_000;

  static <T> Distribution<T> within(long work, Rule<T> rule) {
    Dice dice = Dice.seeded(0);
    return dice.exactly(work).odds(() -> rule.roll(dice));
  }

  private static void assertTooMuchWork(Rule<?> rule) {
    assertThatThrownBy(() -> within(SMALL, rule))
        .isInstanceOf(OddsLimitException.class)
        .hasMessageContaining("too many branches");
  }

  private static int sum(Dice dice, int rolls, int sides) {
    return IntStream.range(0, rolls).map(i -> dice.roll(sides)).sum();
  }

  private static int nested(Dice dice, int levels) {
    return levels == 0 ? 0 : dice.merged(d -> nested(d, levels - 1)) + 1;
  }

  @Test
  void aBranchMayHaveTwoThousandRolls() {
    Rule<Integer> longest = dice -> sum(dice, 2000, 1);
    Rule<Integer> tooLong = dice -> sum(dice, 2001, 1);
    assertThat(longest.odds().outcomes()).containsExactly(2000);
    assertThatThrownBy(tooLong::odds).hasMessageContaining("may never end");
  }

  @Test
  void mergedPartsNestAHundredDeep() {
    assertThat(within(SMALL, dice -> nested(dice, 100)).outcomes()).containsExactly(100);
    assertThatThrownBy(() -> within(SMALL, dice -> nested(dice, 101)))
        .hasMessageContaining("may never end");
  }

  @Test
  void branchesCostWorkAndMergingSavesIt() {
    assertTooMuchWork(dice -> sum(dice, 4, 6));
    assertThat(within(SMALL, dice -> dice.repeat(4, 0, (total, d) -> total + d.roll(6))))
        .isEqualTo(Notation.parse("4d6").odds());
  }

  @Test
  void longBranchesAndLargeFractionsCostMoreThanShortAndSmall() {
    assertThat(within(SMALL, dice -> dice.roll(100)).outcomes()).hasSize(100);
    assertTooMuchWork(dice -> sum(dice, 300, 1) + dice.roll(100));
    assertThat(within(SMALL, dice -> dice.roll(301)).outcomes()).hasSize(301);
    assertTooMuchWork(dice -> dice.roll("", Notation.parse("300d2")) + dice.roll(2));
  }

  @Test
  void turnsCostWorkEvenOnceEveryStateIsKnown() {
    assertThat(within(SMALL, dice -> dice.repeat(10, 0, (n, d) -> d.roll(10))).outcomes())
        .hasSize(10);
    assertTooMuchWork(dice -> dice.repeat(2000, 0, (n, d) -> (n + d.roll(10)) % 11));
  }

  @Test
  void aRuleCannotHideThatItRanOutOfWork() {
    assertTooMuchWork(
        dice -> {
          try {
            return dice.merged(d -> sum(d, 4, 6));
          } catch (OddsLimitException e) {
            return 0;
          }
        });
  }

  /** Each passes just one limit: on totals, on memory, or on the work of one kind of pool. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "d250001",
        "d125001+d125001",
        "10000d6",
        "10000d2kh5000",
        "1000d100kh300",
        "d2+8000d3",
        "200d200kh20+200d200kh20"
      })
  void aPoolPastAnyOneLimitIsRefused(String text) {
    assertThatThrownBy(Notation.parse(text)::odds)
        .isInstanceOf(OddsLimitException.class)
        .hasMessageContaining("too large to work out");
  }

  @Test
  void tooManyTriesAreRefused() {
    Rule<Integer> many = dice -> dice.count(12_000, d -> d.roll(6) == 6);
    assertThatThrownBy(many::odds).hasMessageContaining("12000 tries");
  }

  @Test
  void everyPassOverALargePileCostsWork() {
    List<Integer> pile = Collections.nCopies(10_000, 1);
    assertThat(within(SMALL, dice -> dice.drawTotal("", pile, 1, n -> n)).outcomes())
        .containsExactly(1);
    assertTooMuchWork(dice -> dice.roll(10) + dice.drawTotal("", pile, 1, n -> n));
    assertTooMuchWork(dice -> dice.roll(10) + dice.drawHand("", pile, 1).size());
  }

  @Test
  void onlyADrawOfSeveralItemsIsToldThatAHandWouldHelp() {
    List<Integer> deck = IntStream.range(0, 52).boxed().toList();
    assertThatThrownBy(() -> within(SMALL, dice -> dice.draw("", deck, 2)))
        .hasMessageContaining("Dice.drawHand");
    assertThatThrownBy(() -> within(SMALL, dice -> dice.draw("", deck, 1).get(0) + dice.roll(52)))
        .hasMessageContaining("Dice.count");
  }

  @Test
  void aHandOrATotalHasFarFewerBranchesThanItsDraw() {
    List<Integer> pile = IntStream.range(0, 12).boxed().toList();
    assertThat(within(SMALL, dice -> dice.drawHand("", pile, 10)).outcomes()).hasSize(66);
    assertThat(within(SMALL, dice -> dice.drawTotal("", pile, 10, n -> n)).outcomes()).hasSize(21);
  }

  @Test
  void twoHandfulsAreToldThatPairingWouldHelp() {
    Handful five = Handful.of(5, 6);
    assertThatThrownBy(() -> within(SMALL, dice -> five.roll(dice).equals(five.roll(dice))))
        .hasMessageContaining("Handful.against");
  }

  @Test
  void theLargestSetOrPairsOfTooManyDiceAreRefused() {
    Handful many = Handful.of(501, 2);
    assertThatThrownBy(many.against(Handful.of(1, 2))::odds).hasMessageContaining("their pairs");
    assertThatThrownBy(Handful.of(400, 1_000_000).largestSet()::odds)
        .hasMessageContaining("their sets");
  }
}
