package dev.seafog.core.counting;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Different outcomes, each with the number of ways in which it can happen. For one thread. */
public final class Counted {
  /** The most memory to hold, as estimated in 64-bit words. */
  private static final long MAX_WORDS = 8_000_000;

  private static final int WORDS_OF_AN_OUTCOME = 14;

  private final List<Object> outcomes = new ArrayList<>();
  private final List<BigInteger> ways = new ArrayList<>();
  private final String tooLarge;
  private long words;

  /** Takes the message for when there are too many. */
  Counted(String tooLarge) {
    this.tooLarge = tooLarge;
  }

  /** Adds an outcome that holds so many items, unless it cannot happen. */
  void add(Object outcome, int items, BigInteger count) {
    if (count.signum() > 0) {
      words += WORDS_OF_AN_OUTCOME + items / 2 + Numbers.words(count);
      require(words <= MAX_WORDS && outcomes.size() < Distribution.MAX_OUTCOMES);
      outcomes.add(outcome);
      ways.add(count);
    }
  }

  void require(boolean withinLimits) {
    if (!withinLimits) {
      throw new OddsLimitException(tooLarge + " Otherwise make it smaller, or simulate.");
    }
  }

  /** Returns the outcomes. */
  public List<Object> outcomes() {
    return outcomes;
  }

  /** Returns the ways of each outcome. */
  public List<BigInteger> ways() {
    return ways;
  }
}
