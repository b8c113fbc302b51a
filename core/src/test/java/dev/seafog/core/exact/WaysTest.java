package dev.seafog.core.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class WaysTest {
  @Test
  void smallWeightsArePutInLowestTerms() {
    assertThat(Ways.of(new Object[] {"a", "b", "c"}, new long[] {12, 18, 30}).weights())
        .hasToString("[2, 3, 5]");
  }

  @Test
  void theLegalFacesOfADieKeepTheirNumbers() {
    assertThat(Ways.die(6).legal(face -> face % 3 == 0).distribution())
        .hasToString("{3=1/2, 6=1/2}");
  }

  @Test
  void theLegalWaysKeepTheirSharesHoweverLargeTheWeights() {
    BigInteger huge = BigInteger.TEN.pow(30);
    Ways ways = Ways.of(List.of(1, 2, 3), List.of(huge, BigInteger.ONE, huge.shiftLeft(1)));
    assertThat(ways.legal(n -> n != 2).distribution()).hasToString("{1=1/3, 3=2/3}");
  }

  @Test
  void aTotalOfUpTo62BitsIsHeldAsALong() {
    for (int bits : List.of(62, 63)) {
      List<BigInteger> weights = List.of(BigInteger.ONE, BigInteger.ONE.shiftLeft(bits - 1));
      assertThat(Ways.of(List.of(0, 1), weights).isSmall()).isEqualTo(bits == 62);
    }
  }
}
