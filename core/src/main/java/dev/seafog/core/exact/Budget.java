package dev.seafog.core.exact;

import dev.seafog.core.odds.OddsLimitException;
import org.jspecify.annotations.Nullable;

/** What one try at a rule's odds may still spend, and why it was stopped, if it was. */
final class Budget {
  /** The most memory to hold in forks and outcomes, as estimated in 64-bit words. */
  private static final long MAX_HELD = 14_000_000;

  /**
   * The most memory to keep, beyond that, so that real runs can be checked against the branches.
   */
  private static final long MAX_KEPT = 3_000_000;

  /** Unwinds a rule. It is an error so that a rule that catches Exception cannot go on. */
  static final class Stop extends Error {
    Stop() {
      super("The odds of this rule were stopped. Do not catch this.", null, false, false);
    }
  }

  long spent;
  long held;

  /** What to write for fewer branches, by what the rule has been seen to do. */
  String advice =
      "In place of a loop, use Dice.count, Dice.sum, Dice.repeat or Dice.repeatUntil; for dice"
          + " whose order does not matter, Handful; for many rolls with few results, Dice.merged.";

  private long allowed;
  private long kept;
  private @Nullable RuntimeException failure;

  Budget(long work) {
    this.allowed = work;
  }

  void lowerTo(long work) {
    allowed = Math.min(allowed, work);
  }

  void spend(long work) {
    spent += work;
    if (spent > allowed) {
      throw tooLarge();
    }
  }

  void hold(long words) {
    held += words;
    if (held > MAX_HELD) {
      throw tooLarge();
    }
  }

  /** Returns whether there is room to keep this much more. Once there is not, there never is. */
  boolean keep(long words) {
    kept += words;
    return kept <= MAX_KEPT;
  }

  /** Remembers the first failure, so that a rule that catches the stop cannot pass for finished. */
  Stop stop(RuntimeException cause) {
    failure = failure == null ? cause : failure;
    allowed = -1;
    return new Stop();
  }

  @Nullable RuntimeException failure() {
    return failure;
  }

  Stop tooLarge() {
    return limit("This rule has too many branches for exact odds. " + advice);
  }

  Stop endless() {
    return stop(
        new OddsLimitException(
            "One branch of this rule goes on rolling, and may never end. Write a reroll with"
                + " Dice.rollUntil, a loop that runs until it is done with Dice.repeatUntil, and"
                + " many rolls with Dice.count, Dice.sum or Dice.repeat."));
  }

  Stop limit(String problem) {
    return stop(new OddsLimitException(problem + " Otherwise make it smaller, or simulate."));
  }

  Stop impure(String cause) {
    return stop(new Impure(cause));
  }

  /** A rule's real runs and its branches do not agree. */
  static class Impure extends IllegalStateException {
    static final String WANDERS =
        "the same rolls led it different ways. Take all chance from its Dice, and change nothing"
            + " outside it.";
    static final String LEAKS =
        "a part given to count, sum, repeat, repeatUntil, merged or rollUntil changes something"
            + " outside itself, or has equal results that the rule tells apart. Have the part"
            + " return all that it decides.";
    static final String CHANGES_STATE =
        "it changes a state in place. Return a new state, as a value with equals, such as a record.";
    static final String CHANGES_RESULT =
        "it changes a result that it gave before. Return a new result each time.";

    Impure(String cause) {
      super("This rule is not pure: " + cause);
    }

    /** The caller's own start has been changed, so no second try could be trusted. */
    static final class Lasting extends Impure {
      Lasting() {
        super(CHANGES_STATE);
      }
    }
  }
}
