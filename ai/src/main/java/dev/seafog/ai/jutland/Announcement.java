package dev.seafog.ai.jutland;

import com.google.common.collect.Lists;
import java.util.List;

/**
 * What the German must say each turn of the battleships and battlecruisers: whether any is raising
 * steam or leaving port, but not how many (J11). Immutable.
 */
public record Announcement(boolean raisingSteam, boolean leavingPort) {
  /** None is doing either. */
  public static final Announcement QUIET = new Announcement(false, false);

  /** Makes the announcement, given the boilers of each force that has such ships. */
  public static Announcement of(List<Steam> heavyForces) {
    List<Steam.Activity> doing = Lists.transform(heavyForces, Steam::activity);
    return new Announcement(
        doing.contains(Steam.Activity.RAISING), doing.contains(Steam.Activity.LEAVING));
  }

  /** Returns the announcement as a sentence. */
  @Override
  public String toString() {
    if (raisingSteam && leavingPort) {
      return "German heavy ships are raising steam, and others are leaving port.";
    }
    return raisingSteam || leavingPort
        ? "German heavy ships are " + (raisingSteam ? "raising steam." : "leaving port.")
        : "No German heavy ship is raising steam or leaving port.";
  }
}
