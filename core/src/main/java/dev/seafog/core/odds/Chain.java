package dev.seafog.core.odds;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Pushes whole-number weights through a Markov chain, a turn at a time, over one common
 * denominator. Each state's transition is worked out once, when the state is first left.
 */
final class Chain<T> {
  static final int MAX_TURNS = 10_000;

  /** Limits in 32-bit digits: those multiplied in all turns, and those held in a turn or stages. */
  private static final long MAX_WORK = 2_000_000_000L;

  private static final long MAX_DIGITS = 8_000_000;

  /** What a product costs beyond its digits. */
  private static final int OVERHEAD = 8;

  private final Function<? super T, Distribution<T>> stage;
  private final Map<T, State<T>> states = new HashMap<>();
  private final Map<BigInteger, Denominator> denominators = new HashMap<>();
  private List<State<T>> reached = new ArrayList<>();
  private Weights weights;
  private BigInteger total;
  private int turn;
  private long work;
  private long stageDigits;

  private static final class State<T> {
    final T value;
    @Nullable Exits<T> exits;

    /** The last turn in which it was reached, and its place among that turn's states. */
    int turn;

    int place;

    State(T value) {
      this.value = value;
    }
  }

  private record Exits<T>(List<State<T>> targets, Weights shares, Denominator denominator) {}

  /** A denominator that stages share, with its place among those of the last turn to use it. */
  private static final class Denominator {
    final BigInteger value;
    int turn;
    int place;

    Denominator(BigInteger value) {
      this.value = value;
    }
  }

  Chain(Distribution<T> start, Function<? super T, Distribution<T>> stage) {
    this.stage = stage;
    this.total = start.total();
    this.weights = Weights.of(start.weights(), total);
    for (T outcome : start.outcomes()) {
      reached.add(state(outcome));
    }
  }

  Distribution<T> advance() {
    turn++;
    List<State<T>> next = new ArrayList<>(reached.size());
    List<BigInteger> used = new ArrayList<>();
    long products = 0;
    for (State<T> state : reached) {
      products += enter(exits(state), next, used);
    }
    BigInteger common = BigInteger.ONE;
    for (BigInteger denominator : used) {
      common = Share.lcm(common, denominator);
    }
    total = total.multiply(common);
    long width = Weights.width(total);
    work += (products + (long) reached.size() * Weights.width(common)) * (width + OVERHEAD);
    check(work <= MAX_WORK && width * next.size() <= MAX_DIGITS);
    weights = push(next.size(), factors(used, common));
    reached = next;
    List<T> outcomes = new ArrayList<>(next.size());
    for (State<T> state : next) {
      outcomes.add(state.value);
    }
    return new Distribution<>(outcomes, weights, total);
  }

  /** Notes the states and the denominator that exits bring into this turn; returns their cost. */
  private long enter(Exits<T> exits, List<State<T>> next, List<BigInteger> used) {
    if (exits.denominator.turn != turn) {
      exits.denominator.turn = turn;
      exits.denominator.place = used.size();
      used.add(exits.denominator.value);
    }
    for (int i = 0; i < exits.targets.size(); i++) {
      State<T> target = exits.targets.get(i);
      if (target.turn != turn) {
        target.turn = turn;
        target.place = next.size();
        next.add(target);
      }
    }
    return (long) exits.targets.size() * exits.shares.width;
  }

  /** Returns what takes each denominator to the common one. */
  private static Weights factors(List<BigInteger> denominators, BigInteger common) {
    List<BigInteger> factors = new ArrayList<>(denominators.size());
    for (BigInteger denominator : denominators) {
      factors.add(common.divide(denominator));
    }
    return Weights.of(factors, common);
  }

  private Weights push(int size, Weights factors) {
    Weights next = new Weights(size, total);
    Weights scaled = new Weights(1, total);
    for (int i = 0; i < reached.size(); i++) {
      Exits<T> exits = exits(reached.get(i));
      scaled.zero();
      scaled.addProduct(0, weights, i, factors, exits.denominator.place);
      share(scaled, exits, next);
    }
    return next;
  }

  private void share(Weights weight, Exits<T> exits, Weights next) {
    for (int j = 0; j < exits.targets.size(); j++) {
      next.addProduct(exits.targets.get(j).place, weight, 0, exits.shares, j);
    }
  }

  private Exits<T> exits(State<T> state) {
    if (state.exits == null) {
      Distribution<T> odds = stage.apply(state.value);
      stageDigits += odds.outcomes().size() * (Weights.width(odds.total()) + 1L);
      check(stageDigits <= MAX_DIGITS);
      List<State<T>> targets = new ArrayList<>(odds.outcomes().size());
      for (T outcome : odds.outcomes()) {
        targets.add(state(outcome));
      }
      state.exits =
          new Exits<>(
              targets,
              Weights.of(odds.weights(), odds.total()),
              denominators.computeIfAbsent(odds.total(), Denominator::new));
    }
    return state.exits;
  }

  private State<T> state(T value) {
    State<T> state = states.get(value);
    if (state == null) {
      Distribution.checkSize(states.size() + 1);
      state = new State<>(value);
      states.put(value, state);
    }
    return state;
  }

  private static void check(boolean withinLimits) {
    if (!withinLimits) {
      throw new OddsLimitException(
          "These exact odds have grown too large. Use fewer turns or a smaller state, or simulate.");
    }
  }
}
