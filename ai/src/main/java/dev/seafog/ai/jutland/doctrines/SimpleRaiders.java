package dev.seafog.ai.jutland.doctrines;

import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Lists;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The German baselines. Each keeps its ships together, and heeds nothing that it finds. */
final class SimpleRaiders {
  /** How many of the nearest coast hexes a direct raid chooses among. */
  private static final int NEAR_TARGETS = 14;

  /**
   * The flanker's hexes of the minefields' edge, and of the coast: where it starts, and its run.
   */
  private static final int FAR_GAPS = 6;

  private static final int FIRST_TARGET = 16;
  private static final int FAR_TARGETS = 18;
  private static final int RUN = 8;

  /** The most hours that each of the rover's dog-legs may add. */
  private static final int DETOUR = 9;

  private SimpleRaiders() {}

  /** Sails at once, straight to a near part of the coast, and after so many turns straight back. */
  static Doctrine<Plot, Orders> direct(Theatre theatre, int stay) {
    List<Hex> coast = new ArrayList<>(theatre.coast());
    coast.sort(Comparator.comparingInt(hex -> Geography.fromBase(theatre, hex)));
    List<Hex> targets = coast.stream().limit(NEAR_TARGETS).toList();
    return whenIdle(
        (flag, dice) -> {
          int atSea = theatre.hours().germanEndurance() - flag.hoursLeft();
          if (!flag.isOut()) {
            dice.because("direct", () -> "Dice choose among the nearest parts of the coast.");
            return List.of(dice.pick("coast", targets));
          } else if (atSea - Geography.fromBase(theatre, flag.hex()) + 1 < stay) {
            return List.of();
          }
          dice.because("direct", () -> "The raid has had its " + Words.count(stay, "hour") + ".");
          return List.of(flag.base());
        });
  }

  /** Goes out round the far end of the minefields, along the coast, and home that way. */
  static Doctrine<Plot, Orders> flanker(Theatre theatre) {
    List<Hex> gaps = Lists.reverse(Geography.edge(theatre)).stream().limit(FAR_GAPS).toList();
    List<Hex> coast = Geography.coast(theatre);
    return whenIdle(
        (flag, dice) -> {
          int place = FIRST_TARGET + dice.roll("coast", FAR_TARGETS) - 1;
          List<Hex> course = new ArrayList<>(List.of(dice.pick("gap", gaps)));
          IntStream.range(place, place + RUN).forEach(i -> course.add(Geography.along(coast, i)));
          Collections.addAll(course, dice.pick("gap", gaps), theatre.germanBase());
          dice.because(
              "flanker", () -> "Go the long way round, where the British are least likely.");
          return course;
        });
  }

  /**
   * Goes by a dog-leg through the open sea to any part of the coast, and by another home. No
   * British doctrine is tuned against it, so that it shows how they fare against a stranger.
   */
  static Doctrine<Plot, Orders> rover(Theatre theatre) {
    Predicate<Hex> open = hex -> !theatre.isMined(hex) && !theatre.isWatchedBy(Side.BRITISH, hex);
    List<Hex> sea = where(theatre.chart().hexes(), open);
    return whenIdle(
        (flag, dice) -> {
          Hex target = dice.pick("coast", theatre.coast());
          ToIntFunction<Hex> via =
              h -> Geography.fromBase(theatre, h) + theatre.distance(Side.GERMAN, h, target);
          List<Hex> near = where(sea, h -> via.applyAsInt(h) <= via.applyAsInt(target) + DETOUR);
          List<Hex> turns = near.isEmpty() ? List.of(target) : near;
          dice.because("rover", () -> "Dice choose the coast, and where to turn on each way.");
          return List.of(dice.pick("turn", turns), target, dice.pick("turn", turns), flag.base());
        });
  }

  /** Gives all the ships a course, if the plan has one, whenever their flagship has none. */
  private static Doctrine<Plot, Orders> whenIdle(Doctrine<Unit, List<Hex>> plan) {
    return (plot, dice) -> {
      List<Unit> ships = plot.ready(Craft.SHIPS);
      boolean idle = !ships.isEmpty() && ships.get(0).course().isEmpty();
      List<Hex> course = idle ? plan.decide(ships.get(0), dice) : List.of();
      return course.isEmpty() ? Orders.CARRY_ON : Orders.CARRY_ON.and(ships, course);
    };
  }
}
