package dev.seafog.core.dice;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds a rule's exact odds by running it once for each branch. Each run repeats the choices of the
 * last, up to the deepest fork that still has an untried way.
 */
final class Explorer {
  /** The usual budget, in units of about one roll run again: some seconds in all. */
  static final long MAX_WORK = 60_000_000;

  private static final int MAX_DEPTH = 2_000;
  private static final int MAX_NESTING = 100;
  private static final int WORK_OF_A_BRANCH = 30;

  /** The most memory to hold in forks and outcomes, as estimated in 64-bit words. */
  private static final long MAX_HELD = 14_000_000;

  private static final int WORDS_OF_AN_OUTCOME = 16;

  private final Explorer root;
  private final int nesting;
  private final List<Fork> path = new ArrayList<>();
  private int depth;
  private boolean exploredPart;
  private long workLeft;
  private long held;
  private @Nullable OddsLimitException failure;

  private static final class Fork {
    final int signature;
    final Distribution<?> ways;
    final BigInteger numeratorBefore;
    final BigInteger denominator;
    int taken;

    Fork(int signature, Distribution<?> ways, BigInteger numerator, BigInteger denominator) {
      this.signature = signature;
      this.ways = ways;
      this.numeratorBefore = numerator;
      this.denominator = times(denominator, ways.total());
    }

    long size() {
      return ways.outcomes().size() * (words(ways.total()) + WORDS_OF_AN_OUTCOME / 2)
          + 2 * words(denominator);
    }
  }

  /** Starts exploring with a budget of work. */
  Explorer(long work) {
    this.root = this;
    this.nesting = 0;
    this.workLeft = work;
  }

  private Explorer(Explorer outer) {
    this.root = outer.root;
    this.nesting = outer.nesting + 1;
  }

  /** Returns an explorer for a part of the rule, which draws on this one's budget. */
  Explorer nested() {
    exploredPart = true;
    return new Explorer(this);
  }

  <T> Distribution<T> explore(Rule<T> rule, Dice dice) {
    if (nesting > MAX_NESTING) {
      throw endless();
    }
    long heldBefore = root.held;
    Distribution.Builder<T> odds = Distribution.builder();
    do {
      depth = 0;
      exploredPart = false;
      T result = rule.roll(dice);
      if (exploredPart && root.failure == null) {
        checkPartsLeftNoTrace(rule, dice, result);
      }
      if (root.failure != null) {
        throw root.failure;
      } else if (depth < path.size()) {
        throw impure();
      }
      int known = odds.size();
      odds.add(result, numerator(), denominator());
      long words = words(denominator());
      spend(WORK_OF_A_BRANCH + words + words * words / 32);
      if (odds.size() > known) {
        // A new outcome is kept, and may be as large as the branch was long.
        hold(WORDS_OF_AN_OUTCOME + 2 * words + 3L * depth);
      }
    } while (nextBranch());
    root.held = heldBefore;
    return odds.build();
  }

  /**
   * A part is run only when its fork is first met. If the branch comes out otherwise when the part
   * is skipped, the part changed something outside itself. Results with no equals cannot be judged.
   */
  private <T> void checkPartsLeftNoTrace(Rule<T> rule, Dice dice, T result) {
    depth = 0;
    T skipping = rule.roll(dice);
    if (!skipping.equals(result)) {
      depth = 0;
      if (rule.roll(dice).equals(skipping)) {
        throw new IllegalStateException(
            "This rule is not pure: a part given to count, repeat, merged or rollUntil changes something"
                + " outside itself. Have the part return all that it decides.");
      }
    }
  }

  /** Takes a state through a transition many times, all on this explorer's budget. */
  <S> Distribution<S> repeat(
      int times,
      S start,
      Transition<S> transition,
      Dice dice,
      Consumer<Distribution<S>> afterEach) {
    IntSummaryStatistics ways = new IntSummaryStatistics();
    return Distribution.certain(start)
        .repeat(
            times,
            state -> {
              Distribution<S> next = dice.explore(d -> transition.next(state, d), nested());
              ways.accept(next.outcomes().size());
              return next;
            },
            odds -> {
              double pushes = ways.getAverage() * odds.outcomes().size();
              spend(1 + (long) (pushes * (4 + words(odds.total())) / 16));
              afterEach.accept(odds);
            });
  }

  /**
   * Takes this run's way at a fork.
   *
   * @param signature tells this fork from others, to catch a rule that is not pure
   * @param ways worked out only when the fork is first met
   */
  @SuppressWarnings("unchecked") // A pure rule meets the same fork here on every run.
  <T> T choose(int signature, Supplier<Distribution<T>> ways) {
    spend(1);
    if (depth == path.size()) {
      if (depth == MAX_DEPTH) {
        throw endless();
      }
      Distribution<T> found = ways.get();
      Fork met = new Fork(signature, found, numerator(), denominator());
      spend(met.size() / 4);
      hold(met.size());
      path.add(met);
    }
    Fork fork = path.get(depth++);
    if (fork.signature != signature) {
      throw impure();
    }
    return (T) fork.ways.outcomes().get(fork.taken);
  }

  private BigInteger numerator() {
    if (path.isEmpty()) {
      return BigInteger.ONE;
    }
    Fork last = path.get(path.size() - 1);
    return times(last.numeratorBefore, last.ways.weights().get(last.taken));
  }

  private BigInteger denominator() {
    return path.isEmpty() ? BigInteger.ONE : path.get(path.size() - 1).denominator;
  }

  private boolean nextBranch() {
    while (!path.isEmpty()) {
      Fork last = path.get(path.size() - 1);
      if (++last.taken < last.ways.outcomes().size()) {
        return true;
      }
      hold(-path.remove(path.size() - 1).size());
    }
    return false;
  }

  private static BigInteger times(BigInteger a, BigInteger b) {
    return a.equals(BigInteger.ONE) ? b : b.equals(BigInteger.ONE) ? a : a.multiply(b);
  }

  private static long words(BigInteger number) {
    return number.bitLength() / Long.SIZE;
  }

  private void spend(long work) {
    root.workLeft -= work;
    if (root.workLeft < 0) {
      throw tooLarge();
    }
  }

  private void hold(long words) {
    root.held += words;
    if (root.held > MAX_HELD) {
      throw tooLarge();
    }
  }

  private OddsLimitException tooLarge() {
    return fail(
        "This rule has too many branches for exact odds. Let equal results merge by using"
            + " Dice.count, Dice.repeat or Dice.merged in place of a loop, write a reroll with"
            + " rollUntil, use fewer turns or dice, or simulate.");
  }

  private OddsLimitException endless() {
    return fail(
        "One branch of this rule goes on rolling, and may never end. Write a reroll with rollUntil,"
            + " give any other loop a limit, or use Dice.count or Dice.repeat for many rolls.");
  }

  /** Remembers the failure, so that a rule that catches it cannot pass for finished. */
  private OddsLimitException fail(String message) {
    OddsLimitException exception = new OddsLimitException(message);
    root.failure = exception;
    return exception;
  }

  private static IllegalStateException impure() {
    return new IllegalStateException(
        "This rule is not pure: the same rolls led it different ways. Take all chance from its"
            + " Dice, and change nothing outside it.");
  }
}
