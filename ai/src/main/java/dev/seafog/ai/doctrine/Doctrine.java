package dev.seafog.ai.doctrine;

import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Explained;
import dev.seafog.core.dice.Rule;
import dev.seafog.tables.Table;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * Makes one kind of decision: from a situation to an order. A lambda can fill it.
 *
 * <pre>{@code
 * Doctrine<Sighting, Stance> cautious = (sighting, dice) -> {
 *   dice.because("H1", () -> "The enemy has " + sighting.ships() + " ships.");
 *   return sighting.ships() > 2 ? Stance.RUN : Stance.FIGHT;
 * };
 * }</pre>
 *
 * <p>A doctrine must be pure, since it may be run again; threads may then share it. One that must
 * remember something is a {@link Planner}.
 *
 * @param <S> the situation, holding only what the deciding side may know
 * @param <O> the order
 */
@FunctionalInterface
public interface Doctrine<S, O> {
  /** Gives the order. Reasons go to {@link Dice#because}. */
  O decide(S situation, Dice dice);

  /** Gives the order with its rolls and reasons. */
  default Explained<O> explain(S situation, Dice dice) {
    return dice.explain(given(situation));
  }

  /** Returns the decision in one situation as a rule, for its odds or to wait for real dice. */
  default Rule<O> given(S situation) {
    return dice -> decide(situation, dice);
  }

  /** Rolls on a table, and again while the result is not legal. Has no order if none is. */
  static <S, O> Doctrine<S, Optional<O>> rolling(Table<O> table, BiPredicate<S, O> legal) {
    return (situation, dice) -> table.rollUntil(dice, order -> legal.test(situation, order));
  }

  /** Follows one doctrine, and falls back on another when the first has no order. */
  static <S, O> Doctrine<S, O> fallingBack(Doctrine<S, Optional<O>> first, Doctrine<S, O> second) {
    return (situation, dice) ->
        first.decide(situation, dice).orElseGet(() -> second.decide(situation, dice));
  }
}
