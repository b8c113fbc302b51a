package dev.seafog.ai.jutland;

import dev.seafog.core.Require;
import java.util.Optional;

/**
 * Both sides' victory points (J1, J3). Immutable.
 *
 * <pre>{@code
 * Score score = Score.NONE.sunk(Side.BRITISH, 8).offTheCoast(2).sunk(Side.GERMAN, 8);
 * score.victory();   // german-marginal: 14 to 8
 * }</pre>
 */
public record Score(int british, int german) {
  /** No points to either side. */
  public static final Score NONE = new Score(0, 0);

  static final int MOST = 100_000_000;

  /** The highest broadside factor. */
  public static final int MAX_BROADSIDE = 100;

  /** The most squadrons that can be off the coast in one turn. */
  public static final int MAX_SQUADRONS = 100;

  private static final int POINTS_OFF_THE_COAST = 3;

  /** Checks that each side has from none to a hundred million. */
  public Score {
    Require.range("The British points", british, 0, MOST);
    Require.range("The German points", german, 0, MOST);
  }

  /** Scores a sunk capital ship: her enemy gains the broadside factor on her counter (J1). */
  public Score sunk(Side owner, int broadside) {
    Require.range("A broadside factor", broadside, 0, MAX_BROADSIDE);
    return owner == Side.BRITISH
        ? new Score(british, german + broadside)
        : new Score(british + broadside, german);
  }

  /** Scores one turn of German battleship or battlecruiser squadrons off the British coast (J3). */
  public Score offTheCoast(int squadrons) {
    Require.range("The number of squadrons", squadrons, 0, MAX_SQUADRONS);
    return new Score(british, german + POINTS_OFF_THE_COAST * squadrons);
  }

  /** Returns one side's points. */
  public int of(Side side) {
    return side == Side.BRITISH ? british : german;
  }

  /** Returns the side with more points, or empty for a draw (J2). */
  public Optional<Side> leader() {
    return british == german
        ? Optional.empty()
        : Optional.of(british > german ? Side.BRITISH : Side.GERMAN);
  }

  /** Returns the level of victory (J4). Any score against none is decisive. */
  public Victory victory() {
    if (british == german) {
      return Victory.DRAW;
    }
    int more = Math.max(british, german);
    int fewer = Math.min(british, german);
    if (more >= 5 * fewer) {
      return british > german ? Victory.BRITISH_DECISIVE : Victory.GERMAN_DECISIVE;
    } else if (more >= 2 * fewer) {
      return british > german ? Victory.BRITISH_TACTICAL : Victory.GERMAN_TACTICAL;
    }
    return british > german ? Victory.BRITISH_MARGINAL : Victory.GERMAN_MARGINAL;
  }

  /** Returns, for example, {@code British 8, German 14}. */
  @Override
  public String toString() {
    return "British " + british + ", German " + german;
  }
}
