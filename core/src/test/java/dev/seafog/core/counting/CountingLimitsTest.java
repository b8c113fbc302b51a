package dev.seafog.core.counting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.math.BigIntegerMath;
import dev.seafog.core.Immutables;
import dev.seafog.core.odds.OddsLimitException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts that would take too long or fill the heap are refused, and those well short are not. */
class CountingLimitsTest {
  private static void assertRefused(ThrowingCallable count) {
    assertThatThrownBy(count).isInstanceOf(OddsLimitException.class);
  }

  private static BigInteger all(Counted counted) {
    return counted.ways().stream().reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** Counts the totals of hands from a pile with one item of each of some evenly spaced values. */
  private static Counted totals(int items, int lowest, int apart, int count) {
    List<Integer> values = IntStream.range(0, items).mapToObj(i -> lowest + i * apart).toList();
    return HandCounts.totals(values, Collections.nCopies(items, 1), count);
  }

  @Test
  void aCountHolds250000Outcomes() {
    Counted counted = new Counted("Too many.");
    IntStream.range(0, 250_000).forEach(i -> counted.add(0, 0, BigInteger.ONE));
    assertRefused(() -> counted.add(0, 0, BigInteger.ONE));
  }

  /** Its 64 MB hold 79 outcomes of 800 kB and their overheads, in items or in a weight. */
  @ParameterizedTest
  @CsvSource({"200000, 0", "0, 6400000"})
  void aCountHoldsFewerLargeOutcomes(int items, int bits) {
    Counted counted = new Counted("Too many.");
    BigInteger weight = BigInteger.ONE.shiftLeft(bits);
    IntStream.range(0, 79).forEach(i -> counted.add(i, items, weight));
    assertRefused(() -> counted.add(79, items, weight));
  }

  @Test
  void aHandMayHaveAThousandKinds() {
    assertThat(HandCounts.hands(Collections.nCopies(1_000, 1), 1_000).outcomes()).hasSize(1);
    assertRefused(() -> HandCounts.hands(Collections.nCopies(1_001, 1), 1_001));
  }

  @Test
  void aHandMayHaveSomeThousandsOfOneKind() {
    assertThat(all(HandCounts.hands(List.of(2_000, 1), 2_000))).isEqualTo(2_001);
    assertRefused(() -> HandCounts.hands(List.of(8_000, 1), 8_000));
  }

  @Test
  void largeValuesThatAreEvenlySpacedCostNoMoreThanSmall() {
    Counted large = totals(52, 7, 1_000_000, 13);
    assertThat(large.ways()).isEqualTo(totals(52, 0, 1, 13).ways());
    assertThat(large.outcomes()).startsWith(13 * 7 + 78_000_000);
    assertThat(all(large)).isEqualTo(BigIntegerMath.binomial(52, 13));
  }

  @Test
  void totalsOfAHundredValuesAreCounted() {
    assertThat(all(totals(100, 1, 1, 20))).isEqualTo(BigIntegerMath.binomial(100, 20));
  }

  @Test
  void totalsThatWouldTakeTooLongOrFillTheHeapAreRefused() {
    // 1,000 passes over 650,000 weights of 6 digits.
    assertRefused(() -> totals(1_000, 1, 1, 25));
    // Three passes over 18 million weights of 90 digits.
    assertRefused(() -> HandCounts.totals(List.of(0, 1, 2), List.of(3_000, 3_000, 3_000), 3_000));
  }

  @Test
  void theHighestOfManyDiceAndTheSetsOfFiveHundredAreCounted() {
    assertThat(all(ThrowCounts.highest(List.of(new LikeDice(1_000, 2, List.of())), 1)))
        .isEqualTo(BigInteger.TWO.pow(1_000));
    assertThat(all(ThrowCounts.highest(List.of(new LikeDice(1_001, 2, List.of())), 1)))
        .isEqualTo(BigInteger.TWO.pow(1_001));
    assertRefused(() -> ThrowCounts.highest(List.of(new LikeDice(1_001, 20, List.of())), 1_001));
    assertThat(all(ThrowCounts.sets(List.of(new LikeDice(500, 2, List.of())))))
        .isEqualTo(BigInteger.TWO.pow(500));
    assertRefused(() -> ThrowCounts.sets(List.of(new LikeDice(501, 2, List.of()))));
  }

  @ParameterizedTest
  @CsvSource({"200, 6, true", "150, 1000000, true", "300, 1000000, false", "700, 6, false"})
  void theLargestSetOfSomeHundredsOfDiceIsWithinReach(int dice, int sides, boolean fits) {
    assertThat(LikeCounts.largestSetFits(dice, sides)).isEqualTo(fits);
  }

  @ParameterizedTest
  @CsvSource({
    "25, 6, 25, 6, true",
    "12, 100, 12, 100, true",
    "500, 6, 1, 6, true",
    "1, 1000000, 1, 1000000, true",
    "501, 2, 1, 2, false",
    "50, 1, 50, 1, false",
    "25, 100, 25, 100, false",
    "500, 10000, 0, 6, false",
    "500, 1000, 1, 6, false",
    "10, 1000000, 0, 6, true",
    "4, 1000000, 4, 6, false"
  })
  void pairingIsWithinReachForTensOfDice(
      int mine, int mySides, int theirs, int theirSides, boolean fits) {
    assertThat(LikeCounts.pairsFit(mine, mySides, theirs, theirSides)).isEqualTo(fits);
    assertThat(LikeCounts.pairsFit(theirs, theirSides, mine, mySides)).isEqualTo(fits);
  }

  /** Returns how many steps a walk takes over some dice, with a state that is the faces so far. */
  private static int steps(List<LikeDice> dice, Predicate<List<Integer>> settled) {
    AtomicInteger steps = new AtomicInteger();
    new FaceWalk<List<Integer>>(new Counted("Too many."))
        .with(dice, 1)
        .count(
            List.of(),
            (faces, face, showing) -> {
              steps.incrementAndGet();
              return showing == 0 ? faces : Immutables.plus(faces, face);
            },
            settled);
    return steps.get();
  }

  /** Only the state with no face yet goes on, and it has four ways past each face but the last. */
  @Test
  void aStateThatIsSettledGoesNoFurther() {
    assertThat(steps(List.of(new LikeDice(3, 20, List.of())), faces -> !faces.isEmpty()))
        .isEqualTo(19 * 4 + 1);
  }

  /** Each kind of die multiplies the cells of a row, and each face the rows. */
  @Test
  void aWalkWhoseRowsWouldFillTheHeapIsRefused() {
    IntFunction<List<LikeDice>> kinds =
        count ->
            IntStream.range(0, count).mapToObj(i -> new LikeDice(9, 2, List.of(0, i + 1))).toList();
    FaceWalk<Integer> fits =
        new FaceWalk<Integer>(new Counted("Too many.")).with(kinds.apply(6), 1);
    assertRefused(() -> fits.with(List.of(new LikeDice(9, 2, List.of(0, 99))), 1));
    assertRefused(() -> steps(kinds.apply(6), faces -> false));
  }
}
