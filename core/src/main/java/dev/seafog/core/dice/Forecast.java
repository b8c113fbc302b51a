package dev.seafog.core.dice;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.util.ArrayList;
import java.util.List;

/** Collects the odds of a transition's states, turn by turn. */
final class Forecast<S> {
  /** The most memory to keep in all turns together, as estimated in 32-bit words. */
  private static final long MAX_WORDS = 30_000_000;

  private static final int WORDS_OF_AN_OUTCOME = 16;

  private final List<Distribution<S>> turns = new ArrayList<>();
  private long words;

  private Forecast() {}

  static <S> List<Distribution<S>> of(Transition<S> transition, S start, int turns) {
    Forecast<S> forecast = new Forecast<>();
    forecast.keep(Distribution.certain(start));
    new Explorer(2 * Explorer.MAX_WORK)
        .repeat(turns, start, transition, Dice.seeded(0), forecast::keep);
    return List.copyOf(forecast.turns);
  }

  private void keep(Distribution<S> turn) {
    long wordsEach = (long) turn.total().bitLength() / Integer.SIZE + WORDS_OF_AN_OUTCOME;
    words += wordsEach * turn.outcomes().size();
    if (words > MAX_WORDS) {
      throw new OddsLimitException(
          "This forecast grows too large at turn "
              + turns.size()
              + ". Use fewer turns or a smaller state, or simulate.");
    }
    turns.add(turn);
  }
}
