package dev.seafog.core.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Notation;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DistributionTest {
  private static final Distribution<Integer> D6 = Distribution.uniform(List.of(1, 2, 3, 4, 5, 6));
  private static final Distribution<Integer> TWO_D6 = D6.combine(D6, Integer::sum);

  @Test
  void chances() {
    assertThat(TWO_D6.chance(7)).isEqualTo(BigFraction.of(1, 6));
    assertThat(TWO_D6.chance(13)).isEqualTo(BigFraction.ZERO);
    assertThat(TWO_D6.chanceThat(n -> n >= 10)).isEqualTo(BigFraction.of(1, 6));
    assertThat(TWO_D6.map(n -> n > 7)).hasToString("{false=7/12, true=5/12}");
  }

  @Test
  void moments() {
    assertThat(TWO_D6.mean(n -> -n)).isEqualTo(BigFraction.of(-7));
    assertThat(TWO_D6.variance(n -> n)).isEqualTo(BigFraction.of(35, 6));
    assertThat(TWO_D6.given(n -> n > 7).mean(n -> n)).isEqualTo(BigFraction.of(28, 3));
    assertThat(D6.variance(n -> Long.MAX_VALUE - n)).isEqualTo(BigFraction.of(35, 12));
  }

  @ParameterizedTest
  @CsvSource({"0,1,2", "1,36,2", "1,35,3", "1,2,7", "-1,-2,7", "7,12,7", "22,36,8", "1,1,12"})
  void quantiles(int numerator, int denominator, int total) {
    assertThat(TWO_D6.quantile(BigFraction.of(numerator, denominator), Comparator.naturalOrder()))
        .isEqualTo(total);
  }

  @Test
  void chainsStagesWithUnlikeTotals() {
    Distribution<String> odds =
        D6.then(
            n -> n <= 2 ? Distribution.certain("a") : Distribution.uniform(List.of("a", "b", "b")));
    assertThat(odds).hasToString("{a=5/9, b=4/9}");
  }

  @Test
  void equalityIgnoresOrderAndScale() {
    Distribution<String> small = Distribution.uniform(List.of("a", "b", "b"));
    Distribution<String> large =
        Distribution.<String>builder().add("b", 20).add("c", 0).add("a", 10).build();
    assertThat(small).isEqualTo(large).hasSameHashCodeAs(large);
    assertThat(small).isNotEqualTo(Distribution.uniform(List.of("a", "b")));
    assertThat(small).isNotEqualTo(Distribution.uniform(List.of("a", "c", "c")));
    assertThat(large.sorted(Comparator.naturalOrder())).hasToString("{a=1/3, b=2/3}");
  }

  @Test
  void isImmutable() {
    Distribution.Builder<String> builder = Distribution.<String>builder().add("a", 1);
    Distribution<String> built = builder.build();
    builder.add("a", 1).add("b", 1);
    assertThat(built).hasToString("{a=1/1}");
    assertThat(built.outcomes()).isUnmodifiable();
    assertThatThrownBy(() -> built.weights().set(0, BigInteger.TEN))
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void formatsSignsOnce() {
    assertThat(Distribution.format(BigFraction.of(2, -4))).isEqualTo("-1/2");
    assertThat(Distribution.format(BigFraction.ZERO)).isEqualTo("0/1");
  }

  @Test
  void refusesWhatHasNoMeaning() {
    for (Runnable use :
        List.<Runnable>of(
            () -> D6.given(n -> n > 6),
            () -> Distribution.uniform(List.of()),
            () -> Distribution.builder().add("a", -1),
            () -> Distribution.builder().add("a", BigInteger.ONE, BigInteger.ZERO),
            () -> D6.quantile(BigFraction.of(3, 2), Comparator.naturalOrder()))) {
      assertThatThrownBy(use::run).isInstanceOf(BadInputException.class);
    }
  }

  @Test
  void refusesTooManyLargePairs() {
    Distribution<Integer> large = Notation.parse("900d6").odds();
    assertThatThrownBy(() -> large.combine(large, Integer::sum)).hasMessageContaining("pairs");
    assertThatThrownBy(() -> large.then(n -> large)).hasMessageContaining("pairs");
  }
}
