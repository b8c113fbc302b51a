package dev.seafog.core.exact;

import dev.seafog.core.counting.Numbers;
import dev.seafog.core.odds.Distribution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A part that adds up many like tries. Its step adds one try to a total. */
final class Tries implements Part {
  /** Limits in 64-bit words of weight: those held, and those worked through. */
  private static final double MAX_WORDS = 6e6;

  private static final double MAX_WORK = 2e9;

  /** A try's results may be this many times fewer than the numbers that they range over. */
  private static final int MAX_SPARSENESS = 64;

  private final BranchSearch.Tree one;
  private final int tries;
  private final Ways ways;

  private Tries(BranchSearch.Tree one, int tries, Ways ways) {
    this.one = one;
    this.tries = tries;
    this.ways = ways;
  }

  /** What decides the odds of a sum. */
  private record Key(int tries, Ways one) {
    @Override
    public boolean equals(@Nullable Object object) {
      return object instanceof Key other && tries == other.tries && one.sameAs(other.one);
    }

    @Override
    public int hashCode() {
      return (31 * tries + Arrays.hashCode(one.outcomes)) * 31 + Arrays.hashCode(one.small);
    }
  }

  /** Returns the sum's odds, or null if a try may throw or its results lie too far apart. */
  static @Nullable Tries of(Explorer explorer, int tries, BranchSearch.Tree one) {
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    long gap = 0;
    for (Object outcome : one.ways().outcomes) {
      if (!(outcome instanceof Integer value)) {
        return null;
      }
      gap = low > high ? 0 : Numbers.gcd(gap, Math.abs(value - low));
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    long stride = Math.max(1, gap);
    long span = (high - low) / stride;
    if (span > (long) MAX_SPARSENESS * one.ways().size()
        || Math.max(-low, high) * tries > Integer.MAX_VALUE) {
      return null;
    }
    Key key = new Key(tries, one.ways());
    Ways ways = explorer.remembered.get(key);
    if (ways == null) {
      ways = explorer.remember(key, power(explorer.budget, key, (int) low, stride, (int) span));
    }
    return new Tries(one, tries, ways);
  }

  private static Ways power(Budget budget, Key key, int low, long stride, int span) {
    Ways one = key.one;
    long n = key.tries;
    double wordsOfOne = (double) one.total().subtract(BigInteger.ONE).bitLength() / Long.SIZE;
    double words = (n * wordsOfOne + 8) * n * span;
    double work = words * one.size() * (wordsOfOne + 8);
    if (words > MAX_WORDS || work > MAX_WORK || n * span >= Distribution.MAX_OUTCOMES) {
      throw budget.limit(
          "The exact odds of " + n + " tries are too large to work out. Use fewer tries.");
    }
    budget.spend((long) (work / 64));
    int[] powers = new int[one.size()];
    for (int way = 0; way < powers.length; way++) {
      powers[way] = (int) (((Integer) one.outcomes[way] - (long) low) / stride);
    }
    BigInteger[] terms = Numbers.power(powers, one.weights(), key.tries, key.tries * span + 1);
    List<Integer> totals = new ArrayList<>(terms.length);
    List<BigInteger> weights = new ArrayList<>(terms.length);
    for (int k = 0; k < terms.length; k++) {
      if (terms[k].signum() > 0) {
        totals.add((int) (n * low + k * stride));
        weights.add(terms[k]);
      }
    }
    return Ways.of(totals, weights);
  }

  @Override
  public Ways ways() {
    return ways;
  }

  @Override
  public Object result(int way, Object start, UnaryOperator<Object> step) {
    return ways.outcomes[way];
  }

  @Override
  public Played play(Guard guard, Object start, UnaryOperator<Object> step) {
    int total = 0;
    for (int i = 0; i < tries; i++) {
      total += (Integer) guard.play(one, start, step).result();
    }
    return new Played(Arrays.binarySearch(ways.outcomes, total), total);
  }
}
