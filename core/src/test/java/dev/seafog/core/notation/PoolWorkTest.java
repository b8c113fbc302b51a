package dev.seafog.core.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.odds.OddsLimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The estimate by which pools are refused, against the work that their odds really take. */
class PoolWorkTest {
  private static double work(String text) {
    Expression notation = NotationParser.parse(text);
    return PoolOdds.work(notation, notation.terms().stream().map(Pool.class::cast).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5000d6",
        "1000d6kh500",
        "d250000",
        "d125000+d125001",
        "700d6+700d8",
        "100d100kh10+100d100kh10",
        "1000d2kh600"
      })
  void largePoolsAreWithinTheLimits(String text) {
    assertThat(work(text)).isLessThan(PoolOdds.MAX_WORK);
  }

  /** Each of 1,000 dice adds to, takes from and stores 7,500 totals of 60 words, on average. */
  @Test
  void moreDiceCostAPassOverTheTotalsEach() {
    double passes = 3.0 * 1_000 * 7_500 * 60;
    assertThat(work("1000d6+1000d6")).isBetween(passes, 1.6 * passes);
  }

  /** Each pool has 991 totals of 11 words and an overhead of 8, and every pair is multiplied. */
  @Test
  void aSecondKeptPoolCostsAProductForEachPairOfTotals() {
    double products = 991.0 * 991 * 19 * 19;
    assertThat(work("100d100kh10+100d100kh10") - 2 * work("100d100kh10"))
        .isBetween(products / 3, products);
  }

  /** Pascal's triangle to row 1,999 is two million numbers, of some 15 words on average. */
  @Test
  void aTriangleThatWouldFillTheHeapIsRefused() {
    assertThatThrownBy(() -> work("2001d2kh2000")).isInstanceOf(OddsLimitException.class);
  }
}
