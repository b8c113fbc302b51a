package dev.seafog.ai.jutland;

import dev.seafog.core.Require;

/**
 * How long things take and last on the chart. A turn is an hour. Immutable.
 *
 * @param game the length of the game, by the end of which German ships must be home
 * @param weather how long each roll of the weather holds
 * @param britishSteam how long the British take to raise steam
 * @param germanSteam how long the Germans take
 * @param britishEndurance how long British ships can stay at sea
 * @param germanEndurance how long German ships can
 * @param zeppelin how long a Zeppelin can search
 * @param warning how lately the British must have sighted a force to give it battle (Q12); with 0
 *     they need not have
 */
public record Hours(
    int game,
    int weather,
    int britishSteam,
    int germanSteam,
    int britishEndurance,
    int germanEndurance,
    int zeppelin,
    int warning) {
  /** The boxed game's figures; those for the game, the weather and German steam are our own. */
  public static final Hours DEFAULTS = new Hours(72, 6, 5, 4, 60, 54, 20, 0);

  private static final int MOST = 500;

  /** Checks that none is over 500, nor steam over 24. */
  public Hours {
    Require.range("The hours of the game", game, 1, MOST);
    Require.range("The hours of the weather", weather, 1, MOST);
    Require.range("The hours of British steam", britishSteam, 0, Steam.MAX_HOURS);
    Require.range("The hours of German steam", germanSteam, 0, Steam.MAX_HOURS);
    Require.range("The hours of British endurance", britishEndurance, 1, MOST);
    Require.range("The hours of German endurance", germanEndurance, 1, MOST);
    Require.range("The hours of a Zeppelin", zeppelin, 1, MOST);
    Require.range("The hours of warning", warning, 0, MOST);
  }

  /** Returns how long a side takes to raise steam. */
  public int steam(Side side) {
    return side == Side.BRITISH ? britishSteam : germanSteam;
  }

  /** Returns how long a side's craft can stay out. */
  public int endurance(Side side, Craft craft) {
    return switch (craft) {
      case SHIPS -> side == Side.BRITISH ? britishEndurance : germanEndurance;
      case ZEPPELIN -> zeppelin;
      case SUBMARINE -> game;
    };
  }
}
