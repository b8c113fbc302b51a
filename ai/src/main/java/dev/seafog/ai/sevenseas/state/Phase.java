package dev.seafog.ai.sevenseas.state;

/** The parts of set-up and of a turn. */
public enum Phase {
  ALLIED_SET_UP,
  AXIS_SET_UP,
  CODEBREAKERS,
  FROGMEN,
  AXIS_MOVEMENT,
  ALLIED_MOVEMENT,
  AIR,
  COMBAT,
  SUBMARINES,
  AFTERMATH,
  SCORING,
  OVER
}
