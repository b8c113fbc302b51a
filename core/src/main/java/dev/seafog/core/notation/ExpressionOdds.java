package dev.seafog.core.notation;

import dev.seafog.core.counting.Numbers;
import dev.seafog.core.odds.Distribution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;

/** Works out the exact odds of one piece of notation, within one budget for all its parts. */
final class ExpressionOdds {
  /** What it costs to pair two outcomes, beside their weights, in words worked through. */
  private static final int PAIRING = 80;

  private final Expression whole;
  private double work;

  ExpressionOdds(Expression whole) {
    this.whole = whole;
  }

  /** Returns the odds of each total of the whole or a part, from the lowest up. */
  Distribution<Integer> of(Expression sum) {
    List<Pool> even = new ArrayList<>();
    List<Term> others = new ArrayList<>();
    long lowest = sum.constant();
    for (Term term : sum.terms()) {
      if (term instanceof Pool pool && pool.die().isEven() && !pool.compares()) {
        even.add(pool);
        lowest += pool.isTakenAway() ? -pool.max() : pool.min();
      } else {
        others.add(term);
      }
    }
    Distribution<Integer> odds = Distribution.certain((int) lowest);
    if (!even.isEmpty()) {
      spend(PoolOdds.work(whole, even));
      odds = from((int) lowest, PoolOdds.ways(even));
    }
    for (Term term : others) {
      odds = paired(odds, of(term), (a, b) -> a + term.sign() * b);
    }
    return others.isEmpty() ? odds : odds.sorted(Comparator.naturalOrder());
  }

  private Distribution<Integer> of(Term term) {
    if (term instanceof Operation joined) {
      return paired(
          of(joined.left()), of(joined.right()), (a, b) -> (int) joined.operator().apply(a, b));
    }
    Pool pool = (Pool) term;
    Distribution<Integer> die = of(pool.die());
    if (pool.keep() < pool.count()) {
      return kept(pool, die);
    } else if (pool.compares()) {
      return added(pool, inLowestTerms(die.map(pool::score)));
    }
    return pool.count() == 1 ? die : added(pool, die);
  }

  /** Returns the odds of each value of one die, from the lowest up. */
  private Distribution<Integer> of(Die die) {
    int values = die.max() - die.min() + 1;
    if (values > Distribution.MAX_OUTCOMES) {
      throw PoolOdds.tooLarge(whole);
    }
    hold(values, Numbers.bits(2 * (die.depth() + 1), die.sides()), PAIRING);
    BigInteger[] ways = zeros(values);
    if (die.isEven()) {
      Arrays.fill(ways, BigInteger.ONE);
    } else if (die.marking() == Die.Marking.D66) {
      Arrays.setAll(ways, i -> i % 10 < 6 ? BigInteger.ONE : BigInteger.ZERO);
    } else {
      long[] faces = waysOfEachFace(die);
      BigInteger all = BigInteger.valueOf(Arrays.stream(faces).sum());
      BigInteger top = BigInteger.valueOf(faces[die.sides()]);
      int[] standing = die.standing();
      for (int extra = 0; extra <= die.depth(); extra++) {
        BigInteger reaching = top.pow(extra).multiply(all.pow(die.depth() - extra));
        for (int face : standing) {
          if (face < die.sides() || extra == die.depth()) {
            ways[extra * die.sides() + face - standing[0]] = Numbers.times(reaching, faces[face]);
          }
        }
      }
    }
    return from(die.min(), ways);
  }

  private static Distribution<Integer> inLowestTerms(Distribution<Integer> score) {
    BigFraction counts = score.chance(1);
    BigInteger ways = counts.getNumerator();
    return from(0, new BigInteger[] {counts.getDenominator().subtract(ways), ways});
  }

  private static long[] waysOfEachFace(Die die) {
    long[] ways = new long[die.sides() + 1];
    Arrays.setAll(ways, face -> face == 0 || die.rollsAgain(face) ? 0 : 1);
    if (die.once()) {
      long secondRolls = die.sides() - Arrays.stream(ways).sum();
      Arrays.setAll(ways, face -> face == 0 ? 0 : ways[face] * die.sides() + secondRolls);
    }
    return ways;
  }

  /** Returns the odds of a sum of uneven dice. */
  private Distribution<Integer> added(Pool pool, Distribution<Integer> die) {
    List<Integer> values = die.outcomes();
    List<BigInteger> weights = die.weights();
    int totals = (int) (pool.max() - pool.min() + 1);
    double bits = die.total().subtract(BigInteger.ONE).bitLength();
    hold(totals, pool.count() * bits, values.size() * (2 + bits / Long.SIZE));
    int[] powers = values.stream().mapToInt(value -> value - values.get(0)).toArray();
    return from((int) pool.min(), Numbers.power(powers, weights, pool.count(), totals));
  }

