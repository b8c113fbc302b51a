package dev.seafog.core.dice;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds a rule's exact odds by running it once for each branch. Each run repeats the choices of the
 * last, up to the deepest fork that still has an untried way.
 */
final class Explorer {
  private static final int MAX_DEPTH = 2_000;
  private static final int MAX_NESTING = 100;
  private static final long MAX_WORK = 60_000_000;
  private static final int WORK_OF_A_BRANCH = 30;

  private final Explorer root;
  private final int nesting;
  private final List<Fork> path = new ArrayList<>();
  private int depth;
  private long work;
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
      this.denominator = denominator.multiply(ways.total());
    }
  }

  /** Starts exploring; one nested in another draws on the outermost one's budget. */
  Explorer(@Nullable Explorer outer) {
    this.root = outer == null ? this : outer.root;
    this.nesting = outer == null ? 0 : outer.nesting + 1;
  }

  <T> Distribution<T> explore(Rule<T> rule, Dice dice) {
    if (nesting > MAX_NESTING) {
      throw endless();
    }
    Distribution.Builder<T> odds = Distribution.builder();
    do {
      depth = 0;
      T result = rule.roll(dice);
      if (root.failure != null) {
        throw root.failure;
      } else if (depth < path.size()) {
        throw impure();
      }
      int known = odds.size();
      odds.add(result, numerator(), denominator());
      // A new outcome is kept, and may be as large as the branch was long.
      spend(WORK_OF_A_BRANCH + (odds.size() > known ? 4L * depth : 0));
    } while (nextBranch());
    return odds.build();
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
      spend(found.outcomes().size());
      path.add(new Fork(signature, found, numerator(), denominator()));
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
    return last.numeratorBefore.multiply(last.ways.weights().get(last.taken));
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
      path.remove(path.size() - 1);
    }
    return false;
  }

  void spend(long amount) {
    root.work += amount;
    if (root.work > MAX_WORK) {
      throw fail(
          "This rule has too many branches for exact odds. Let equal results merge by using"
              + " Dice.count, Dice.repeat or Dice.merged in place of a loop, write a reroll with"
              + " rollUntil, or simulate.");
    }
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
