package dev.seafog.ai.gwas.state;

/** The parts of set-up and of a turn. */
public enum Phase {
  SET_UP,
  MINEFIELDS,
  NIGHTFALL,
  ORDERS,
  MOVEMENT,
  AFTERMATH,
  OVER
}
