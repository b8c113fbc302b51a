package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.doctrine.Belief;
import dev.seafog.ai.doctrine.Planner;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.state.Whereabouts;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.Routes;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The British doctrine that thinks. Each hour it updates its belief, imagines raids that fit it,
 * and moves each force to where it best covers those that the other forces do not.
 */
final class Hunter implements Planner<Plot, Whereabouts, Orders> {
  private static final Readiness READINESS = new Readiness(true, Readiness.NEVER);

  /** How much a raid still draws a force when another of its kind has it covered. */
  private static final double SUPPORT = 0.1;

  private final Supplier<Tracker> tracker;

  Hunter(Supplier<Tracker> tracker) {
    this.tracker = tracker;
  }

  @Override
  public Plan<Whereabouts, Orders> decide(Plot plot, Whereabouts before, Dice dice) {
    Belief belief = tracker.get().update(tracker.get().model.belief(before), plot);
    boolean inPort = belief.equals(Tracker.IN_PORT);
    Courses courses = new Courses(plot);
    List<Unit> heavy = new ArrayList<>();
    List<Unit> scouts = new ArrayList<>();
    for (Unit unit : plot.ready(Craft.SHIPS)) {
      if (!unit.steam().isUp()) {
        courses.raiseSteam(unit);
      } else if (!inPort || !READINESS.holds(unit, plot, courses)) {
        (unit.capital() ? heavy : scouts).add(unit);
      }
    }
    if (!heavy.isEmpty() || !scouts.isEmpty()) {
      dice.because("hunter", () -> describe(belief));
      ImaginedRaids raids = new ImaginedRaids(tracker.get().model, belief, dice.lookAhead());
      place(heavy, raids, plot, courses, dice);
      place(scouts, raids, plot, courses, dice);
    } else if (plot.turn() == 1) {
      dice.because("hunter", () -> "Raise steam, but save fuel until the enemy stirs.");
    }
    return new Plan<>(tracker.get().model.whereabouts(belief), courses.orders());
  }

  private String describe(Belief belief) {
    if (belief.equals(Tracker.IN_PORT)) {
      return "The enemy is still in port, but has raised steam.";
    }
    Map<Hex, Double> chances = tracker.get().chances(belief);
    Map.Entry<Hex, Double> best = Collections.max(chances.entrySet(), Map.Entry.comparingByValue());
    if (chances.size() == 1) {
      return "The enemy is in " + best.getKey() + ".";
    }
    return "The enemy is likeliest in %s (%d%%), of %d possible hexes."
        .formatted(best.getKey(), Math.round(100 * best.getValue()), chances.size());
  }

  /** Moves forces of one kind in turn, each allowing for what the others cover. */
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
        if (worth > most && !move.equals(unit.base())) {
          best = move;
          most = worth;
          cover[i] = covered;
        }
      }
      courses.steer(unit, List.of(best));
      if (unit.capital()) {
        Hex chosen = best;
        dice.because(
            "hunter",
            () ->
                "From %s, %s can cut off %d%% of the raids that fit."
                    .formatted(chosen, unit.label(), raids.percentInReach(chosen)));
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
