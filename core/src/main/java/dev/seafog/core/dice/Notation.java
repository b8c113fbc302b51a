package dev.seafog.core.dice;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Dice as players write them: {@code d20}, {@code 2d6+1}, {@code d6-d6}, {@code 4d6kh3} (keep the
 * highest three; {@code kl} keeps the lowest), {@code d%}, {@code d66} (two d6 as tens and units)
 * and {@code z10} (a d10 whose 0 is zero). Letter case and spaces do not matter.
 *
 * <p>Immutable; threads may share it.
 */
public final class Notation implements Rule<Integer> {
  static final int MAX_DICE = 10_000;
  static final int MAX_SIDES = 1_000_000;

  /** The plain dice up to a d100, by their sides, so that each one's odds are worked out once. */
  private static final Notation[] COMMON = new Notation[101];

  static {
    for (int sides = 1; sides < COMMON.length; sides++) {
      COMMON[sides] = plain(sides);
    }
  }

  private final Pool[] pools;
  private final int constant;
  private volatile @Nullable Distribution<Integer> odds;

  Notation(Pool[] pools, int constant) {
    this.pools = pools;
    this.constant = constant;
  }

  /**
   * Reads notation.
   *
   * @throws BadInputException if it is not notation, or has over 10,000 dice or 1,000,000 sides
   */
  public static Notation parse(String text) {
    return new NotationParser(text).parse();
  }

  /** Returns one plain die, even one of 66 sides. */
  static Notation die(int sides) {
    return checkSides(sides) < COMMON.length ? COMMON[sides] : plain(sides);
  }

  private static Notation plain(int sides) {
    return new Notation(new Pool[] {new Pool(1, 1, sides, 1, Pool.Reading.SUM)}, 0);
  }

  static int checkSides(int sides) {
    return Require.range("A die's number of sides", sides, 1, MAX_SIDES);
  }

  /** Returns the lowest total. */
  public int min() {
    return end(-1);
  }

  /** Returns the highest total. */
  public int max() {
    return end(1);
  }

  private int end(int direction) {
    long total = constant;
    for (Pool pool : pools) {
      total += pool.sign() * (pool.sign() == direction ? pool.most() : pool.least());
    }
    return (int) total;
  }

  /** Returns whether the dice can give a total from {@code low} to {@code high}, both included. */
  public boolean canRoll(int low, int high) {
    int first = Math.max(low, min());
    if (isD66() && first <= 66) {
      first += first % 10 == 0 ? 1 : first % 10 > 6 ? 11 - first % 10 : 0;
    }
    return first <= Math.min(high, max());
  }

  /** Adds a modifier to a total. On a d66 it counts in sixes, so that 16 plus 1 is 21. */
  int modify(int total, int modifier) {
    if (isD66()) {
      long place = (total / 10 - 1) * 6L + total % 10 - 1 + modifier;
      return d66At((int) Math.max(0, Math.min(35, place)));
    }
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, (long) total + modifier));
  }

  static int d66At(int place) {
    return (place / 6 + 1) * 10 + place % 6 + 1;
  }

  boolean isD66() {
    return pools[0].reading() == Pool.Reading.DIGITS;
  }

  /** Returns the sides if this is one plain die, or else 0. */
  int singleDie() {
    Pool pool = pools[0];
    boolean plain = pool.count() == 1 && pool.sign() > 0 && pool.reading() == Pool.Reading.SUM;
    return plain && pools.length == 1 && constant == 0 ? pool.sides() : 0;
  }

  int throwDice(Dice dice, String label) {
    int total = constant;
    for (Pool pool : pools) {
      total += pool.roll(dice, label);
    }
    return total;
  }

  @Override
  public Integer roll(Dice dice) {
    return dice.roll("", this);
  }

  /**
   * Returns the exact odds of each total, from the lowest up.
   *
   * @throws OddsLimitException if they would take more than a few seconds, as 10000d100 would
   */
  @Override
  public Distribution<Integer> odds() {
    Distribution<Integer> known = odds;
    if (known == null) {
      known = PoolOdds.of(this, pools);
      odds = known;
    }
    return known;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Notation other
        && constant == other.constant
        && Arrays.equals(pools, other.pools);
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** Returns the notation in a standard form that {@link #parse} reads. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Pool pool : pools) {
      text.append(pool.sign() < 0 ? "-" : text.isEmpty() ? "" : "+").append(pool);
    }
    return constant == 0 ? text.toString() : text + (constant > 0 ? "+" : "") + constant;
  }
}
