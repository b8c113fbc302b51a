package dev.seafog.core.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class TriesTest {
  private final Bench bench = new Bench();

  private @Nullable Tries sum(int tries, int... results) {
    return Tries.of(
        bench.explorer, tries, bench.search(() -> results[bench.roll(results.length) - 1]));
  }

  private String odds(int tries, int... results) {
    return Objects.requireNonNull(sum(tries, results)).ways().distribution().toString();
  }

  @Test
  void resultsFarApartAreAddedInStrides() {
    assertThat(odds(2, 3_000_007, 1_000_007)).isEqualTo("{2000014=1/4, 4000014=1/2, 6000014=1/4}");
    assertThat(odds(2, -5, 5)).isEqualTo("{-10=1/4, 0=1/2, 10=1/4}");
  }

  @Test
  void totalsThatCannotBeMadeAreLeftOut() {
    assertThat(Objects.requireNonNull(sum(2, 0, 1, 5)).ways().outcomes)
        .containsExactly(0, 1, 2, 5, 6, 10);
  }

  @Test
  void sparseResultsAndTotalsPastAnIntAreLeftToRounds() {
    assertThat(sum(2, 0, 1, 3 * 64)).isNotNull();
    assertThat(sum(2, 0, 1, 3 * 64 + 1)).isNull();
    assertThat(sum(1, 0, Integer.MAX_VALUE)).isNotNull();
    assertThat(sum(3, 0, 1_000_000_000)).isNull();
    assertThat(sum(3, 0, -1_000_000_000)).isNull();
  }

  /** The lists (0, 31) and (1, 0) have one hash code. */
  @Test
  void sumsOfDifferentTriesAreNotTakenForEachOther() {
    assertThat(odds(2, 0, 31)).isEqualTo("{0=1/4, 31=1/2, 62=1/4}");
    assertThat(odds(2, 1, 0)).isEqualTo("{0=1/4, 1=1/2, 2=1/4}");
  }

  /** Each of 5,000 totals takes some 5 products and sums of 40 words, with their overheads. */
  @Test
  void aSumIsChargedForItsWorkOnlyOnce() {
    long products = 5_000 * 10 * 48;
    Runnable thousandD6 = () -> sum(1_000, 1, 2, 3, 4, 5, 6);
    assertThat(bench.workOf(thousandD6)).isBetween(products / 64, products / 8);
    assertThat(bench.workOf(thousandD6)).isLessThan(1_000);
  }

  @Test
  void aFewTriesWithManyResultsAreTooMuchWork() {
    bench.assertStops("40 tries", () -> sum(40, IntStream.range(0, 1_000).toArray()));
  }
}
