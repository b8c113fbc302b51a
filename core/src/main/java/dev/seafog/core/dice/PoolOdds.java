package dev.seafog.core.dice;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.math.BigInteger;
import java.util.Arrays;

/** Counts the ways in which a pool makes each total, without going through the faces. */
final class PoolOdds {
  /** Limits in 64-bit words of weight: those held, and those worked through. */
  private static final double MAX_WORDS = 6e6;

  private static final double MAX_WORK = 1e9;

  private PoolOdds() {}

  static Distribution<Integer> of(Pool pool) {
    double words = pool.count() * Math.log(pool.sides()) / Math.log(2) / Long.SIZE + 8;
    double totals = (double) (pool.most() - pool.least() + 1);
    boolean keeps = pool.keep() < pool.count();
    double steps = keeps ? (totals + pool.keep() * words) * pool.keep() * pool.sides() : totals;
    if (totals > Distribution.MAX_OUTCOMES
        || totals * words > MAX_WORDS
        || steps * words > MAX_WORK) {
      throw new OddsLimitException(
          "The exact odds of " + pool + " are too large to work out. Use fewer dice, or simulate.");
    }
    Distribution.Builder<Integer> odds = Distribution.builder();
    if (pool.reading() == Pool.Reading.DIGITS) {
      for (int i = 0; i < 36; i++) {
        odds.add(Notation.d66At(i), 1);
      }
      return odds.build();
    }
    BigInteger[] ways =
        keeps ? highest(pool.count(), pool.sides(), pool.keep()) : sum(pool.count(), pool.sides());
    boolean mirrored = pool.reading() == Pool.Reading.LOWEST;
    for (int i = 0; i < ways.length; i++) {
      odds.add(
          pool.sign() * (pool.least() + i),
          ways[mirrored ? ways.length - 1 - i : i],
          BigInteger.ONE);
    }
    return odds.build();
  }

  /**
   * Returns the coefficients of P = ((1 - x^s) / (1 - x))^n. Comparing powers of x in (1 - x)(1 -
   * x^s)P' = n(1 - s x^(s-1) + (s - 1)x^s)P gives each from three earlier ones.
   */
  private static BigInteger[] sum(int n, int s) {
    int last = n * (s - 1);
    BigInteger[] ways = new BigInteger[last + 1];
    ways[0] = BigInteger.ONE;
    ways[last] = BigInteger.ONE;
    for (int k = 0; k < last / 2; k++) {
      BigInteger next = times(ways[k], (long) k + n);
      if (k + 1 >= s) {
        next = next.add(times(ways[k - s + 1], k - s + 1 - (long) n * s));
      }
      if (k >= s) {
        next = next.add(times(ways[k - s], (long) last - k + s));
      }
      ways[k + 1] = next.divide(BigInteger.valueOf(k + 1L));
      ways[last - k - 1] = ways[k + 1];
    }
    return ways;
  }

  /**
   * Splits the throws by the lowest kept face and by how many dice beat it. Those dice are a plain
   * sum on the faces above; the rest need only show that face often enough, and none higher.
   */
  private static BigInteger[] highest(int n, int s, int keep) {
    BigInteger[] ways = new BigInteger[keep * (s - 1) + 1];
    Arrays.fill(ways, BigInteger.ZERO);
    for (int face = 1; face <= s; face++) {
      BigInteger choices = BigInteger.ONE;
      for (int above = 0; above < (face == s ? 1 : keep); above++) {
        BigInteger rest = choices.multiply(toppedBy(face, n - above, keep - above));
        BigInteger[] sums = above == 0 ? new BigInteger[] {BigInteger.ONE} : sum(above, s - face);
        int first = keep * (face - 1) + above;
        for (int i = 0; i < sums.length; i++) {
          ways[first + i] = ways[first + i].add(rest.multiply(sums[i]));
        }
        choices = nextBinomial(choices, n, above);
      }
    }
    return ways;
  }

  /** Counts throws of some dice with none above the face and at least {@code needed} on it. */
  private static BigInteger toppedBy(int face, int dice, int needed) {
    BigInteger fewer = BigInteger.ZERO;
    BigInteger choices = BigInteger.ONE;
    for (int showing = 0; showing < needed; showing++) {
      fewer = times(fewer, face - 1L).add(choices);
      choices = nextBinomial(choices, dice, showing);
    }
    BigInteger below = BigInteger.valueOf(face - 1L).pow(dice - needed + 1);
    return BigInteger.valueOf(face).pow(dice).subtract(fewer.multiply(below));
  }

  /** Takes C(n, k) to C(n, k + 1). */
  private static BigInteger nextBinomial(BigInteger binomial, int n, int k) {
    return times(binomial, (long) n - k).divide(BigInteger.valueOf(k + 1L));
  }

  private static BigInteger times(BigInteger number, long factor) {
    return number.multiply(BigInteger.valueOf(factor));
  }
}
