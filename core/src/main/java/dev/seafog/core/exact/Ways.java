package dev.seafog.core.exact;

import dev.seafog.core.counting.Numbers;
import dev.seafog.core.odds.Distribution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * The ways in which a roll or a part of a rule can come out, each with a positive whole-number
 * weight. Unlike a {@link Distribution}, it never compares its outcomes. Immutable; threads may
 * share it.
 */
public final class Ways {
  /** The most bits in a total that is held as a long. */
  static final int SMALL_BITS = 62;

  private static final long[] NO_SMALL = {};
  private static final BigInteger[] NO_LARGE = {};

  final Object[] outcomes;

  /** The weights and their total, if that fits a long; otherwise none and 0. */
  final long[] small;

  final long smallTotal;
  private final BigInteger[] large;
  private final BigInteger largeTotal;

  private Ways(
      Object[] outcomes, long[] small, long smallTotal, BigInteger[] large, BigInteger largeTotal) {
    this.outcomes = outcomes;
    this.small = small;
    this.smallTotal = smallTotal;
    this.large = large;
    this.largeTotal = largeTotal;
  }

  /** Takes over both arrays, and puts the weights in lowest terms. */
  static Ways of(Object[] outcomes, long[] weights) {
    long total = 0;
    long common = 0;
    for (long weight : weights) {
      total += weight;
      common = common == 1 ? 1 : Numbers.gcd(common, weight);
    }
    for (int i = 0; common > 1 && i < weights.length; i++) {
      weights[i] /= common;
    }
    return new Ways(outcomes, weights, total / common, NO_LARGE, BigInteger.ZERO);
  }

  /** Takes over both arrays. */
  static Ways of(Object[] outcomes, BigInteger[] weights) {
    BigInteger total = BigInteger.ZERO;
    for (BigInteger weight : weights) {
      total = total.add(weight);
    }
    return of(outcomes, weights, total);
  }

  static Ways of(Object[] outcomes, BigInteger[] weights, BigInteger total) {
    if (total.bitLength() > SMALL_BITS) {
      return new Ways(outcomes, NO_SMALL, 0, weights, total);
    }
    long[] small = new long[weights.length];
    for (int i = 0; i < small.length; i++) {
      small[i] = weights[i].longValue();
    }
    return of(outcomes, small);
  }

  /** Returns the ways of a distribution. */
  public static Ways of(Distribution<?> odds) {
    return of(odds.outcomes().toArray(), odds.weights().toArray(NO_LARGE), odds.total());
  }

  static Ways of(List<?> outcomes, List<BigInteger> weights) {
    return of(outcomes.toArray(), weights.toArray(NO_LARGE));
  }

  static Ways certain(Object outcome) {
    return of(new Object[] {outcome}, new long[] {1});
  }

  /** Returns the faces of a die. */
  static Ways die(int sides) {
    Object[] faces = new Object[sides];
    long[] weights = new long[sides];
    for (int i = 0; i < sides; i++) {
      faces[i] = i + 1;
      weights[i] = 1;
    }
    return of(faces, weights);
  }

  /** Returns the places of items, where those that the map takes for one key count as the first. */
  static Ways places(List<?> items, int[] weights, Map<Object, Integer> kinds) {
    Object[] places = new Object[items.size()];
    long[] sums = new long[items.size()];
    for (int i = 0; i < places.length; i++) {
      Integer kind = kinds.putIfAbsent(items.get(i), kinds.size());
      if (kind == null) {
        kind = kinds.size() - 1;
        places[kind] = i;
      }
      sums[kind] += weights.length == 0 ? 1 : weights[i];
    }
    return of(Arrays.copyOf(places, kinds.size()), Arrays.copyOf(sums, kinds.size()));
  }

  /** Returns the legal ones of these numbers, or -1 for certain if none is. */
  public Ways legal(IntPredicate legal) {
    int[] kept = new int[size()];
    int count = 0;
    for (int way = 0; way < kept.length; way++) {
      if (legal.test((Integer) outcomes[way])) {
        kept[count++] = way;
      }
    }
    return count == 0 ? certain(-1) : count == size() ? this : only(Arrays.copyOf(kept, count));
  }

  /** Returns some of these ways. */
  Ways only(int[] ways) {
    Object[] kept = new Object[ways.length];
    long[] smallKept = isSmall() ? new long[ways.length] : NO_SMALL;
    BigInteger[] largeKept = isSmall() ? NO_LARGE : new BigInteger[ways.length];
    for (int i = 0; i < ways.length; i++) {
      kept[i] = outcomes[ways[i]];
      if (isSmall()) {
        smallKept[i] = small[ways[i]];
      } else {
        largeKept[i] = large[ways[i]];
      }
    }
    return isSmall() ? of(kept, smallKept) : of(kept, largeKept);
  }

  /** Returns the same weights for other outcomes. */
  Ways leadingTo(Object[] others) {
    return new Ways(others, small, smallTotal, large, largeTotal);
  }

  int size() {
    return outcomes.length;
  }

  boolean isSmall() {
    return smallTotal > 0;
  }

  BigInteger weight(int way) {
    return isSmall() ? BigInteger.valueOf(small[way]) : large[way];
  }

  BigInteger total() {
    return isSmall() ? BigInteger.valueOf(smallTotal) : largeTotal;
  }

  List<BigInteger> weights() {
    List<BigInteger> weights = new ArrayList<>(size());
    for (int way = 0; way < size(); way++) {
      weights.add(weight(way));
    }
    return weights;
  }

  /** Returns the memory that these take, as estimated in 64-bit words. */
  long words() {
    return size() * (isSmall() ? 4L : 12L + Numbers.words(largeTotal));
  }

  boolean sameAs(Ways other) {
    return Arrays.equals(outcomes, other.outcomes)
        && Arrays.equals(small, other.small)
        && Arrays.equals(large, other.large);
  }

  @SuppressWarnings("unchecked") // The caller knows what its rule gives.
  <T> Distribution<T> distribution() {
    Distribution.Builder<T> odds = Distribution.builder();
    for (int way = 0; way < size(); way++) {
      odds.add((T) outcomes[way], weight(way), BigInteger.ONE);
    }
    return odds.build();
  }
}
