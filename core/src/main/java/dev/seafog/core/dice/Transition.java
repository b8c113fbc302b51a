package dev.seafog.core.dice;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.util.List;

/**
 * A rule that takes one state to the next, such as a turn's move. It must be pure, like any {@link
 * Rule}; threads may then share it.
 *
 * @param <S> the state, an immutable value with {@code equals}
 */
@FunctionalInterface
public interface Transition<S> {
  /** Returns the state a turn later. */
  S next(S state, Dice dice);

  /**
   * Returns the exact odds of each state, turn by turn. Element 0 is the start, and element {@code
   * turns} the end.
   *
   * @throws OddsLimitException past 10,000 turns or 250,000 states, or if the work would take more
   *     than a few seconds
   */
  default List<Distribution<S>> forecast(S start, int turns) {
    return Forecast.of(this, start, turns);
  }
}
