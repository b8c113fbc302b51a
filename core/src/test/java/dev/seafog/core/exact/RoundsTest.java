package dev.seafog.core.exact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.core.odds.Distribution;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** Rounds that are too many, or whose fractions are too long, are refused before the work. */
class RoundsTest {
  private static final String TOO_LARGE = "going on until done are too large";

  private final Bench bench = new Bench();

  /** Goes round a ring of states, from the first of which the roll may lead out. */
  private IntFunction<Integer> ring(int states, Ways leaveOnZero) {
    return state -> state == 0 && bench.choose(leaveOnZero) == 0 ? -1 : (state + 1) % states;
  }

  private static Ways oneIn(long chances) {
    return Ways.of(new Object[] {0, 1}, new long[] {1, chances - 1});
  }

  /** Walks to and fro along a line of states, until it steps off either end. */
  private IntFunction<Integer> line(int states, int sides) {
    Ways back = oneIn(sides);
    return state -> bench.choose(back) == 0 ? state - 1 : state + 1 == states ? -2 : state + 1;
  }

  /** Returns the work of solving rounds, apart from that of exploring them. */
  private long workOfSolving(IntFunction<Integer> round) {
    Rounds rounds = bench.rounds(state -> Bench.done(round.apply(state)));
    rounds.untilDone();
    return bench.workOf(
        () -> assertThat(new Endings(rounds.states, bench.budget).states()).isNotEmpty());
  }

  @Test
  void tenThousandRoundsAreTheMost() {
    assertThat(bench.rounds(n -> (n + 1) % 7).after(10_000).ways().outcomes).containsExactly(4);
    bench.assertStops("not 10001", () -> bench.rounds(n -> n).after(10_001));
  }

  @Test
  void manyStatesChangeTheAdvice() {
    bench.rounds(n -> bench.roll(19_999)).after(1);
    assertThat(bench.budget.advice).contains("Dice.count");
    bench.rounds(n -> bench.roll(20_000)).after(1);
    assertThat(bench.budget.advice).contains("no history");
  }

  /** A state is an object of 6 words, with a map's entry, and each exit a weight and a target. */
  @Test
  void statesAndTheirExitsAreHeld() {
    bench.rounds(n -> bench.roll(10) % 10).after(2);
    assertThat(bench.budget.held).isBetween(10 * 12L + 100 * 2, 10 * 30L + 100 * 3);
  }

  @Test
  void aStatesBranchesAreKeptOnlyWhileThereIsRoom() {
    assertThat(bench.rounds(n -> bench.roll(100)).after(1).states.get(0).tree).isNotNull();
    assertThat(bench.budget.keep(3_000_000 - 2_000)).isTrue();
    assertThat(bench.rounds(n -> bench.roll(100)).after(1).states.get(0).tree).isNull();
  }

  /** By the last round, each of 100 exits multiplies a weight of 104 digits. */
  @Test
  void aRoundIsChargedByItsProducts() {
    Chain chain = bench.rounds(n -> bench.roll(10)).chain(1_000);
    IntStream.range(1, 1_000).forEach(round -> chain.advance());
    assertThat(bench.workOf(chain::advance)).isBetween(100L * 104 / 64, 100L * 104 / 32);
  }

  @Test
  void aRoundThatMultipliesNumbersOf50000DigitsIsRefused() {
    bench.assertStops(
        "by round 1", () -> bench.rounds(n -> bench.choose(Bench.rarely(25_000))).after(1));
  }

  /** Leads to a weight of 1,000 words, and shares that among 10,000 states. */
  private int fanOut(int state) {
    return state == 0
        ? bench.choose(Bench.rarely(1_000)) == 0 ? -1 : 1
        : state == 1 ? -bench.roll(10_000) : state;
  }

  @Test
  void aRoundWhoseWeightsWouldTake80MegabytesIsRefused() {
    bench.assertStops("by round 2", () -> bench.rounds(this::fanOut).after(2));
  }

  @Test
  void endingsWhoseWeightsWouldTake80MegabytesAreRefused() {
    bench.assertStops(TOO_LARGE, () -> bench.untilNegative(this::fanOut));
  }

  /** Each turn keeps 2,000 outcomes of 68 bytes, and 120 MB hold 882 such turns. */
  @Test
  void aForecastTooLargeToKeepIsRefused() {
    Rounds rounds = bench.rounds(n -> n == 0 ? bench.roll(2_000) : n);
    bench.assertStops("at turn 883", () -> new Forecast<>(rounds, 1_000).size());
  }

