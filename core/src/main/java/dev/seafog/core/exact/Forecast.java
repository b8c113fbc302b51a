package dev.seafog.core.exact;

import dev.seafog.core.counting.Weights;
import dev.seafog.core.odds.Distribution;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The odds of a transition's states, turn by turn. A turn becomes a distribution when it is read.
 */
final class Forecast<S> extends AbstractList<Distribution<S>> implements RandomAccess {
  /** The most memory to keep in all turns together, as estimated in 32-bit words. */
  private static final long MAX_WORDS = 30_000_000;

  private static final int WORDS_OF_AN_OUTCOME = 16;

  private static final class Turn {
    final int[] states;
    final Weights weights;

    Turn(int[] states, Weights weights) {
      this.states = states;
      this.weights = weights;
    }
  }

  /** Every state, by its number. */
  private final List<Object> states = new ArrayList<>();

  private final List<Turn> turns = new ArrayList<>();

  /** Threads may race to fill this, since a distribution is immutable. */
  private final @Nullable Distribution<?>[] read;

  Forecast(Rounds rounds, int last) {
    Chain chain = rounds.chain(last);
    long words = 0;
    while (true) {
      words += (long) (chain.weights().width + WORDS_OF_AN_OUTCOME) * chain.reached().length;
      if (words > MAX_WORDS) {
        throw rounds.budget.limit(
            "This forecast grows too large at turn "
                + turns.size()
                + ". Dice.repeat gives the last turn alone, and Transition.endings where it all ends.");
      }
      turns.add(new Turn(chain.reached(), chain.weights()));
      if (turns.size() > last) {
        break;
      }
      chain.advance();
    }
    for (RoundState state : rounds.states) {
      states.add(state.value);
    }
    read = new Distribution<?>[turns.size()];
  }

  @Override
  @SuppressWarnings("unchecked") // Every state came from the transition.
  public Distribution<S> get(int index) {
    Turn turn = turns.get(index);
    Distribution<?> odds = read[index];
    if (odds == null) {
      Distribution.Builder<Object> builder = Distribution.builder();
      for (int i = 0; i < turn.states.length; i++) {
        builder.add(states.get(turn.states[i]), turn.weights.get(i), BigInteger.ONE);
      }
      odds = builder.build();
      read[index] = odds;
    }
    return (Distribution<S>) odds;
  }

  @Override
  public int size() {
    return turns.size();
  }
}
