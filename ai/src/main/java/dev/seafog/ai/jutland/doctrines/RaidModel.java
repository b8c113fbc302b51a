package dev.seafog.ai.jutland.doctrines;

import com.google.common.primitives.Ints;
import dev.seafog.ai.doctrine.Belief;
import dev.seafog.ai.doctrine.Motion;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.state.Whereabouts;
import dev.seafog.ai.jutland.state.Whereabouts.Course;
import dev.seafog.ai.jutland.state.Whereabouts.Stage;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How the British suppose that a raid sails. It is a guess at any raider, not a copy of one.
 *
 * <p>A state is a hex and a leg: out to some gap in the minefields, on to some stretch of coast,
 * along the coast, back to some gap, and home. On each leg the raid mostly takes a shortest way,
 * but may stray or loiter, and it may lurk in the minefields before trying again. State 0 is in
 * port.
 */
final class RaidModel {
  static final int IN_PORT = 0;

  private static final int GAPS = 5;
  private static final int STRETCHES = 7;

  /** How often a raid, in an hour, strays to one side, stays, or steams the wrong way. */
  private static final double ASIDE = 0.12;

  private static final double LOITER = 0.02;
  private static final double BACK = 0.01;

  /** How often it gives up on the way out, or picks another gap on the way home. */
  private static final double TURN_BACK = 0.01;

  private static final double RETHINK = 0.04;

  /** How often it stops in the minefields, going out and coming back, and moves on again. */
  private static final double LURK = 0.03;

  private static final double LURK_AGAIN = 0.7;
  private static final double STIR = 0.12;

  /** How often it leaves the coast. */
  private static final double LEAVE_COAST = 0.25;

  /** What each hour of extra sailing does to the chance that a goal is chosen. */
  private static final double DETOUR = 0.7;

  /** A leg of a raid, with each cell's distance from its end. */
  static final class Leg {
    final int number;
    final Stage stage;
    final Hex goal;
    final int[] hours;

    Leg(int number, Stage stage, Hex goal, int[] hours) {
      this.number = number;
      this.stage = stage;
      this.goal = goal;
      this.hours = hours;
    }
  }

  final SeaGrid grid;
  final Motion motion;
  private final Theatre theatre;
  private final List<Leg> legs = new ArrayList<>();
  private final int[] cells;
  private final int[][] neighbours;

  RaidModel(Theatre theatre) {
    this.theatre = theatre;
    this.grid = new SeaGrid(theatre);
    List<List<Hex>> gaps = Bearings.stretches(Bearings.edge(theatre), GAPS);
    gaps.forEach(gap -> addLeg(Stage.TO_SEA, gap));
    addLeg(Stage.LURKING, List.of(theatre.germanBase()));
    Bearings.stretches(Bearings.clockwise(theatre, theatre.coast()), STRETCHES)
        .forEach(stretch -> addLeg(Stage.OUTWARD, stretch));
    addLeg(Stage.ON_COAST, theatre.coast());
    gaps.forEach(gap -> addLeg(Stage.HOMEWARD, gap));
    addLeg(Stage.TO_PORT, List.of(theatre.germanBase()));
    neighbours = new int[grid.size()][];
    Arrays.setAll(
        neighbours,
        cell ->
            theatre.chart().bySea().neighbours(grid.hex(cell)).stream()
                .mapToInt(grid::cell)
                .toArray());
    cells = new int[1 + legs.size() * grid.size()];
    Arrays.setAll(
        cells, s -> s == IN_PORT ? grid.cell(theatre.germanBase()) : (s - 1) % grid.size());
    motion = Motion.of(cells.length, this::sail);
  }

  private void addLeg(Stage stage, List<Hex> ends) {
    legs.add(
        new Leg(
            legs.size(),
            stage,
            ends.get(ends.size() / 2),
            grid.hours(theatre.chart().bySea().toward(ends))));
  }

  int cell(int state) {
    return cells[state];
  }

  /** Returns whether a state is on the last leg, and so out of reach. */
  boolean isSafe(int state) {
    return state > (legs.size() - 1) * grid.size();
  }

  /** Returns the states in a hex of a raid whose leg is not known. */
  int[] statesIn(Hex hex) {
    return legs.stream()
        .filter(leg -> leg.stage == Stage.OUTWARD || leg.stage == Stage.HOMEWARD)
        .mapToInt(leg -> state(leg, grid.cell(hex)))
        .toArray();
  }

  /** Returns the state of a raid that is showing itself in a hex. */
  int onCoast(Hex hex) {
    return state(legs(Stage.ON_COAST).get(0), grid.cell(hex));
  }

  /** Returns the state of a raid that is over, and going straight home from a hex. */
  int makingForPort(Hex hex) {
    return state(legs(Stage.TO_PORT).get(0), grid.cell(hex));
  }

  private int lurking(int cell) {
    return state(legs(Stage.LURKING).get(0), cell);
  }

  Leg leg(int state) {
    return legs.get((state - 1) / grid.size());
  }

  /** Returns the leg of a stage that ends nearest to a hex. */
  Leg leg(Stage stage, Hex goal) {
    return Collections.min(legs(stage), Comparator.comparingInt(leg -> leg.hours[grid.cell(goal)]));
  }

