package dev.seafog.core.exact;

import dev.seafog.core.counting.Numbers;
import dev.seafog.core.counting.Weights;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pushes whole-number weights from state to state, a round at a time, over one common total. */
final class Chain {
  /** Limits in 32-bit digits: those multiplied in all rounds, and those held in one. */
  private static final long MAX_WORK = 2_000_000_000L;

  private static final long MAX_DIGITS = 8_000_000;

  /** What a product costs beyond its digits. */
  private static final int OVERHEAD = 8;

  /** The digits that are multiplied for one unit of the rule's budget. */
  private static final int DIGITS_OF_A_UNIT = 64;

  private final Rounds rounds;

  /** Each state's shares, by its number; null until they are needed. */
  private @Nullable Weights[] shares = new Weights[16];

  /** Each state's last round, and its place among that round's states. */
  private int[] lastRound = new int[16];

  private int[] place = new int[16];
  private List<RoundState> reached;
  private Weights weights = Weights.of(List.of(BigInteger.ONE), BigInteger.ONE);
  private BigInteger total = BigInteger.ONE;
  private int round;
  private long work;

  Chain(Rounds rounds) {
    this.rounds = rounds;
    this.reached = List.of(rounds.states.get(0));
  }

  List<RoundState> reached() {
    return reached;
  }

  /** Returns the weights of the states reached, which later rounds leave as they are. */
  Weights weights() {
    return weights;
  }

  void advance() {
    round++;
    List<RoundState> next = new ArrayList<>(reached.size());
    Map<BigInteger, Integer> totals = new LinkedHashMap<>();
    int[] totalOf = new int[reached.size()];
    long products = 0;
    double allShares = 0;
    Ways before = null;
    for (int i = 0; i < totalOf.length; i++) {
      RoundState state = reached.get(i);
      products += enter(state, next);
      allShares += state.shares.isSmall() ? state.shares.smallTotal : Double.POSITIVE_INFINITY;
      if (before != null && before.isSmall() && before.smallTotal == state.shares.smallTotal) {
        totalOf[i] = totalOf[i - 1];
      } else {
        Integer known = totals.putIfAbsent(state.shares.total(), totals.size());
        totalOf[i] = known == null ? totals.size() - 1 : known;
      }
      before = state.shares;
    }
    BigInteger common = Numbers.lcm(totals.keySet());
    total = total.multiply(common);
    long width = Weights.width(total);
    long cost = (products + (long) reached.size() * Weights.width(common)) * (width + OVERHEAD);
    work += cost;
    if (work > MAX_WORK || width * next.size() > MAX_DIGITS) {
      throw rounds.budget.limit(
          "These exact odds have grown too large by round "
              + round
              + ". To go on until something happens, use Dice.repeatUntil, and to add up tries,"
              + " Dice.sum.");
    }
    rounds.budget.spend(1 + cost / DIGITS_OF_A_UNIT);
    List<BigInteger> factors = new ArrayList<>(totals.size());
    for (BigInteger each : totals.keySet()) {
      factors.add(common.divide(each));
    }
    weights =
        push(next.size(), Weights.of(factors, common), totalOf, allShares <= Integer.MAX_VALUE);
    reached = next;
  }

  /** Notes the states that a state leads to in this round, and returns the digits of its shares. */
  private long enter(RoundState state, List<RoundState> next) {
    rounds.explore(state);
    if (rounds.states.size() > place.length) {
      int size = 2 * rounds.states.size();
      shares = Arrays.copyOf(shares, size);
      lastRound = Arrays.copyOf(lastRound, size);
      place = Arrays.copyOf(place, size);
    }
    for (RoundState target : state.targets) {
      if (lastRound[target.number] != round) {
        lastRound[target.number] = round;
        place[target.number] = next.size();
        next.add(target);
      }
    }
    return (long) state.targets.length
        * (state.shares.isSmall() ? 1 : Weights.width(state.shares.total()));
  }

  /** Where the shares are small, their products are carried only once they have all been added. */
  private Weights push(int size, Weights factors, int[] totalOf, boolean smallShares) {
    Weights next = new Weights(size, total);
    Weights scaled = new Weights(1, total);
    int digits = size * next.width;
    long[] sums = new long[smallShares && digits <= MAX_DIGITS / 8 ? digits : 0];
    for (int i = 0; i < totalOf.length; i++) {
      scaled.zero();
      scaled.addProduct(0, weights, i, factors, totalOf[i]);
      if (sums.length > 0) {
        share(scaled, reached.get(i), sums);
      } else {
        share(scaled, reached.get(i), next);
      }
    }
    if (sums.length > 0) {
      next.carry(sums);
    }
    return next;
  }

  private void share(Weights weight, RoundState state, long[] sums) {
    RoundState[] targets = state.targets;
    long[] exits = state.shares.small;
    for (int j = 0; j < targets.length; j++) {
      weight.addUncarried(exits[j], sums, place[targets[j].number] * weight.width);
    }
  }

  private void share(Weights weight, RoundState state, Weights next) {
    Weights exits = shares[state.number];
    if (exits == null) {
      exits = Weights.of(state.shares.weights(), state.shares.total());
      shares[state.number] = exits;
    }
    for (int j = 0; j < state.targets.length; j++) {
      next.addProduct(place[state.targets[j].number], weight, 0, exits, j);
    }
  }
}
