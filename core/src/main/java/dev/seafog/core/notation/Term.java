package dev.seafog.core.notation;

/** A part of a {@link Expression} that has dice in it. All but {@link #sign} leave the sign out. */
sealed interface Term permits Pool, Operation {
  /** Returns 1 if it is added, or -1 if it is taken away. */
  int sign();

  default boolean isTakenAway() {
    return sign() < 0;
  }

  Term negated();

  long min();

  long max();

  /** Returns whether every number from {@link #min} to {@link #max} is sure to be possible. */
  boolean hasNoGaps();

  /** Returns whether it compares, and so needs parentheses beside anything else. */
  boolean compares();

  int roll(Faces faces, String label);

  String inWords();
}
