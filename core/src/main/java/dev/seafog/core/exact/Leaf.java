package dev.seafog.core.exact;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One outcome of a search, with the first branch that led to it. */
final class Leaf {
  final Object outcome;
  final int index;

  /** Whether nothing about the outcome can change, so that any run may be handed it. */
  final boolean isValue;

  final @Nullable Fork lastFork;
  final int lastWay;
  private final long fingerprint;

  Leaf(Object outcome, int index, boolean isValue, @Nullable Fork lastFork) {
    this.outcome = outcome;
    this.index = index;
    this.isValue = isValue;
    this.lastFork = lastFork;
    this.lastWay = lastFork == null ? 0 : lastFork.taken;
    this.fingerprint = isValue ? 0 : Fingerprint.of(outcome);
  }

  /** Returns whether another run's result is this outcome, as far as can be told. */
  boolean matches(Object result) {
    return Objects.equals(outcome, result) || (!isValue && fingerprint == Fingerprint.of(result));
  }

  boolean hasChanged() {
    return !isValue && fingerprint != Fingerprint.of(outcome);
  }
}
