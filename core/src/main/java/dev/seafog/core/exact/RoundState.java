package dev.seafog.core.exact;

import org.jspecify.annotations.Nullable;

/** A state that some rounds can reach, with its exits once a round has been explored from it. */
final class RoundState {
  private static final RoundState[] UNKNOWN = {};

  /** What a step returns in place of a state in which the rounds are done. */
  record Done(Object state) {}

  final Object value;

  /** Its place in the order in which states were found. */
  final int number;

  /** The state from which it was first reached. */
  final @Nullable RoundState from;

  /** How it was first reached, unless any run may be handed this very object. */
  @Nullable Leaf via;

  RoundState[] targets = UNKNOWN;
  Ways shares = Rounds.STAY;

  /** The branches of a round from here, if there was room to keep them. */
  BranchSearch.@Nullable Tree tree;

  /** Its place among the ways in which the rounds come out. */
  int way;

  RoundState(Object value, int number, @Nullable RoundState from) {
    this.value = value;
    this.number = number;
    this.from = from;
  }

  /** Returns whether no round is played from here. */
  boolean isFinal() {
    return value instanceof Done || value instanceof Thrown;
  }
}
