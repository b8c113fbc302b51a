package dev.seafog.ai.sevenseas;

import dev.seafog.core.Words;
import java.util.List;

/** An Axis fleet. Immutable. */
public enum Fleet {
  /** In the Pacific, bound for Panama (S7). */
  JAPANESE("the Japanese fleet", "JPN"),
  /** In the Atlantic, bound for Colon (S8). */
  EUROPEAN("the European fleet", "EUR"),
  /** Part of the European fleet until turn 9, then bound for Port of Spain (S9). */
  VICHY("the Vichy squadron", "VIC");

  /** The two that keep a timetable. */
  public static final List<Fleet> MAIN = List.of(JAPANESE, EUROPEAN);

  private final String title;
  private final String label;

  Fleet(String title, String label) {
    this.title = title;
    this.label = label;
  }

  /** Returns "the Japanese fleet", to stand in a sentence. */
  public String title() {
    return title;
  }

  /** Returns "The Japanese fleet", to begin one. */
  public String subject() {
    return Words.capital(title());
  }

  /** Returns what its counter shows. */
  public String label() {
    return label;
  }

  /** Returns, for example, {@code japanese}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
