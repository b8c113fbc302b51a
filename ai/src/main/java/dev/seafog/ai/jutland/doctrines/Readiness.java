package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Unit;

/**
 * When a British force leaves port: once the enemy has, and perhaps sooner. Until then it keeps
 * steam up and saves its fuel.
 *
 * @param onSteam whether it sails as soon as the enemy raises steam
 * @param latestHour the turn on which it sails whatever it has heard
 */
record Readiness(boolean onSteam, int latestHour) {
  static final int NEVER = Integer.MAX_VALUE;

  /** Keeps a force in port, raising steam, if it is not yet time. Returns whether it did. */
  boolean holds(Unit unit, Plot plot, Courses courses) {
    Announcement announced = plot.announcement();
    boolean time =
        plot.turn() >= latestHour
            || announced.leavingPort()
            || (onSteam && announced.raisingSteam())
            || !plot.sightings().isEmpty();
    if (time || unit.isOut() || !Courses.isIdle(unit)) {
      return false;
    }
    courses.raiseSteam(unit);
    return true;
  }
}
