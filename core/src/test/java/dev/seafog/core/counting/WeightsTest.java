package dev.seafog.core.counting;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeightsTest {
  private static BigInteger ones(int bits) {
    return BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
  }

  @Test
  void aNumberTakesNoMoreDigitsThanItNeeds() {
    assertThat(IntStream.of(1, 31, 32, 33, 64, 65).map(bits -> Weights.width(ones(bits))))
        .containsExactly(1, 1, 1, 2, 2, 3);
  }

  @Test
  void onlyANumberWithNoDigitSetIsZero() {
    BigInteger high = BigInteger.ONE.shiftLeft(64);
    Weights weights =
        Weights.of(List.of(high, BigInteger.ZERO, BigInteger.ONE, BigInteger.ZERO, high), high);
    assertThat(IntStream.range(0, 5).filter(weights::isZero)).containsExactly(1, 3);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "32, 32", "33, 64", "100, 20"})
  void aCarryRunsUpItsOwnNumberAndLeavesItsNeighboursAlone(int aBits, int bBits) {
    BigInteger full = ones(160);
    Weights sums = Weights.of(List.of(full, full, full), ones(192));
    Weights a = Weights.of(List.of(BigInteger.ONE, ones(aBits)), ones(aBits));
    Weights b = Weights.of(List.of(BigInteger.ONE, ones(bBits)), ones(bBits));
    sums.addProduct(1, a, 1, b, 1);
    assertThat(sums).containsExactly(full, full.add(ones(aBits).multiply(ones(bBits))), full);
  }
}
