package dev.seafog.ai.simulation;

import dev.seafog.core.Require;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * What a tally is of. The suppliers do their work once, and only if it is needed.
 *
 * @param title names the scenario, doctrines and seed
 * @param fingerprint a digest of how it plays, which tells apart two things of one title; empty in
 *     a tally of format 1
 * @param results the names of the results that it is known to have, unpaired
 * @param paired whether it is a comparison
 * @param play plays a game from its number; a tally that was read from text cannot
 */
record Subject(
    Supplier<String> title,
    Supplier<String> fingerprint,
    Supplier<List<String>> results,
    boolean paired,
    Optional<LongFunction<Outcome>> play) {
  /** Refuses a subject that differs. One of format 1 can be told only by its title. */
  void checkSame(Subject other) {
    Require.that(
        isCheckable() && other.isCheckable(),
        "A tally from Seafog 0.1.0 that does not say what was simulated cannot be added to another.");
    Require.that(
        title.get().equals(other.title.get()),
        "These tallies are of different simulations: %s, and %s.",
        title.get(),
        other.title.get());
    Require.that(
        isOld() || other.isOld() || fingerprint.get().equals(other.fingerprint.get()),
        "These tallies are of different simulations: each is %s, but their dice, tables or"
            + " doctrines differ.",
        title.get());
  }

  /** Returns whether this comes from a tally of format 1. */
  boolean isOld() {
    return play.isEmpty() && fingerprint.get().isEmpty();
  }

  /** In format 1, only the digest of a scenario says what was played. */
  private boolean isCheckable() {
    return !isOld() || title.get().matches("(?s).* #\\p{XDigit}{8} \\[.*");
  }
}
