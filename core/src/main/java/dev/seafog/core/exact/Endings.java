package dev.seafog.core.exact;

import dev.seafog.core.BadInputException;
import dev.seafog.core.counting.Numbers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * Where rounds end that go on until they are done, and how many they take on average.
 *
 * <p>States that can lead to each other form a group, and groups are put in levels, so that weight
 * flows only to later levels. Each level hands on all that it has received, over one common total.
 */
final class Endings {
  /** The limit on the products of 64-bit words. */
  private static final double MAX_WORK = 1e9;

  private static final long MAX_WORDS = 8_000_000;

  private final Budget budget;

  /** The weight that each state has received and not yet handed on, by its number. */
  private final BigInteger[] received;

  private final List<RoundState> ends = new ArrayList<>();
  private List<RoundState> waiting = new ArrayList<>();
  private BigInteger total = BigInteger.ONE;
  private BigInteger rounds = BigInteger.ZERO;
  private double work;

  /**
   * How often a group's rounds are played, for the weight that it has received.
   *
   * @param leavers the states of the group that lead out of it
   * @param units for each of those, what 1 of its shares is worth in all its rounds together
   * @param rounds the weight of all the group's rounds
   * @param denominator what the units and the rounds are over
   */
  record Flow(
      List<RoundState> leavers,
      List<BigInteger> units,
      BigInteger rounds,
      BigInteger denominator) {}

  /** Takes explored states, in the order found. */
  Endings(List<RoundState> states, Budget budget) {
    this.budget = budget;
    this.received = new BigInteger[states.size()];
    Arrays.fill(received, BigInteger.ZERO);
    received[0] = BigInteger.ONE;
    waiting.add(states.get(0));
    Groups groups = new Groups(states);
    for (List<List<RoundState>> level : groups.levels()) {
      handOn(level, groups);
    }
    for (RoundState state : states) {
      if (state.isFinal()) {
        ends.add(state);
      }
    }
  }

  List<RoundState> states() {
    return ends;
  }

  List<BigInteger> weights() {
    List<BigInteger> weights = new ArrayList<>(ends.size());
    for (RoundState end : ends) {
      weights.add(received[end.number]);
    }
    return weights;
  }

  BigFraction meanRounds() {
    return BigFraction.of(rounds, total);
  }

  private void handOn(List<List<RoundState>> level, Groups groups) {
    List<Flow> flows = new ArrayList<>(level.size());
    Map<BigInteger, BigInteger> factors = new HashMap<>();
    for (List<RoundState> group : level) {
      Flow flow = flow(group, groups);
      flows.add(flow);
      factors.put(flow.denominator, BigInteger.ONE);
      for (RoundState state : group) {
        received[state.number] = BigInteger.ZERO;
      }
    }
    BigInteger common = Numbers.lcm(factors.keySet());
    scale(common);
    for (Map.Entry<BigInteger, BigInteger> factor : factors.entrySet()) {
      factor.setValue(common.divide(factor.getKey()));
    }
    for (Flow flow : flows) {
      BigInteger factor = Objects.requireNonNull(factors.get(flow.denominator));
      rounds = rounds.add(flow.rounds.multiply(factor));
      for (int i = 0; i < flow.units.size(); i++) {
        leave(flow.leavers.get(i), flow.units.get(i).multiply(factor), groups);
      }
    }
  }

  private Flow flow(List<RoundState> group, Groups groups) {
    List<RoundState> leavers = new ArrayList<>();
    for (RoundState state : group) {
      if (groups.canLeave(state)) {
        leavers.add(state);
      }
    }
    RoundState first = group.get(0);
    if (leavers.isEmpty()) {
      throw budget.stop(
          new BadInputException(
              "This rule may never end: it can reach the state "
                  + first.value
                  + ", and from there no state that is done. Count that state as done, or give it"
                  + " a way out."));
    } else if (group.size() > 1) {
      return new Circuit(group, leavers, received, budget).solve();
    }
    int stay = Arrays.asList(first.targets).indexOf(first);
    BigInteger all = first.shares.total();
    BigInteger weight = received[first.number];
    return new Flow(
        leavers,
        List.of(weight),
        weight.multiply(all),
        stay < 0 ? all : all.subtract(first.shares.weight(stay)));
  }

  private void scale(BigInteger factor) {
    List<RoundState> still = new ArrayList<>(waiting.size());
    for (RoundState state : waiting) {
      if (received[state.number].signum() > 0) {
        still.add(state);
      }
    }
    waiting = still;
    total = total.multiply(factor);
    rounds = rounds.multiply(factor);
    charge(waiting.size() + 2L, factor);
    for (RoundState state : waiting) {
      received[state.number] = received[state.number].multiply(factor);
    }
  }

  private void leave(RoundState state, BigInteger unit, Groups groups) {
    charge(state.targets.length + 2L, state.shares.total());
    for (int way = 0; way < state.targets.length; way++) {
      RoundState target = state.targets[way];
      if (!groups.together(state, target)) {
        if (received[target.number].signum() == 0) {
          waiting.add(target);
        }
        received[target.number] =
            received[target.number].add(unit.multiply(state.shares.weight(way)));
      }
    }
  }

  private void charge(long products, BigInteger factor) {
    long words = Numbers.words(total) + 8L;
    double cost = (double) products * words * (Numbers.words(factor) + 2);
    work += cost;
    if (work > MAX_WORK || words * Math.max(products, waiting.size()) > MAX_WORDS) {
      throw tooLarge(budget);
    }
    budget.spend((long) (cost / 64));
  }

  static Budget.Stop tooLarge(Budget budget) {
    return budget.limit(
        "The exact odds of going on until done are too large to work out. Dice.repeat and"
            + " Transition.forecast give the odds after a set number of rounds.");
  }
}
