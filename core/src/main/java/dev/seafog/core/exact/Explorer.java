package dev.seafog.core.exact;

import dev.seafog.core.counting.Counted;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Stands behind the dice during one try at a rule's exact odds, and answers each roll and each part
 * from the run that is under way. For one thread.
 */
public final class Explorer {
  private static final int MAX_NESTING = 100;
  private static final int MAX_COMMON_DIE = 100;
  private static final Ways[] COMMON_DICE = new Ways[MAX_COMMON_DIE + 1];

  /** The state of a step that needs none. */
  static final Object NO_STATE = 0;

  /** Signatures of forks that have no number of their own. */
  private static final int MERGED = -1;

  private static final int REROLL = -2;
  private static final int UNTIL_DONE = -3;

  /** How far branches merge. More merging is quicker, and less is right for more rules. */
  enum Merging {
    /** As usual, and equal items of a pile are one branch too. */
    MOST,
    /** A part's equal results go on as one. */
    USUAL,
    /** Only numbers and the like, and the equal states of rounds, go on as one. */
    LITTLE,
    /** As little, and any part that is sure to end is run as the plain loop that it is in play. */
    NONE
  }

  final Budget budget;

  /** Odds that follow from their key alone, and so serve wherever the rule meets them again. */
  final Map<Object, Ways> remembered = new HashMap<>();

  private final Merging merging;
  private @Nullable Run run;
  private int nesting;
  private boolean hasParts;
  private boolean hasTwins;

  Explorer(Merging merging, long work) {
    this.merging = merging;
    this.budget = new Budget(work);
  }

  /** Rolls a die. */
  public int roll(int sides) {
    Run now = run();
    Fork fork = now.meet(sides);
    return now.take(fork != null ? fork : open(sides, die(sides), null)) + 1;
  }

  private static Ways die(int sides) {
    if (sides > MAX_COMMON_DIE) {
      return Ways.die(sides);
    } else if (COMMON_DICE[sides] == null) {
      COMMON_DICE[sides] = Ways.die(sides); // Threads may race, since ways are immutable.
    }
    return COMMON_DICE[sides];
  }

  /**
   * Takes this run's way at a fork.
   *
   * @param signature tells this fork from others, to catch a rule that is not pure
   * @param ways worked out only when the fork is first met
   */
  public int choose(int signature, Supplier<Ways> ways) {
    return (Integer) outcome(signature, ways);
  }

  private Object outcome(int signature, Supplier<Ways> ways) {
    Run now = run();
    Fork fork = now.meet(signature);
    fork = fork != null ? fork : open(signature, orStop(ways), null);
    return fork.ways.outcomes[now.take(fork)];
  }

  /** As {@link #choose}, for ways that follow from the key alone. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // The caller knows what its ways hold.
  public <T> T chooseBy(Object key, Supplier<Counted> ways) {
    return cast(
        outcome(
            key.hashCode(),
            () -> {
              Ways known = remembered.get(key);
              if (known != null) {
                return known;
              }
              Counted counted = ways.get();
              return remember(key, Ways.of(counted.outcomes(), counted.ways()));
            }));
  }

  /** As {@link #choose}, for ways that the rule's own code decides and that are quickly found. */
  public int chooseChecked(Supplier<Ways> ways) {
    Run now = run();
    Fork fork = now.meet(REROLL);
    if (fork == null) {
      fork = open(REROLL, orStop(ways), null);
    } else if (now instanceof Guard && !fork.ways.sameAs(orStop(ways))) {
      throw disagreement();
    }
    return (Integer) fork.ways.outcomes[now.take(fork)];
  }

  /** Rolls a die until its face is legal, and returns the face or else -1. */
  public int rollUntil(int sides, IntPredicate legal) {
    return chooseChecked(() -> die(sides).legal(legal));
  }