  /**
   * Goes through a die's values in the order in which they are kept, choosing how many dice show
   * each. Once enough are kept, the rest may show any value still to come.
   */
  private Distribution<Integer> kept(Pool pool, Distribution<Integer> die) {
    int keep = pool.keep();
    int least = (int) (pool.min() / keep);
    int totals = (int) (pool.max() - pool.min() + 1);
    double bits = (double) pool.count() * die.total().bitLength();
    double steps = die.outcomes().size() * (keep / 2.0 + 1);
    hold((double) keep * totals, bits, steps * (1 + bits / Long.SIZE / 4));
    BigInteger[] ways = zeros(totals);
    // The ways for so many dice, too few as yet, to score so much above the least that they could.
    BigInteger[][] placed = new BigInteger[keep][];
    Arrays.setAll(placed, dice -> zeros(totals));
    placed[0][0] = BigInteger.ONE;
    BigInteger toCome = die.total();
    Distribution<Integer> ordered =
        pool.kept() == Pool.Kept.LOWEST ? die : die.sorted(Comparator.reverseOrder());
    for (int i = 0; i < ordered.outcomes().size(); i++) {
      int score = pool.score(ordered.outcomes().get(i)) - least;
      BigInteger weight = ordered.weights().get(i);
      toCome = toCome.subtract(weight);
      for (int dice = keep - 1; dice >= 0; dice--) {
        int free = pool.count() - dice;
        BigInteger enough = toCome.add(weight).pow(free);
        BigInteger showing = BigInteger.ONE;
        for (int more = 0; dice + more < keep; more++) {
          enough = enough.subtract(showing.multiply(toCome.pow(free - more)));
          if (more > 0) {
            addShifted(placed[dice], showing, more * score, placed[dice + more]);
          }
          showing =
              Numbers.times(showing.multiply(weight), (long) free - more)
                  .divide(BigInteger.valueOf(more + 1L));
        }
        addShifted(placed[dice], enough, (keep - dice) * score, ways);
      }
    }
    return from((int) pool.min(), ways);
  }

  private static void addShifted(BigInteger[] from, BigInteger factor, int by, BigInteger[] to) {
    for (int i = 0; i + by < to.length; i++) {
      if (from[i].signum() != 0) {
        to[i + by] = to[i + by].add(from[i].multiply(factor));
      }
    }
  }

  private Distribution<Integer> paired(
      Distribution<Integer> a, Distribution<Integer> b, BinaryOperator<Integer> function) {
    double pairs = (double) a.outcomes().size() * b.outcomes().size();
    double aBits = a.total().bitLength();
    double bBits = b.total().bitLength();
    spend(pairs * (PAIRING + PoolOdds.words(aBits) * PoolOdds.words(bBits) / 2));
    Distribution.Builder<Integer> odds = Distribution.builder();
    for (int i = 0; i < a.outcomes().size(); i++) {
      for (int j = 0; j < b.outcomes().size(); j++) {
        odds.add(
            function.apply(a.outcomes().get(i), b.outcomes().get(j)),
            a.weights().get(i).multiply(b.weights().get(j)),
            BigInteger.ONE);
        hold(odds.size(), aBits + bBits, 0);
      }
    }
    return odds.build();
  }

  private static Distribution<Integer> from(int lowest, BigInteger[] ways) {
    Distribution.Builder<Integer> odds = Distribution.builder();
    for (int i = 0; i < ways.length; i++) {
      odds.add(lowest + i, ways[i], BigInteger.ONE);
    }
    return odds.build();
  }

  private static BigInteger[] zeros(int size) {
    BigInteger[] zeros = new BigInteger[size];
    Arrays.fill(zeros, BigInteger.ZERO);
    return zeros;
  }

  /** Allows for some weights of so many bits, each worked through so many times. */
  private void hold(double weights, double bits, double passes) {
    double words = weights * PoolOdds.words(bits);
    if (words > PoolOdds.MAX_WORDS) {
      throw PoolOdds.tooLarge(whole);
    }
    spend(words * passes);
  }

  private void spend(double more) {
    work += more;
    if (work > PoolOdds.MAX_WORK) {
      throw PoolOdds.tooLarge(whole);
    }
  }
}
