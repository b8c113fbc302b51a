package dev.seafog.ai.jutland.doctrines;

import static dev.seafog.core.Immutables.where;

import dev.seafog.ai.doctrine.Belief;
import dev.seafog.ai.doctrine.Mix;
import dev.seafog.ai.doctrine.Planner;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.state.Whereabouts;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.Routes;
import dev.seafog.core.dice.Dice;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The hunter in hidden search. It saves its fuel until the enemy sails, and then waits on stations
 * that dice choose from a mix. From the first sighting it keeps a belief, imagines raids that fit
 * it, and moves each force to where it best covers those that the other forces do not.
 */
final class HiddenHunter implements Planner<Plot, Whereabouts, Orders> {
  /** How much a raid still draws a force when another of its kind has it covered. */
  private static final double SUPPORT = 0.1;

  /** The most states that its belief keeps. */
  private static final int STATES = 150;

  private final Tracker tracker;
  private final Mix<WaitingPlan> watches;
  private final List<Hex> coast;

  HiddenHunter(Theatre theatre, Tracker tracker, Mix<WaitingPlan> watches) {
    this.tracker = tracker;
    this.watches = watches;
    this.coast = Geography.coast(theatre);
  }

  /** Its memory is empty while it is on no trail. */
  @Override
  public Plan<Whereabouts, Orders> decide(Plot plot, Whereabouts before, Dice dice) {
    Courses courses = new Courses(plot);
    List<Unit> ships = plot.ready(Craft.SHIPS);
    Optional<Belief> trail = tracker.trail(before, plot);
    if (trail.isPresent()) {
      RaidModel model = tracker.model;
      Belief belief = trail.get().thinned(STATES, dice.lookAhead());
      dice.because("hunter", () -> describe(belief));
      ImaginedRaids raids = new ImaginedRaids(model, belief, dice.lookAhead());
      place(where(ships, Unit::capital), raids, plot, courses, dice);
      place(where(ships, unit -> !unit.capital()), raids, plot, courses, dice);
      return new Plan<>(model.whereabouts(belief), courses.orders());
    }
    if (plot.announcement().leavingPort() || !before.courses().isEmpty()) {
      String news = before.courses().isEmpty() ? "has sailed" : "is beaten or out of reach";
      dice.because("hunter", () -> "The enemy " + news + ". Dice choose where to wait.");
      watches.choose(dice).post(coast, plot, courses, dice);
    } else if (plot.turn() == 1) {
      dice.because("hunter", () -> "Raise steam, but save fuel until the enemy sails.");
      ships.forEach(courses::raiseSteam);
    }
    return new Plan<>(Whereabouts.IN_PORT, courses.orders());
  }

  private String describe(Belief belief) {
    Map<Hex, Double> chances = tracker.chances(belief);
    Map.Entry<Hex, Double> best = Collections.max(chances.entrySet(), Map.Entry.comparingByValue());
    if (chances.size() == 1) {
      return "The enemy is in " + best.getKey() + ".";
    }
    return "The enemy is likeliest in %s (%d%%), of %d possible hexes."
        .formatted(best.getKey(), Math.round(100 * best.getValue()), chances.size());
  }

  /**
   * Moves forces of one kind in turn, each within its fuel and allowing for what the others cover.
   */
  private static void place(
      List<Unit> forces, ImaginedRaids raids, Plot plot, Courses courses, Dice dice) {
    Routes routes = plot.theatre().routes(Side.BRITISH, Craft.SHIPS);
    double[][] cover = new double[forces.size()][];
    Arrays.setAll(cover, i -> raids.cover(forces.get(i), forces.get(i).hex()));
    for (int i = 0; i < cover.length; i++) {
      Unit unit = forces.get(i);
      double[] need = need(cover, i);
      Hex best = unit.hex();
      double most = worth(cover[i], need);
      for (Hex move : routes.neighbours(unit.hex())) {
        double[] covered = raids.cover(unit, move);
        double worth = worth(covered, need);
        int home = plot.theatre().distance(Side.BRITISH, move, unit.base());
        if (worth > most && home > 0 && home < unit.hoursLeft()) {
          best = move;
          most = worth;
          cover[i] = covered;
        }
      }
      courses.steer(unit, List.of(best));
      if (unit.capital()) {
        Hex chosen = best;
        String reason = "From %s, %s can cut off %s%% of the raids that fit.";
        dice.because(
            "hunter", () -> reason.formatted(chosen, unit.label(), raids.percentInReach(chosen)));
      }
    }
  }

  /** Returns how much each raid still needs one force, given the others. */
  private static double[] need(double[][] cover, int force) {
    double[] need = new double[cover[force].length];
    for (int raid = 0; raid < need.length; raid++) {
      double uncovered = 1;
      for (int other = 0; other < cover.length; other++) {
        uncovered *= other == force ? 1 : 1 - Math.max(0, cover[other][raid]);
      }
      need[raid] = uncovered + SUPPORT;
    }
    return need;
  }

  private static double worth(double[] cover, double[] need) {
    double worth = 0;
    for (int raid = 0; raid < need.length; raid++) {
      worth += cover[raid] * need[raid];
    }
    return worth;
  }
}
