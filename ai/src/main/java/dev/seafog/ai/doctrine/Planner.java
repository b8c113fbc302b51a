package dev.seafog.ai.doctrine;

import dev.seafog.core.dice.Dice;

/**
 * A doctrine that remembers something, such as a plan or a belief. It stays pure: the engine keeps
 * the memory, and undoes and saves it with the game. Threads may share it.
 *
 * @param <S> the situation
 * @param <M> the memory, an immutable record
 * @param <O> the order
 */
@FunctionalInterface
public interface Planner<S, M extends Record, O> {
  /** Gives the order, and what to remember from now on. */
  Plan<M, O> decide(S situation, M memory, Dice dice);

  /**
   * What a planner hands back. Immutable.
   *
   * @param <M> the memory
   * @param <O> the order
   * @param memory what the next decision is handed
   * @param order the order
   */
  record Plan<M extends Record, O>(M memory, O order) {}
}
