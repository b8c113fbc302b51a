package dev.seafog.ai.jutland;

import dev.seafog.core.Words;
import java.util.Optional;

/** A level of victory (J4), and what it means for the war (J5). Immutable. */
public enum Victory {
  /** Five or more times the British points. */
  GERMAN_DECISIVE,
  /** Two or more times the British points. */
  GERMAN_TACTICAL,
  /** Any other German lead. */
  GERMAN_MARGINAL,
  /** Equal points. */
  DRAW,
  /** Any other British lead. */
  BRITISH_MARGINAL,
  /** Two or more times the German points. */
  BRITISH_TACTICAL,
  /** Five or more times the German points. */
  BRITISH_DECISIVE;

  /** Returns the side that this counts for in the war, or empty if another battle must decide. */
  public Optional<Side> countsFor() {
    return switch (this) {
      case GERMAN_DECISIVE -> Optional.of(Side.GERMAN);
      case GERMAN_TACTICAL -> Optional.empty();
      default -> Optional.of(Side.BRITISH);
    };
  }

  /** Returns what it means for the war, in a sentence. */
  public String meaning() {
    return switch (this) {
      case GERMAN_DECISIVE -> "Germany wins the war on British shipping.";
      case GERMAN_TACTICAL -> "The war at sea is left to another battle.";
      default -> "For the war, this counts as a British victory.";
    };
  }

  /** Returns, for example, {@code german-marginal}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
