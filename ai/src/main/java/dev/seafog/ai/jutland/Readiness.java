package dev.seafog.ai.jutland;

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
  boolean holds(Unit unit, Plot plot, Helm helm) {
    Announcement heard = plot.announcement();
    boolean time =
        plot.turn() >= latestHour
            || heard.leavingPort()
            || (onSteam && heard.raisingSteam())
            || !plot.sightings().isEmpty();
    if (time || unit.isOut() || !Helm.isIdle(unit)) {
      return false;
    }
    helm.raiseSteam(unit);
    return true;
  }
}
