package dev.seafog.core.counting;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Counts two throws that are paired from the highest down. It goes a face at a time from the top,
 * and keeps only how many dice each side has placed and how many pairs are won and lost.
 */
final class Pairing {
  private final int mine;
  private final int theirs;
  private final int pairs;
  private final BigInteger total;

  /** Row n holds the ways of choosing each number of n dice. */
  private final Weights[] choices;

  private Weights ways;

  Pairing(int mine, int mySides, int theirs, int theirSides) {
    this.mine = mine;
    this.theirs = theirs;
    this.pairs = Math.min(mine, theirs);
    this.total =
        BigInteger.valueOf(mySides).pow(mine).multiply(BigInteger.valueOf(theirSides).pow(theirs));
    BigInteger[][] triangle = Numbers.triangle(Math.max(mine, theirs));
    this.choices = new Weights[triangle.length];
    Arrays.setAll(choices, n -> Weights.of(Arrays.asList(triangle[n]), triangle[n][n / 2]));
    this.ways = new Weights(cell(mine + 1, 0, 0, 0), total);
    ways.put(0, BigInteger.ONE);
    for (int face = Math.max(mySides, theirSides); face > 0; face--) {
      Weights next = new Weights(ways.size(), total);
      for (int a = 0; a <= mine; a++) {
        for (int b = 0; b <= theirs; b++) {
          place(a, face > mySides ? a : mine, b, face > theirSides ? b : theirs, face == 1, next);
        }
      }
      ways = next;
    }
  }

  BigInteger ways(int won, int lost) {
    return ways.get(cell(mine, theirs, won, lost));
  }

  /** Goes on from a and b dice placed to every number up to the most; on the last face, to all. */
  private void place(int a, int mostA, int b, int mostB, boolean last, Weights next) {
    int[] scores = new int[(pairs + 1) * (pairs + 1)];
    int count = 0;
    int from = cell(a, b, 0, 0);
    for (int score = 0; score < scores.length; score++) {
      if (!ways.isZero(from + score)) {
        scores[count++] = score;
      }
    }
    Weights both = new Weights(1, BigInteger.ONE.shiftLeft(mine - a + theirs - b));
    for (int toA = last ? mine : a; toA <= mostA && count > 0; toA++) {
      for (int toB = last ? theirs : b; toB <= mostB; toB++) {
        // A die wins if the die across from it is still to be placed, on a lower face.
        int won = Math.max(0, Math.min(toA, pairs) - Math.max(a, toB));
        int lost = Math.max(0, Math.min(toB, pairs) - Math.max(b, toA));
        int to = cell(toA, toB, won, lost);
        both.zero();
        both.addProduct(0, choices[mine - a], toA - a, choices[theirs - b], toB - b);
        for (int i = 0; i < count; i++) {
          next.addProduct(to + scores[i], ways, from + scores[i], both, 0);
        }
      }
    }
  }

  private int cell(int a, int b, int won, int lost) {
    return ((a * (theirs + 1) + b) * (pairs + 1) + won) * (pairs + 1) + lost;
  }
}
