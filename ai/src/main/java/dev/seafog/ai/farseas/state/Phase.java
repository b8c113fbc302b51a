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
    boolean played =
        switch (this) {
          case FIRST_MOVE, SECOND_MOVE, SURPRISE, CONVOYS -> lead == Side.ALLIED;
          case PRESENCE -> lead == Side.GERMAN;
          default -> true;
        };
    return played ? this : values()[ordinal() + 1].orNextFor(lead);
  }
}
