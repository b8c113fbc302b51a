package dev.seafog.ai.jutland;

import dev.seafog.core.Words;
import java.util.List;

/** One of the two navies. Immutable. */
public enum Side {
  /** The Royal Navy. */
  BRITISH,
  /** The Imperial German Navy. */
  GERMAN;

  private final String id = Words.of(this);

  /** The British and then the Germans. */
  public static final List<Side> BOTH = List.of(values());

  /** Returns the other side. */
  public Side enemy() {
    return this == BRITISH ? GERMAN : BRITISH;
  }

  /** Returns the side that a game knows by a name. */
  public static Side named(String id) {
    return Words.choose("side", id, List.of(values()), Side::toString);
  }

  /** Returns both sides' names, the British first. */
  public static List<String> names() {
    return List.of(BRITISH.id, GERMAN.id);
  }

  /** Returns {@code British} or {@code German}. */
  public String title() {
    return Words.capital(id);
  }

  /** Returns the name by which a game knows the side: {@code british} or {@code german}. */
  @Override
  public String toString() {
    return id;
  }
}
