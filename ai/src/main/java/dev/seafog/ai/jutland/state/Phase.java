package dev.seafog.ai.jutland.state;

/** The parts of a game. A game that is one battle has no movement. */
public enum Phase {
  SET_UP,
  MOVEMENT,
  BATTLE,
  VICTORY,
  OVER
}