  @Test
  void aTurnOfAForecastIsWorkedOutOnce() {
    List<Distribution<Integer>> turns = new Forecast<>(bench.rounds(n -> bench.roll(2)), 1);
    assertThat(turns.get(1)).isSameAs(turns.get(1)).hasToString("{1=1/2, 2=1/2}");
  }

  /** Three weights and the total are each multiplied by 100 words, twice. */
  @Test
  void endingsAreChargedByTheirProducts() {
    long products = 4L * 2 * 100 * 100;
    assertThat(workOfSolving(n -> -1 - bench.choose(Bench.rarely(100))))
        .isBetween(products / 80, products / 40);
  }

  @Test
  void endingsThatMultiplyNumbersOf20000WordsAreRefused() {
    bench.assertStops(
        TOO_LARGE, () -> bench.untilNegative(n -> -1 - bench.choose(Bench.rarely(20_000))));
  }

  /** The first prime to be tried is 2^24 - 3, which divides this ring's first pivot. */
  @Test
  void aCircuitIsSolvedWhateverPrimeDividesItsChances() {
    long prime = (1 << 24) - 3;
    assertThat(bench.untilNegative(ring(3, oneIn(prime))).meanRounds())
        .isEqualTo(BigFraction.of(3 * (prime - 1) + 1));
  }

  @Test
  void aRingMayHaveSoManyStatesAsKeepItsSumsWithinALong() {
    assertThat(bench.untilNegative(ring(32_765, oneIn(2))).meanRounds())
        .isEqualTo(BigFraction.of(32_765 + 1));
    bench.assertStops(TOO_LARGE, () -> bench.untilNegative(ring(32_766, oneIn(2))));
  }

  @Test
  void aRingWithChancesOfTwoDigitsMayHaveHalfAsManyStates() {
    bench.assertStops(TOO_LARGE, () -> bench.untilNegative(ring(16_400, oneIn(1 << 30))));
  }

  /** The answers would be 3,000 numbers of 5,200 digits: twice what may be held. */
  @Test
  void aLineWhoseAnswersWouldFillTheHeapIsRefused() {
    bench.assertStops(TOO_LARGE, () -> bench.untilNegative(line(3_000, 1_000_000)));
  }

  /** Every state leads back to the first, so factoring takes 2,500^3 / 3 products. */
  @Test
  void aCircuitThatWouldTakeTooLongToFactorIsRefused() {
    bench.assertStops(TOO_LARGE, () -> bench.untilNegative(ladder(2_500)));
  }

  private IntFunction<Integer> ladder(int states) {
    return state -> bench.roll(2) == 1 ? 0 : state + 1 == states ? -1 : state + 1;
  }

  /** A unit of work is worth from 64 to 160 products of two digits. */
  @Test
  void aCircuitIsChargedForFactoringAndForEachDigit() {
    // Factoring fills a triangle, and each of 28 digits is a pass over the whole matrix.
    long products = 300L * 300 * 300 / 3 + 28L * 300 * 300;
    assertThat(workOfSolving(ladder(300))).isBetween(products / 160, products / 64);
    // A line's factors are narrow, so each of 175 digits takes some 28 steps a state, and reading
    // the fractions some 20 passes over every pair of digits.
    products = 175L * 100 * 28 + 20L * 175 * 175;
    assertThat(workOfSolving(line(100, 1_000_000))).isBetween(products / 160, products / 64);
  }

  /** Two states, each of which leads to both over a total of 601 digits. */
  @Test
  void longSharesCostTheirLengthTimesTheWeights() {
    Chain chain = bench.rounds(n -> bench.choose(Bench.rarely(300))).chain(3);
    chain.advance();
    chain.advance();
    // Two states are scaled, and each has two exits: six products of 601 digits by 1,801.
    long products = 6L * 601 * 1_801;
    assertThat(bench.workOf(chain::advance)).isBetween(products / 64, products / 60);
  }

  private record Chit(int value) {}

  /** Returns whether two runs of a rule are handed the same object as the state after a round. */
  @SuppressWarnings("ReferenceEquality") // Identity is under test.
  private static boolean isShared(Explorer.Merging merging, Supplier<Object> state) {
    Rounds rounds = new Bench(merging).rounds(n -> state.get()).after(1);
    Object first = rounds.result(0, 0, n -> state.get());
    return first == rounds.result(0, 0, n -> state.get());
  }

  @Test
  void eachRunMakesItsOwnStateIfItCouldChangeItOrTellItApart() {
    assertThat(isShared(Explorer.Merging.USUAL, () -> new Chit(1))).isTrue();
    assertThat(isShared(Explorer.Merging.USUAL, ArrayList::new)).isFalse();
    assertThat(isShared(Explorer.Merging.LITTLE, () -> new Chit(1))).isFalse();
  }
}
