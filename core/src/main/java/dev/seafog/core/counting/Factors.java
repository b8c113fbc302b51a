package dev.seafog.core.counting;

import java.math.BigInteger;

/**
 * A square matrix modulo a prime, factored into a lower and an upper triangle. Only the entries
 * from each row's, and each column's, first one up to the diagonal are held. For one thread.
 */
public final class Factors {
  private final int prime;
  private final int[] first;

  /** Each row left of the diagonal, and each column above it. */
  private final int[][] lower;

  private final int[][] upper;

  /** The diagonal, and once factored the inverses of the upper triangle's. */
  private final int[] diagonal;

  /** Starts with zeros. The prime must be below 2^24. */
  public Factors(int[] first, int prime) {
    this.prime = prime;
    this.first = first;
    this.lower = new int[first.length][];
    this.upper = new int[first.length][];
    this.diagonal = new int[first.length];
    for (int i = 0; i < first.length; i++) {
      lower[i] = new int[i - first[i]];
      upper[i] = new int[i - first[i]];
    }
  }

  /** Adds to an entry. */
  public void add(int row, int column, int value) {
    int[] line = row == column ? diagonal : row > column ? lower[row] : upper[column];
    int at = row == column ? row : Math.min(row, column) - first[Math.max(row, column)];
    line[at] = (line[at] + value) % prime;
  }

  /** Factors the matrix in place. Returns false if this prime happens to divide a pivot. */
  public boolean factor() {
    for (int i = 0; i < first.length; i++) {
      for (int j = first[i]; j < i; j++) {
        int at = j - first[i];
        upper[i][at] = reduce(upper[i][at] - product(j, i, j));
        lower[i][at] = reduce((long) reduce(lower[i][at] - product(i, j, j)) * diagonal[j]);
      }
      int pivot = reduce(diagonal[i] - product(i, i, i));
      if (pivot == 0) {
        return false;
      }
      diagonal[i] = BigInteger.valueOf(pivot).modInverse(BigInteger.valueOf(prime)).intValue();
    }
    return true;
  }

  /** Returns a row of the lower triangle times a column of the upper, up to an end. */
  private long product(int row, int column, int end) {
    int from = Math.max(first[row], first[column]);
    return dot(lower[row], from - first[row], upper[column], from - first[column], end - from);
  }

  /** Returns the vector that the matrix takes to the given one. */
  public int[] solve(long[] wanted) {
    int[] answer = new int[first.length];
    long[] rest = new long[first.length];
    for (int i = 0; i < first.length; i++) {
      answer[i] = reduce(reduce(wanted[i]) - dot(lower[i], 0, answer, first[i], lower[i].length));
      rest[i] = answer[i];
    }
    for (int i = first.length - 1; i >= 0; i--) {
      answer[i] = reduce((long) reduce(rest[i]) * diagonal[i]);
      subtract(rest, first[i], upper[i], answer[i]);
    }
    return answer;
  }

  private static long dot(int[] a, int i, int[] b, int j, int length) {
    long sum = 0;
    for (int k = 0; k < length; k++) {
      sum += (long) a[i + k] * b[j + k];
    }
    return sum;
  }

  private static void subtract(long[] from, int start, int[] column, long times) {
    for (int k = 0; k < column.length; k++) {
      from[start + k] -= column[k] * times;
    }
  }

  private int reduce(long number) {
    return Math.floorMod(number, prime);
  }
}