  /**
   * Returns the place of an item picked from a list.
   *
   * @param weights each item's, or none if all are as likely
   */
  public int pick(List<?> items, int[] weights) {
    if (merging != Merging.MOST) {
      return chooseChecked(() -> places(items, weights));
    }
    Object item =
        merged(
            () ->
                items.get(
                    weights.length == 0
                        ? roll(items.size()) - 1
                        : chooseChecked(() -> places(items, weights))));
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i) == item) {
        return i;
      }
    }
    return items.indexOf(item);
  }

  private Ways places(List<?> items, int[] weights) {
    spend(items.size());
    Ways places = Ways.places(items, weights, new IdentityHashMap<>(items.size()));
    if (merging == Merging.USUAL
        && !hasTwins
        && Ways.places(items, weights, new HashMap<>()).size() < places.size()) {
      hasTwins = true;
      budget.lowerTo(budget.spent + Exact.LITTLE_WORK);
    }
    return places;
  }

  /** Carries out a part whose equal results go on as one. */
  public <T> T merged(Supplier<T> part) {
    return merging == Merging.NONE ? part.get() : cast(attempt(MERGED, none -> part.get()));
  }

  /** Carries out an attempt until its result is legal. */
  public <T> Optional<T> rollUntil(Supplier<T> attempt, Predicate<? super T> legal) {
    Object result =
        attempt(
            REROLL,
            none -> {
              T tried = attempt.get();
              return legal.test(tried) ? tried : Attempt.REJECTED;
            });
    return result == Attempt.REJECTED ? Optional.empty() : Optional.of(cast(result));
  }

  private Object attempt(int signature, UnaryOperator<Object> step) {
    BranchSearch.Use use = tellsEqualsApart() ? BranchSearch.Use.APART : BranchSearch.Use.MERGED;
    return part(
        signature,
        NO_STATE,
        step,
        () -> new Attempt(this, search(use, NO_STATE, step), signature == REROLL));
  }

  /**
   * Returns whether a sum or a repeat of this many rounds is one fork, rather than a plain loop.
   */
  public boolean merges(int times) {
    return times > 0 && merging != Merging.NONE;
  }

  /** Adds up like tries. */
  public int sum(int tries, IntSupplier one) {
    UnaryOperator<Object> step = total -> (Integer) total + one.getAsInt();
    return cast(
        part(
            tries,
            0,
            step,
            () -> {
              Part sum = Tries.of(this, tries, search(BranchSearch.Use.MERGED, 0, step));
              return sum != null
                  ? sum
                  : new Rounds(this, 0, step, BranchSearch.Use.MERGED).after(tries);
            }));
  }

  /** Takes a state through a number of rounds. */
  public <S> S repeat(int times, S start, UnaryOperator<S> round) {
    UnaryOperator<Object> step = cast(round);
    return cast(
        part(
            times,
            start,
            step,
            () -> new Rounds(this, start, step, BranchSearch.Use.MERGED).after(times)));
  }

  /** Takes a state that is not done through rounds until it is. */
  public <S> S repeatUntil(S start, UnaryOperator<S> round, Predicate<? super S> done) {
    UnaryOperator<Object> step = marking(round, done);
    Object end =
        part(
            UNTIL_DONE,
            start,
            step,
            () -> {
              Rounds rounds = new Rounds(this, start, step, BranchSearch.Use.MERGED);
              rounds.untilDone();
              return rounds;
            });
    return cast(((RoundState.Done) end).state());
  }

  /** Returns a step that plays a round and marks its result if that is done. */
  static <S> UnaryOperator<Object> marking(UnaryOperator<S> round, Predicate<? super S> done) {
    return state -> {
      S next = round.apply(cast(state));
      return done.test(next) ? new RoundState.Done(next) : next;
    };
  }

  /** Returns how many parts deep the search is. */
  public int nesting() {
    return nesting;
  }

  /** Counts the work of going through so many items. */
  public void spend(int items) {
    budget.spend(run instanceof Guard ? 0 : items / 4);
  }

  /** Sets what a rule is told to write if it turns out to have too many branches. */
  public void advise(String advice) {
    budget.advice = advice;
  }

  private Object part(
      int signature, Object start, UnaryOperator<Object> step, Supplier<Part> explored) {
    Run now = run();
    Fork fork = now.meet(signature);
    if (fork == null) {
      hasParts = true;
      long held = budget.held;
      Part part = orStop(explored);
      budget.held = held;
      fork = open(signature, part.ways(), part);
    }
    if (fork.part == null) {
      throw disagreement();
    }
    return Thrown.unwrap(now.through(fork, fork.part, start, step));
  }

  /** What goes wrong in working out a fork is not the rule's to catch. */
  private <T> T orStop(Supplier<T> work) {
    try {
      return work.get();
    } catch (RuntimeException e) {
      throw budget.stop(e);
    }
  }

  private Fork open(int signature, Ways ways, @Nullable Part part) {
    return ((BranchSearch) run()).open(signature, ways, part);
  }

  Ways remember(Object key, Ways ways) {
    if (budget.keep(ways.words())) {
      remembered.put(key, ways);
    }
    return ways;
  }

  BranchSearch.Tree search(BranchSearch.Use use, Object state, UnaryOperator<Object> step) {
    if (nesting > MAX_NESTING) {
      throw budget.endless();
    }
    Run outer = run;
    BranchSearch search = new BranchSearch(this, use);
    run = search;
    nesting++;
    try {
      return search.explore(state, step);
    } finally {
      nesting--;
      run = outer;
    }
  }

  /** Takes a step under another run, and returns its result or what it threw. */
  Object follow(Run inner, Object state, UnaryOperator<Object> step) {
    Run outer = run;
    run = inner;
    try {
      return Thrown.orResult(step, state);
    } finally {
      run = outer;
    }
  }

  Budget.Stop disagreement() {
    return budget.impure(hasParts ? Budget.Impure.LEAKS : Budget.Impure.WANDERS);
  }

  boolean tellsEqualsApart() {
    return merging.compareTo(Merging.LITTLE) >= 0;
  }

  boolean hasParts() {
    return hasParts;
  }

  /** Returns whether the rule picked among items that are equal without being the same object. */
  boolean hasTwins() {
    return hasTwins;
  }

  private Run run() {
    return Objects.requireNonNull(run);
  }

  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // A fork gives what it was given.
  static <T> T cast(Object object) {
    return (T) object;
  }
}
