package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.internal.DiceAccess;
import dev.seafog.core.internal.TableDice;
import dev.seafog.core.odds.Distribution;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Dice, bands and notation at the very ends of what they allow. */
class EdgesTest {
  private static Bands bands(String die, int... highs) {
    return new Bands("", Notation.parse(die), highs, Collections.nCopies(highs.length, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"d1", "d1000000", "10000d1", "d1+999999999", "d6\u00a0+\t1"})
  void theLargestAndSmallestNotationIsRead(String text) {
    Notation notation = Notation.parse(text);
    assertThat(notation.roll(Dice.seeded(1))).isBetween(notation.min(), notation.max());
  }

  @Test
  void notationIsAtMost200CharactersAndAThousandMillion() {
    assertThat(Notation.parse("d6" + " ".repeat(198))).hasToString("d6");
    assertThatThrownBy(() -> Notation.parse("d6" + " ".repeat(199))).hasMessageContaining("200");
    assertThatThrownBy(() -> Notation.parse("1001d1000000"))
        .hasMessageContaining("thousand million");
    assertThatThrownBy(() -> Notation.parse("d66+d6")).hasMessageContaining("stands alone");
    assertThat(Notation.parse("d6+0"))
        .isEqualTo(Notation.parse("d6"))
        .isNotEqualTo(Notation.parse("d8"));
    assertThat(Notation.parse("d6+1")).isNotEqualTo(Notation.parse("d6"));
  }

  @Test
  void bandsMustRiseAndEachHaveAName() {
    assertThatThrownBy(() -> bands("d6")).hasMessageContaining("one name");
    assertThatThrownBy(() -> new Bands("", Notation.parse("d6"), new int[] {6}, List.of()))
        .hasMessageContaining("one name");
    assertThatThrownBy(() -> bands("d6", 3, 3)).hasMessageContaining("must rise");
  }

  @Test
  void aModifierMovesAD66ByPlacesAndStopsAtItsEnds() {
    Notation d66 = Notation.parse("d66");
    assertThat(IntStream.of(-99, -3, 0, 4, 99).map(modifier -> d66.modify(33, modifier)))
        .containsExactly(11, 26, 33, 41, 66);
  }

  @Test
  void aModifiedRollDoesNotDisturbTheOddsOfAPlainOne() {
    Bands halves = bands("d6", 3, 6);
    Rule<Integer> plain = dice -> dice.band(halves, 0);
    Rule<Integer> raised = dice -> dice.band(halves, 2);
    for (int again = 0; again < 2; again++) {
      assertThat(raised.odds()).hasToString("{0=1/6, 1=5/6}");
      assertThat(plain.odds()).hasToString("{0=1/2, 1=1/2}");
    }
  }

  @Test
  void aRerollFindsTheFirstAndLastBandsOnSeededAndTypedDice() {
    Bands thirds = bands("d6", 1, 5, 6);
    for (int wanted : List.of(0, 2)) {
      for (int seed = 0; seed < 5; seed++) {
        assertThat(Dice.seeded(seed).bandUntil(thirds, 0, band -> band == wanted))
            .isEqualTo(wanted);
      }
      assertThat(Dice.scripted(3, 1, 6).bandUntil(thirds, 0, band -> band == wanted))
          .isEqualTo(wanted);
    }
  }

  @Test
  void aModifiedD66CanStillLandInABandOfOneTotal() {
    Bands narrow = bands("d66", 16, 20, 21, 66);
    assertThat(Dice.scripted(1, 6).bandUntil(narrow, 1, band -> band == 2)).isEqualTo(2);
  }

  @Test
  void weightsMayTotalExactlyAMillion() {
    assertThat(Dice.scripted(600_001).pick("", List.of(600_000, 400_000), weight -> weight))
        .isEqualTo(400_000);
    assertThat(Dice.scripted().pick("", List.of(0, 7), weight -> weight)).isEqualTo(7);
  }

  @Test
  void bulkRollsAreRecordedFaceByFace() {
    Explained<int[]> bulk = Dice.seeded(0).explain(dice -> dice.bands(bands("d6", 3, 6), 2));
    // The seed's d6 are 6 and 3.
    assertThat(bulk.result()).containsExactly(1, 0);
    assertThat(bulk.rolls()).map(Roll::faces).containsExactly(List.of(6), List.of(3));
  }

  @Test
  void diceSayWhatTheyAre() {
    assertThat(Dice.seeded(1)).hasToString("seeded dice");
    assertThat(Dice.scripted(1, 2)).hasToString("scripted dice [1, 2]");
    assertThatThrownBy(() -> new RollRequest("", 0)).hasMessageContaining("not 0");
  }

  @Test
  void noTriesScoreNoHits() {
    Rule<Integer> none = dice -> dice.count(0, d -> d.roll(6) == 6);
    assertThat(none.odds()).isEqualTo(Distribution.certain(0));
  }

  @Test
  void aD6IsAskedForAsAD6() {
    assertThat(new RollRequest("", 6).instruction()).isEqualTo("d6");
  }

  @Test
  void diceOfAHundredAndOneSidesAreRolledLikeAnyOther() {
    assertThat(Dice.scripted(101).roll(101)).isEqualTo(101);
  }

  @Test
  void nobodyListensOnceAnExplanationIsOver() {
    Dice dice = Dice.scripted(1, 2);
    assertThat(dice.explain(d -> d.roll(6)).rolls()).hasSize(1);
    assertThat(DiceAccess.get().takeNotes(dice, dice.roll(6)).rolls()).isEmpty();
  }

  @Test
  void diceThatAreSeededAgainAreAsNew() {
    Dice dice = Dice.seeded(1);
    dice.roll(6);
    DiceAccess.get().reseed(dice, 1916);
    // The first d20 of this seed and of its look-ahead, as SeedPromiseTest has them.
    assertThat(List.of(dice.roll(20), dice.lookAhead().roll(20))).containsExactly(6, 2);
    Dice typed = Dice.scripted();
    DiceAccess.get().seedLookAhead(typed, ~1916L);
    assertThat(typed.lookAhead().roll(20)).isEqualTo(2);
  }

  @Test
  void aRuleMayTakeExactlyAMillionRounds() {
    Dice dice = Dice.seeded(1);
    assertThat(dice.repeatUntil(0, (n, d) -> n + 1, n -> n == 1_000_000)).isEqualTo(1_000_000);
    assertThatThrownBy(() -> dice.repeatUntil(0, (n, d) -> n + 1, n -> n == 1_000_001))
        .hasMessageContaining("1,000,000 rounds");
  }

  @Test
  void aRuleMayRollNotationThatStartsAtZero() {
    Rule<Integer> rule = dice -> dice.roll("", Notation.parse("z2"));
    assertThat(rule.odds()).hasToString("{0=1/2, 1=1/2}");
  }

  @ParameterizedTest
  @ValueSource(ints = {65_535, 65_536})
  void bulkRollsReachTheLastRowsOfAHugeTable(int last) {
    int[] rolls = new int[104];
    new Bulk(new int[] {1, last}).fill(new Bits(1), rolls);
    assertThat(rolls).containsOnly(1, last);
  }

  @Test
  void aHandsTotalMustFitAnInt() {
    List<Integer> pile = List.of(Integer.MAX_VALUE, Integer.MAX_VALUE);
    assertThat(Dice.seeded(1).drawTotal("", pile, 1, n -> n)).isEqualTo(Integer.MAX_VALUE);
    assertThatThrownBy(() -> Dice.seeded(1).drawTotal("", pile, 2, n -> n))
        .hasMessageContaining("more than an int holds");
  }

  @Test
  void tablesRollTheirBandsThroughTheInternalInterface() {
    TableDice thirds =
        DiceAccess.get()
            .tableDice("", Notation.parse("d6"), new int[] {2, 4, 6}, List.of("a", "b", "c"));
    assertThat(thirds.roll(Dice.scripted(4), 1)).isEqualTo(2);
    assertThat(thirds.rollUntil(Dice.scripted(1, 3), 0, band -> band > 0)).isEqualTo(1);
    // The seed's first d6 is a 6. Dice that ask for their faces have no quick way.
    assertThat(thirds.quickFace(Dice.seeded(0), thirds.smallDie())).isEqualTo(5);
    assertThat(thirds.quickFace(Dice.scripted(), thirds.smallDie())).isEqualTo(-1);
  }

  @Test
  void aForecastCannotGoBackwards() {
    Transition<Integer> walk = (n, dice) -> n + dice.roll(2);
    assertThatThrownBy(() -> walk.forecast(0, -1)).hasMessageContaining("may not be negative");
  }

  @Test
  void aNumberOfDiceThatCouldBeNegativeIsRefused() {
    assertThatThrownBy(() -> Notation.parse("(d6-2)d6")).hasMessageContaining("below zero");
  }

  @Test
  void aListedFaceThatMeetsTheTargetCanCount() {
    assertThat(Notation.parse("2d{0,0,5}>=5").max()).isEqualTo(2);
  }

  @Test
  void theOneDieThatIsKeptOfAnExplodingPoolIsNotCalledATotal() {
    assertThat(Notation.parse("3d6!ekh1").inWords()).startsWith("the highest");
    assertThat(Notation.parse("2d6!edl1").inWords()).startsWith("the total of");
  }

  @Test
  void theDiceOfATableThatIsBuiltAfreshInEveryRunAreTheSameDice() {
    Function<String, Bands> bands =
        die -> new Bands("", Notation.parse(die), new int[] {2, 6}, List.of("low", "high"));
    Rule<Integer> rule = dice -> bands.apply("d6").roll(dice, 0);
    assertThat(rule.odds()).hasToString("{0=1/3, 1=2/3}");
    Bands other = new Bands("", Notation.parse("d6"), new int[] {3, 6}, List.of("low", "high"));
    assertThat(bands.apply("d6")).hasSameHashCodeAs(bands.apply("d6"));
    assertThat(List.of(other, bands.apply("d8")))
        .doesNotContain(bands.apply("d6"))
        .noneMatch(unlike -> unlike.hashCode() == bands.apply("d6").hashCode());
  }
}
