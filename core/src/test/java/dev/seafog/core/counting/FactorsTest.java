package dev.seafog.core.counting;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FactorsTest {
  private static Factors matrix(int prime, int[]... rows) {
    Factors factors = new Factors(new int[rows.length], prime);
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < rows.length; column++) {
        factors.add(row, column, rows[row][column]);
      }
    }
    return factors;
  }

  @Test
  void solvesEquationsModuloAPrime() {
    Factors factors = matrix(11, new int[] {2, 1, 3}, new int[] {4, 5, 1}, new int[] {3, 7, 6});
    assertThat(factors.factor()).isTrue();
    assertThat(factors.solve(new long[] {2 + 2 + 9, 4 + 10 + 3, 3 + 14 + 18}))
        .containsExactly(1, 2, 3);
  }

  @Test
  void aPrimeThatDividesTheDeterminantIsNoUse() {
    assertThat(matrix(7, new int[] {2, 1}, new int[] {3, 5}).factor()).isFalse();
  }
}
