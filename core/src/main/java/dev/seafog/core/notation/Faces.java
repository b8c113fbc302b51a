package dev.seafog.core.notation;

/** Where notation gets the faces of its dice. For one thread at a time. */
public interface Faces {
  /** Rolls one die, which may take the place of one that did not stand. */
  int face(String label, int sides, boolean again);

  /** Rolls like dice of which only the total matters. */
  int total(String label, int count, int sides);
}
