package dev.seafog.ai.simulation;

/**
 * A game that threw an exception. {@link Simulation#seedOf} gives the seed that plays it again.
 * Immutable.
 *
 * @param game its number
 * @param message what was thrown
 */
public record Failure(long game, String message) {}
