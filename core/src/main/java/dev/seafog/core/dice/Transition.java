package dev.seafog.core.dice;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.util.ArrayList;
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
   * @throws OddsLimitException if the states or their weights grow too large
   */
  default List<Distribution<S>> forecast(S start, int turns) {
    List<Distribution<S>> forecast = new ArrayList<>();
    forecast.add(Distribution.certain(start));
    Dice dice = Dice.seeded(0);
    forecast.get(0).repeat(turns, state -> dice.explore(d -> next(state, d)), forecast::add);
    return List.copyOf(forecast);
  }
}
