package dev.seafog.ai.waiting;

import java.util.List;

/**
 * Who is playing, and with which dice. It changes only where a game is copied. Immutable.
 *
 * @param players the sides that people play
 */
public record Seating(long seed, List<String> players, boolean typedDice) {}
