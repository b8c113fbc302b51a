package dev.seafog.core.odds;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Pushes whole-number weights through a Markov chain, a turn at a time, over one common
 * denominator. Each state's transition is worked out once, when the state is first reached.
 */
final class Chain<T> {
  static final int MAX_TURNS = 10_000;

  /** Limits on all turns together, in 32-bit words of weight: those multiplied, and those made. */
  private static final long MAX_WORK = 1_500_000_000L;

  private static final long MAX_WORDS = 30_000_000;

  /** What a number costs beyond its digits, in words. */
  private static final int OVERHEAD = 16;

  private static final int MAX_EDGES = 3_000_000;

  private final Function<? super T, Distribution<T>> stage;
  private final Map<T, State> states = new HashMap<>();
  private List<State> reached = new ArrayList<>();
  private BigInteger total;
  private long work;
  private long words;
  private long edges;

  private final class State {
    final T value;
    List<State> targets = List.of();
    List<BigInteger> shares = List.of();
    BigInteger denominator = BigInteger.ZERO;
    BigInteger weight = BigInteger.ZERO;
    BigInteger incoming = BigInteger.ZERO;

    State(T value) {
      this.value = value;
    }
  }

  Chain(Distribution<T> start, Function<? super T, Distribution<T>> stage) {
    this.stage = stage;
    this.total = start.total();
    for (int i = 0; i < start.outcomes().size(); i++) {
      State state = state(start.outcomes().get(i));
      state.weight = start.weights().get(i);
      reached.add(state);
    }
  }

  Distribution<T> advance() {
    Set<BigInteger> denominators = new HashSet<>();
    long wordsEach = (long) total.bitLength() / Integer.SIZE + OVERHEAD;
    for (State state : reached) {
      if (state.targets.isEmpty()) {
        explore(state);
      }
      denominators.add(state.denominator);
      work += wordsEach * state.targets.size();
      words += wordsEach;
      if (work > MAX_WORK || words > MAX_WORDS || edges > MAX_EDGES) {
        throw new OddsLimitException(
            "These exact odds have grown too large. Use fewer turns or a smaller state, or simulate.");
      }
    }
    BigInteger common = BigInteger.ONE;
    for (BigInteger denominator : denominators) {
      common = Share.lcm(common, denominator);
    }
    reached = push(common);
    total = total.multiply(common);
    List<T> outcomes = new ArrayList<>(reached.size());
    List<BigInteger> weights = new ArrayList<>(reached.size());
    for (State state : reached) {
      state.weight = state.incoming;
      state.incoming = BigInteger.ZERO;
      outcomes.add(state.value);
      weights.add(state.weight);
    }
    return new Distribution<>(outcomes, weights, total);
  }

  private List<State> push(BigInteger common) {
    List<State> next = new ArrayList<>();
    for (State state : reached) {
      BigInteger weight = Share.rescale(state.weight, state.denominator, common);
      for (int i = 0; i < state.targets.size(); i++) {
        State target = state.targets.get(i);
        if (target.incoming.signum() == 0) {
          next.add(target);
        }
        target.incoming = target.incoming.add(weight.multiply(state.shares.get(i)));
      }
    }
    return next;
  }

  private void explore(State state) {
    Distribution<T> odds = stage.apply(state.value);
    state.targets = new ArrayList<>(odds.outcomes().size());
    for (T outcome : odds.outcomes()) {
      state.targets.add(state(outcome));
    }
    state.shares = odds.weights();
    state.denominator = odds.total();
    edges += state.targets.size();
  }

  private State state(T value) {
    State state = states.get(value);
    if (state == null) {
      Distribution.checkSize(states.size() + 1);
      state = new State(value);
      states.put(value, state);
    }
    return state;
  }
}
