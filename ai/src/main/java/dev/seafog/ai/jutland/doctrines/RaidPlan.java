package dev.seafog.ai.jutland.doctrines;

/**
 * The outline of a raid, which suits any chart; dice fill in the hour and the hexes. Stretches and
 * lanes count from 1, clockwise as the Germans see them: on the North Sea, from the south.
 *
 * @param stretch which part of the British coast to raid
 * @param stay the turns to spend there, if all goes well
 * @param lane which part of the open sea to cross on the way home
 */
record RaidPlan(int stretch, int stay, int lane) {
  static final int STRETCHES = 7;
  static final int LANES = 5;
}
