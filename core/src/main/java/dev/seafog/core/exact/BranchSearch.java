package dev.seafog.core.exact;

import dev.seafog.core.odds.Distribution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs a step once for each branch. Each run repeats the choices of the last, up to the deepest
 * fork that still has an untried way.
 */
final class BranchSearch extends Run {
  private static final int MAX_DEPTH = 2_000;
  private static final int WORK_OF_A_BRANCH = 30;
  private static final int WORDS_OF_AN_OUTCOME = 16;
  private static final int WORDS_OF_A_FORK = 10;

  /** Up to this many outcomes, a look at each one's hash is quicker than a map. */
  private static final int FEW = 16;

  /** What is done with the outcomes. */
  enum Use {
    /** They are the answer, so what a branch throws is thrown on. */
    ANSWER,
    /** The rule goes on from them. */
    MERGED,
    /** The rule goes on from them, and may tell equal ones apart. */
    APART
  }

  /**
   * What a search found.
   *
   * @param first the first fork, or the only leaf
   */
  record Tree(Object first, Ways ways, List<Leaf> leaves) {}

  private final Explorer explorer;
  private final Budget budget;
  private final Use use;
  private final BranchWeights weights;
  private final List<Leaf> leaves = new ArrayList<>();
  private @Nullable Map<Object, Leaf> byOutcome;
  private final int[] hashes = new int[FEW];
  private Fork[] path = new Fork[4];
  private int length;
  private int depth;
  private boolean exploredPart;

  BranchSearch(Explorer explorer, Use use) {
    this.explorer = explorer;
    this.budget = explorer.budget;
    this.use = use;
    this.weights = new BranchWeights(budget);
  }

  Tree explore(Object state, UnaryOperator<Object> step) {
    long heldBefore = budget.held;
    Leaf watched = new Leaf(state, 0, Fingerprint.isValue(state), null);
    Object first = null;
    do {
      exploredPart = false;
      Object result = once(state, step);
      if (watched.hasChanged()) {
        throw use == Use.ANSWER
            ? budget.stop(new Budget.Impure.Lasting())
            : budget.impure(Budget.Impure.CHANGES_STATE);
      }
      Leaf leaf = record(result);
      // Exploring a part ran all its branches, so any change that it can make has been made.
      if (exploredPart && !leaf.matches(once(state, step))) {
        throw budget.impure(Budget.Impure.LEAKS);
      }
      first = first != null ? first : length == 0 ? leaf : path[0];
    } while (nextBranch());
    Object[] outcomes = new Object[leaves.size()];
    for (Leaf leaf : leaves) {
      if (leaf.hasChanged()) {
        throw budget.impure(Budget.Impure.CHANGES_RESULT);
      }
      outcomes[leaf.index] = leaf.outcome;
    }
    budget.held = heldBefore;
    return new Tree(first, weights.ways(outcomes), leaves);
  }

  private Object once(Object state, UnaryOperator<Object> step) {
    depth = 0;
    Object result = use == Use.ANSWER ? step.apply(state) : Thrown.orResult(step, state);
    budget.spend(WORK_OF_A_BRANCH);
    if (depth < length) {
      throw explorer.disagreement();
    }
    return result;
  }

  private Leaf record(Object result) {
    int hash = byOutcome == null ? Objects.hashCode(result) : 0;
    Leaf leaf = use == Use.APART && !Fingerprint.isAtom(result) ? null : find(result, hash);
    if (leaf == null) {
      if (leaves.size() == Distribution.MAX_OUTCOMES) {
        throw budget.limit(
            "There are more than 250,000 different outcomes. Return only what you want the odds"
                + " of, as a value with equals (a number, an enum, a record). "
                + budget.advice);
      }
      // A new outcome is kept, and may be as large as the branch was long.
      budget.hold(WORDS_OF_AN_OUTCOME + 3L * depth);
      Fork last = use == Use.ANSWER ? null : last();
      leaf = new Leaf(result, leaves.size(), Fingerprint.isValue(result), last);
      leaves.add(leaf);
      if (byOutcome != null) {
        byOutcome.putIfAbsent(result, leaf);
      } else if (leaf.index < FEW) {
        hashes[leaf.index] = hash;
      }
    }
    link(leaf);
    weights.add(last(), leaf.index);
    return leaf;
  }

  private @Nullable Leaf find(Object result, int hash) {
    if (byOutcome == null && leaves.size() > FEW) {
      byOutcome = new HashMap<>();
      for (Leaf leaf : leaves) {
        byOutcome.putIfAbsent(leaf.outcome, leaf);
      }
    }
    if (byOutcome != null) {
      return byOutcome.get(result);
    }
    for (int i = leaves.size() - 1; i >= 0; i--) {
      if (hashes[i] == hash && Objects.equals(result, leaves.get(i).outcome)) {
        return leaves.get(i);
      }
    }
    return null;
  }

  @Override
  @Nullable Fork meet(int signature) {
    budget.spend(1);
    if (depth == length) {
      return null;
    } else if (path[depth].signature != signature) {
      throw explorer.disagreement();
    }
    return path[depth];
  }

  @Override
  int take(Fork fork) {
    depth++;
    return fork.taken;
  }

  /** Adds the fork that the rule has just met for the first time. */
  Fork open(int signature, Ways ways, @Nullable Part part) {
    if (length == MAX_DEPTH) {
      throw budget.endless();
    }
    long words = ways.words();
    budget.spend(words / 2);
    budget.hold(2 * words);
    boolean kept = budget.keep(words + WORDS_OF_A_FORK) || length == 0;
    Fork fork = new Fork(signature, ways, part, last(), kept);
    if (kept) {
      link(fork);
    }
    weights.divide(last(), ways);
    path = length < path.length ? path : Arrays.copyOf(path, 2 * length);
    path[length++] = fork;
    exploredPart |= part != null;
    return fork;
  }

  private @Nullable Fork last() {
    return length == 0 ? null : path[length - 1];
  }

  private void link(Object next) {
    Fork last = last();
    if (last != null && last.isKept()) {
      last.next[last.taken] = next;
    }
  }

  private boolean nextBranch() {
    for (; length > 0; length--) {
      Fork last = path[length - 1];
      if (++last.taken < last.ways.size()) {
        return true;
      }
      budget.hold(-2 * last.ways.words());
    }
    return false;
  }
}
