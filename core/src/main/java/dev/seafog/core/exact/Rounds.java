package dev.seafog.core.exact;

import dev.seafog.core.odds.Distribution;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A part that takes a state through round after round. Each state's round is explored once. */
final class Rounds implements Part {
  /** The shares of a state that leads only to itself. */
  static final Ways STAY = Ways.certain(0);

  private static final int MAX_TIMES = 10_000;
  private static final int UNTIL_DONE = Integer.MAX_VALUE;
  private static final int MOST_GUARDED_UNTIL_DONE = 100;
  private static final int WORDS_OF_A_STATE = 24;
  private static final int MANY_STATES = 20_000;
  private static final String FEWER_STATES =
      "A state needs equals, and should hold only what later rounds need: no history, no number"
          + " that can grow without end, and no count of rounds, whose mean Transition.meanRounds"
          + " gives.";

  final Budget budget;

  /** In the order in which they were found, from the start. */
  final List<RoundState> states = new ArrayList<>();

  private final Explorer explorer;
  private final UnaryOperator<Object> firstStep;
  private final BranchSearch.Use use;
  private final Map<Object, RoundState> byValue = new HashMap<>();
  private int times = UNTIL_DONE;
  private List<RoundState> ends = List.of();
  private Ways ways = STAY;

  Rounds(Explorer explorer, Object start, UnaryOperator<Object> step, BranchSearch.Use use) {
    this.explorer = explorer;
    this.budget = explorer.budget;
    this.firstStep = step;
    this.use = use;
    add(start, null);
  }

  /** Returns a chain with which to play this many rounds. */
  Chain chain(int rounds) {
    if (rounds > MAX_TIMES) {
      throw budget.limit(
          "Exact odds reach to 10,000 turns or repeats, not "
              + rounds
              + ". To go on until something happens, use Dice.repeatUntil.");
    }
    times = rounds;
    return new Chain(this);
  }

  /** Works out the odds after a number of rounds. */
  Rounds after(int rounds) {
    Chain chain = chain(rounds);
    for (int i = 0; i < rounds; i++) {
      chain.advance();
    }
    List<RoundState> reached = new ArrayList<>();
    for (int number : chain.reached()) {
      reached.add(states.get(number));
    }
    return endIn(reached, chain.weights());
  }

  /** Explores every state that can be reached, and works out where the rounds end. */
  Endings untilDone() {
    for (int i = 0; i < states.size(); i++) {
      explore(states.get(i));
    }
    Endings endings = new Endings(states, budget);
    endIn(endings.states(), endings.weights());
    return endings;
  }

  private Rounds endIn(List<RoundState> reached, List<BigInteger> weights) {
    List<Object> values = new ArrayList<>(reached.size());
    for (RoundState state : reached) {
      state.way = values.size();
      values.add(state.value);
    }
    ends = reached;
    ways = Ways.of(values, weights);
    return this;
  }

  /** Finds a state's exits. */
  void explore(RoundState state) {
    if (state.isFinal()) {
      state.targets = new RoundState[] {state};
      return;
    }
    BranchSearch.Tree tree = explorer.search(use, state.value, firstStep);
    RoundState[] targets = new RoundState[tree.leaves().size()];
    for (Leaf leaf : tree.leaves()) {
      RoundState target = byValue.get(leaf.outcome);
      if (target == null) {
        target = add(leaf.outcome, state);
        boolean serves =
            explorer.tellsEqualsApart() ? Fingerprint.isAtom(leaf.outcome) : leaf.isValue;
        if (!serves && use != BranchSearch.Use.ANSWER) {
          target.via = leaf;
          budget.hold(WORDS_OF_A_STATE);
        }
      }
      targets[leaf.index] = target;
    }
    state.targets = targets;
    state.shares = tree.ways().leadingTo(targets);
    state.tree = budget.keep(8L * targets.length) ? tree : null;
    budget.hold(state.shares.words() / 2);
  }

  private RoundState add(Object value, @Nullable RoundState from) {
    if (states.size() == Distribution.MAX_OUTCOMES) {
      throw budget.limit("There are more than 250,000 different states. " + FEWER_STATES);
    } else if (states.size() == MANY_STATES) {
      budget.advice = FEWER_STATES;
    }
    budget.hold(WORDS_OF_A_STATE);
    RoundState state = new RoundState(value, states.size(), from);
    states.add(state);
    byValue.put(value, state);
    return state;
  }

  @Override
  public Ways ways() {
    return ways;
  }

  /** The shortest way to a state makes it again, whatever the number of rounds. */
  @Override
  public Object result(int way, Object start, UnaryOperator<Object> step) {
    RoundState state = ends.get(way);
    Deque<Leaf> leaves = new ArrayDeque<>(0);
    while (state.via != null) {
      leaves.push(state.via);
      state = Objects.requireNonNull(state.from);
    }
    Object value = state.from == null ? start : state.value;
    for (Leaf leaf : leaves) {
      value = Retrace.to(leaf, explorer, value, step);
    }
    return value;
  }

  @Override
  public Played play(Guard guard, Object start, UnaryOperator<Object> step) {
    RoundState state = states.get(0);
    Object value = start;
    for (int round = 0; round < times && !state.isFinal(); round++) {
      if (state.tree == null || (times == UNTIL_DONE && round == MOST_GUARDED_UNTIL_DONE)) {
        throw guard.abandon();
      }
      Played played = guard.play(state.tree, value, step);
      state = state.targets[played.way()];
      value = played.result();
    }
    return new Played(state.way, value);
  }
}
