package dev.seafog.ai.farseas.state;

import dev.seafog.ai.farseas.Side;

/** The parts of set-up and of a turn, in order. Some are played only when one side is led. */
public enum Phase {
  SET_UP,
  FIRST_MOVE,
  GERMAN_MOVES,
  SECOND_MOVE,
  PRESENCE,
  SEARCH,
  SURPRISE,
  CONVOYS,
  COMBAT,
  ORDERS,
  CAPTURES_AND_RAIDS,
  GOING_HOME,
  END_OF_TURN,
  OVER;

  /** Returns this phase, or the next that is played when the player leads a side (F1, F8). */
  Phase orNextFor(Side lead) {
    if (lead == Side.ALLIED) {
      return this == PRESENCE ? SEARCH : this;
    }
    return switch (this) {
      case FIRST_MOVE -> GERMAN_MOVES;
      case SECOND_MOVE -> PRESENCE;
      case SURPRISE, CONVOYS -> COMBAT;
      default -> this;
    };
  }
}
