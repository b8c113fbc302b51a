package dev.seafog.ai.jutland;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;

/**
 * One force's boilers after a turn (J11). Each turn, call one of {@link #raise}, {@link #leave} and
 * {@link #idle}. Steam that has been raised stays up. Immutable.
 *
 * @param hoursToGo the turns of raising steam that it still needs
 * @param activity what it did in the turn
 */
public record Steam(int hoursToGo, Activity activity) {
  /** The longest that raising steam may take. */
  public static final int MAX_HOURS = 24;

  /** What a force did about leaving port in a turn. Immutable. */
  public enum Activity {
    /** Nothing: it lay in port, or was already at sea. */
    NONE,
    /** It raised steam. */
    RAISING,
    /** It left port. */
    LEAVING
  }

  /** Checks that the hours are from 0 to 24. */
  public Steam {
    Require.range("The hours to raise steam", hoursToGo, 0, MAX_HOURS);
  }

  /** Returns the boilers of a force that needs so many hours before it can move. */
  public static Steam cold(int hours) {
    return new Steam(hours, Activity.NONE);
  }

  /** Returns whether the force may move in the coming turn. */
  public boolean isUp() {
    return hoursToGo == 0;
  }

  /** Spends a turn raising steam, or idle if it is up already. */
  public Steam raise() {
    return isUp() ? idle() : new Steam(hoursToGo - 1, Activity.RAISING);
  }

  /**
   * Leaves port.
   *
   * @throws BadInputException if steam is not up
   */
  public Steam leave() {
    Require.that(isUp(), "Steam is not up: it needs %s more.", Words.count(hoursToGo, "hour"));
    return new Steam(0, Activity.LEAVING);
  }

  /** Spends a turn neither raising steam nor leaving port. */
  public Steam idle() {
    return activity == Activity.NONE ? this : cold(hoursToGo);
  }
}
