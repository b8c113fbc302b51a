package dev.seafog.ai.farseas;

import java.util.List;

/** Whom the player leads, which sets the order of a turn, and how far the game has come. */
record Clock(Side lead, int turn, Phase phase) {
  enum Phase {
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
    OVER
  }

  /** F1. */
  private static final List<Phase> LEADING_THE_ALLIES =
      List.of(
          Phase.FIRST_MOVE,
          Phase.GERMAN_MOVES,
          Phase.SECOND_MOVE,
          Phase.SEARCH,
          Phase.SURPRISE,
          Phase.CONVOYS,
          Phase.COMBAT,
          Phase.ORDERS,
          Phase.CAPTURES_AND_RAIDS,
          Phase.GOING_HOME,
          Phase.END_OF_TURN);

  /** F8. */
  private static final List<Phase> LEADING_THE_GERMANS =
      List.of(
          Phase.GERMAN_MOVES,
          Phase.PRESENCE,
          Phase.SEARCH,
          Phase.COMBAT,
          Phase.ORDERS,
          Phase.CAPTURES_AND_RAIDS,
          Phase.GOING_HOME,
          Phase.END_OF_TURN);

  static Clock start(Side lead) {
    return new Clock(lead, 0, Phase.SET_UP);
  }

  Clock next() {
    List<Phase> order = lead == Side.ALLIED ? LEADING_THE_ALLIES : LEADING_THE_GERMANS;
    return phase == Phase.SET_UP || phase == Phase.END_OF_TURN
        ? new Clock(lead, turn + 1, order.get(0))
        : new Clock(lead, turn, order.get(order.indexOf(phase) + 1));
  }

  Clock stopped() {
    return new Clock(lead, turn, Phase.OVER);
  }
}
