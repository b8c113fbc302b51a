package dev.seafog.ai.doctrine;

import dev.seafog.core.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/**
 * Finds each side's {@link Mix} by playing best replies against each other, a method known as
 * double oracle. It keeps a pool of plans for each side. In a round, each side adds its best reply
 * to the other's mix, and both pools are weighted anew so that no plan in them gains by knowing the
 * weights.
 *
 * <pre>{@code
 * BestReplies<Raid, Guard> pools = new BestReplies<>(raid, guard, this::raidersWins, 0.02);
 * for (int i = 0; i < 20; i++) {
 *   pools.round(this::bestRaidAgainst, this::bestGuardAgainst);
 * }
 * Mix<Raid> raids = pools.first();
 * }</pre>
 *
 * <p>For one thread. The same answers from the caller always give the same weights.
 *
 * @param <A> a plan of the first side
 * @param <B> a plan of the second
 */
public final class BestReplies<A, B> {
  private static final int PASSES = 20_000;
  private static final int TOTAL_WEIGHT = 1000;

  private final ToDoubleBiFunction<A, B> wins;
  private final double margin;
  private final List<A> firsts = new ArrayList<>();
  private final List<B> seconds = new ArrayList<>();

  /** The first side's share of wins: a row for each of its plans. */
  private final List<double[]> shares = new ArrayList<>();

  private double[] firstChances = {};
  private double[] secondChances = {};

  /**
   * Starts with one plan for each side.
   *
   * @param wins the share of games, from 0 to 1, that the first side wins with one plan against
   *     another; asked once for each pair
   * @param margin how far those shares may be out, from 0 to 1. A plan that does worse than another
   *     by this much keeps 1/e of its weight, so that luck in a few games does not decide the mix.
   *     With 0, only the best plans are kept.
   */
  public BestReplies(A first, B second, ToDoubleBiFunction<A, B> wins, double margin) {
    Require.that(margin >= 0 && margin <= 1, "The margin must be from 0 to 1, not %s.", margin);
    this.wins = wins;
    this.margin = Math.max(margin, 1e-9);
    add(first, second);
  }

  /**
   * Adds each side's reply to the other's present mix, and returns whether either was new. When
   * neither is, and the replies are truly the best, the mixes are as good as any can be.
   */
  public boolean round(Function<Mix<B>, A> firstReply, Function<Mix<A>, B> secondReply) {
    return add(firstReply.apply(second()), secondReply.apply(first()));
  }

  private boolean add(A first, B second) {
    boolean newFirst = !firsts.contains(first);
    boolean newSecond = !seconds.contains(second);
    if (newSecond) {
      for (int row = 0; row < firsts.size(); row++) {
        double[] longer = Arrays.copyOf(shares.get(row), seconds.size() + 1);
        longer[seconds.size()] = share(firsts.get(row), second);
        shares.set(row, longer);
      }
      seconds.add(second);
    }
    if (newFirst) {
      shares.add(seconds.stream().mapToDouble(reply -> share(first, reply)).toArray());
      firsts.add(first);
    }
    weigh();
    return newFirst || newSecond;
  }

  private double share(A first, B second) {
    double share = wins.applyAsDouble(first, second);
    Require.that(share >= 0 && share <= 1, "A share of wins must be from 0 to 1, not %s.", share);
    return share;
  }

  /** Smooth fictitious play: each side keeps moving toward its reply to the other's average. */
  private void weigh() {
    firstChances = new double[firsts.size()];
    secondChances = new double[seconds.size()];
    for (int pass = 1; pass <= PASSES; pass++) {
      double[] gains = new double[firsts.size()];
      Arrays.setAll(gains, row -> dot(shares.get(row), secondChances));
      moveToward(gains, firstChances, pass);
      gains = new double[seconds.size()];
      for (int row = 0; row < firsts.size(); row++) {
        for (int column = 0; column < gains.length; column++) {
          gains[column] -= firstChances[row] * shares.get(row)[column];
        }
      }
      moveToward(gains, secondChances, pass);
    }
  }

  private void moveToward(double[] gains, double[] chances, int pass) {
    double best = Arrays.stream(gains).max().orElseThrow();
    Arrays.setAll(gains, i -> StrictMath.exp((gains[i] - best) / margin));
    double total = Arrays.stream(gains).sum();
    Arrays.setAll(chances, i -> chances[i] + (gains[i] / total - chances[i]) * 2 / (pass + 1));
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** Returns the first side's mix, in thousandths. Plans that round to none are left out. */
  public Mix<A> first() {
    return mix(firsts, firstChances);
  }

  /** Returns the second side's mix, likewise. */
  public Mix<B> second() {
    return mix(seconds, secondChances);
  }

  /** Returns the share of games that the first side wins when both play their mixes. */
  public double value() {
    return dot(firstChances, shares.stream().mapToDouble(row -> dot(row, secondChances)).toArray());
  }

  private static <P> Mix<P> mix(List<P> plans, double[] chances) {
    Map<P, Integer> weights = new LinkedHashMap<>();
    for (int i = 0; i < chances.length; i++) {
      int weight = (int) Math.round(TOTAL_WEIGHT * chances[i]);
      if (weight > 0) {
        weights.put(plans.get(i), weight);
      }
    }
    return new Mix<>(weights);
  }
}
