package dev.seafog.ai.jutland;

import com.google.common.collect.ImmutableSet;
import java.util.Set;

/**
 * A battle between rounds. Distances are in thousands of yards.
 *
 * @param ships the names of the ships of both sides that came to it
 * @param round the rounds fought so far
 * @param british what the British did in the last round
 */
record Battle(
    Set<String> ships,
    int round,
    int range,
    int visibility,
    Stance british,
    Stance german,
    Ledger ledger,
    boolean over) {
  Battle {
    ships = ImmutableSet.copyOf(ships);
  }

  Stance stance(Side side) {
    return side == Side.BRITISH ? british : german;
  }

  static String yards(int thousands) {
    return thousands <= 0 ? "nil" : thousands + ",000 yards";
  }

  /** Returns the range and visibility, for a view. */
  String status() {
    return "Range " + yards(range) + ", visibility " + yards(visibility) + ".";
  }
}
