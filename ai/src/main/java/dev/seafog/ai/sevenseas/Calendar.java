package dev.seafog.ai.sevenseas;

import static dev.seafog.core.Immutables.where;

import dev.seafog.ai.play.Clock;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which turns are day and which are night: a cycle that runs through the whole game. Immutable.
 *
 * @param dayTurns the turns in a day
 * @param nightTurns the turns in a night
 * @param nightfall any turn on which a night begins
 */
public record Calendar(int dayTurns, int nightTurns, int nightfall) {
  /** The game ends after this turn (S4). */
  public static final int LAST_TURN = 33;

  /** Our own guess at the turn track: five day turns, then two night turns. */
  public static final Calendar DEFAULTS = new Calendar(5, 2, 6);

  /** The light in one turn. Immutable. */
  public enum Light {
    /** A day turn, with another to follow. */
    DAY,
    /** The last daylight turn of a day. */
    LAST_DAYLIGHT,
    /** A night turn. */
    NIGHT;

    /** Returns, for example, {@code last daylight}. */
    @Override
    public String toString() {
      return Words.of(this).replace('-', ' ');
    }
  }

  /** Checks that each number is from 1 to 33. */
  public Calendar {
    Require.range("The number of day turns", dayTurns, 1, LAST_TURN);
    Require.range("The number of night turns", nightTurns, 1, LAST_TURN);
    Require.range("The turn of nightfall", nightfall, 1, LAST_TURN);
  }

  /** Returns the light in a turn. */
  public Light light(int turn) {
    return isNight(turn) ? Light.NIGHT : isNight(turn + 1) ? Light.LAST_DAYLIGHT : Light.DAY;
  }

  /** Returns the even-numbered night turns, in which the canal may be mined (S3). */
  public List<Integer> miningTurns() {
    return where(nights(), turn -> turn % 2 == 0);
  }

  /** Returns the night turns. */
  public List<Integer> nights() {
    return IntStream.rangeClosed(1, LAST_TURN).filter(this::isNight).boxed().toList();
  }

  /** Returns whether a turn is at night. */
  public boolean isNight(int turn) {
    return new Clock(nightfall, nightTurns, dayTurns + nightTurns).isNight(turn);
  }
}
