package dev.seafog.ai.sevenseas;

import dev.seafog.core.internal.Words;
import java.util.List;

/** An Axis fleet. Immutable. */
public enum Fleet {
  /** In the Pacific, bound for Panama (S7). */
  JAPANESE,
  /** In the Atlantic, bound for Colon (S8). */
  EUROPEAN,
  /** Part of the European fleet until turn 9, then bound for Port of Spain (S9). */
  VICHY;

  /** The two that keep a timetable. */
  static final List<Fleet> MAIN = List.of(JAPANESE, EUROPEAN);

  /** Returns "the Japanese fleet", to stand in a sentence. */
  String title() {
    return "the " + Words.capital(toString()) + (this == VICHY ? " squadron" : " fleet");
  }

  /** Returns "The Japanese fleet", to begin one. */
  String subject() {
    return Words.capital(title());
  }

  /** Returns what its counter shows. */
  String label() {
    return this == JAPANESE ? "JPN" : name().substring(0, 3);
  }

  /** Returns, for example, {@code japanese}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