  int state(Leg leg, int cell) {
    return 1 + leg.number * grid.size() + cell;
  }

  /** Names the states of a belief, to be remembered. */
  Whereabouts whereabouts(Belief belief) {
    int[] states = belief.states();
    List<Integer> weights = Ints.asList(belief.weights());
    List<Course> courses = new ArrayList<>();
    for (int from = states[0] == IN_PORT ? 1 : 0, to = from; to < states.length; from = to) {
      Leg leg = leg(states[from]);
      List<Hex> hexes = new ArrayList<>();
      for (; to < states.length && leg(states[to]).number == leg.number; to++) {
        hexes.add(grid.hex(cell(states[to])));
      }
      courses.add(new Course(leg.stage, leg.goal, hexes, weights.subList(from, to)));
    }
    return new Whereabouts(courses);
  }

  /** Numbers the states for a Each course becomes its stage's leg that ends nearest. */
  Belief belief(Whereabouts whereabouts) {
    List<Course> courses = whereabouts.courses();
    if (courses.isEmpty()) {
      return Tracker.IN_PORT;
    }
    int[] all = new int[motion.states()];
    for (Course course : courses) {
      Leg leg = leg(course.stage(), course.toward());
      for (int i = 0; i < course.hexes().size(); i++) {
        all[state(leg, grid.cell(course.hexes().get(i)))] += course.weights().get(i);
      }
    }
    int[] states = new int[all.length];
    int count = 0;
    for (int state = 0; state < all.length; state++) {
      if (all[state] != 0) {
        states[count] = state;
        all[count++] = all[state];
      }
    }
    return new Belief(Arrays.copyOf(states, count), Arrays.copyOf(all, count));
  }

  private List<Leg> legs(Stage stage) {
    return legs.stream().filter(leg -> leg.stage == stage).toList();
  }

  private void sail(int state, Motion.Ways to) {
    int cell = cell(state);
    if (state == IN_PORT) {
      choose(Stage.TO_SEA, cell, 1, to);
      return;
    }
    Leg leg = leg(state);
    boolean arrived = leg.hours[cell] == 0;
    switch (leg.stage) {
      case TO_SEA -> {
        if (arrived || !grid.isMined(cell)) {
          choose(Stage.OUTWARD, cell, 1, to);
        } else {
          step(leg, cell, 1, to);
          to.add(lurking(cell), LURK);
        }
      }
      case LURKING -> {
        to.add(state, 1 - STIR);
        choose(Stage.TO_SEA, cell, STIR, to);
      }
      case OUTWARD, ON_COAST -> {
        if (theatre.isCoast(grid.hex(cell))) {
          linger(cell, to);
        } else {
          step(leg, cell, 1, to);
          choose(Stage.HOMEWARD, cell, grid.isMined(cell) ? 0 : TURN_BACK, to);
        }
      }
      case HOMEWARD -> {
        if (arrived || grid.isMined(cell)) {
          choose(Stage.TO_PORT, cell, 1 - LURK_AGAIN, to);
          for (int next : neighbours[cell]) {
            to.add(lurking(next), grid.isMined(next) ? LURK_AGAIN / 2 : 0);
          }
        } else {
          step(leg, cell, 1, to);
          choose(Stage.HOMEWARD, cell, RETHINK, to);
        }
      }
      case TO_PORT -> step(leg, cell, 1, to);
    }
  }

  private void linger(int cell, Motion.Ways to) {
    Leg coast = legs(Stage.ON_COAST).get(0);
    int[] beside = Arrays.stream(neighbours[cell]).filter(next -> coast.hours[next] == 0).toArray();
    to.add(state(coast, cell), (1 - LEAVE_COAST) / 2);
    for (int next : beside) {
      to.add(state(coast, next), (1 - LEAVE_COAST) / 2 / beside.length);
    }
    choose(Stage.HOMEWARD, cell, LEAVE_COAST, to);
  }

  /** Starts on each leg of a stage, favouring those that end nearer. */
  private void choose(Stage stage, int cell, double weight, Motion.Ways to) {
    List<Leg> choices = legs(stage);
    int nearest = choices.stream().mapToInt(leg -> leg.hours[cell]).min().orElseThrow();
    ToDoubleFunction<Leg> appeal = leg -> StrictMath.pow(DETOUR, leg.hours[cell] - nearest);
    double total = choices.stream().mapToDouble(appeal).sum();
    choices.forEach(leg -> step(leg, cell, weight * appeal.applyAsDouble(leg) / total, to));
  }

  private void step(Leg leg, int cell, double weight, Motion.Ways to) {
    int[] ways = new int[3];
    for (int next : neighbours[cell]) {
      ways[1 + leg.hours[next] - leg.hours[cell]]++;
    }
    double[] shares = {1 - ASIDE - LOITER - BACK, ASIDE, BACK};
    for (int next : neighbours[cell]) {
      int kind = 1 + leg.hours[next] - leg.hours[cell];
      to.add(state(leg, next), weight * shares[kind] / ways[kind]);
    }
    to.add(state(leg, cell), weight * LOITER);
  }
}
