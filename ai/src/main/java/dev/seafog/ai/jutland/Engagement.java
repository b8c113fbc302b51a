package dev.seafog.ai.jutland;

/**
 * A battle as one side sees it before a round. Distances are in thousands of yards. Immutable.
 *
 * @param range how far apart the lines are
 * @param visibility the range beyond which they lose sight of each other
 * @param own its own line
 * @param enemy the enemy's
 * @param last what it did in the last round
 */
public record Engagement(int range, int visibility, Strength own, Strength enemy, Stance last) {
  /**
   * What a line has left: its capital ships, or its light ships if it has no others. Immutable.
   *
   * @param fire its broadsides together
   * @param protection the damage that its ships can still take
   * @param speed its slowest ship's, in knots
   */
  public record Strength(int fire, int protection, int speed) {
    /** Returns, for example, {@code fire 22, protection 190, 25 knots}. */
    @Override
    public String toString() {
      return "fire " + fire + ", protection " + protection + ", " + speed + " knots";
    }
  }
}
