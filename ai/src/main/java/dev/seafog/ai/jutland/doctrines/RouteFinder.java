package dev.seafog.ai.jutland.doctrines;

import static dev.seafog.core.Immutables.minus;
import static dev.seafog.core.Immutables.plus;

import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.state.Threats;
import dev.seafog.core.chart.Approach;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Finds the raider's next hex, weighing each hour of sailing against the dangers that it knows. */
record RouteFinder(Plot plot, Theatre theatre, Unit flag, Threats threats) {
  /** The hours that a raid keeps in hand for steering round the enemy. */
  static final int SPARE = 3;

  /** How many hours ahead it looks. */
  private static final int HORIZON = 10;

  /** How much of a danger it heeds on the way out, when every hour helps the enemy to gather. */
  private static final double BOLDNESS = 0.35;

  /** The hours of detour that it is worth to stay out of sight of the shore. */
  private static final int SEEN = 2;

  /** A way from the ships, with its cost so far and the least that it can cost in all. */
  private record Way(Hex first, Hex last, int hours, double cost, double least) {}

  private static final Comparator<Way> CHEAPEST =
      Comparator.comparingDouble(Way::least).thenComparingInt(way -> -way.hours());

  /** Returns the hours that would be left over on sailing home by way of a hex. */
  int spareHours(Hex via) {
    return Math.min(flag.hoursLeft(), theatre.hours().game() - plot.turn() + 1)
        - theatre.distance(Side.GERMAN, flag.hex(), via)
        - Geography.fromBase(theatre, via);
  }

  /** Returns the ships' hex and those next to it, but for the port, which would end the raid. */
  List<Hex> moves() {
    return minus(plus(theatre.chart().bySea().neighbours(flag.hex()), flag.hex()), flag.base());
  }

  double danger(Hex hex) {
    return threats.danger(hex, plot);
  }

  Hex outward(Approach goal, Dice dice) {
    Object place = goal.targets().size() > 1 ? "the nearest coast" : goal.targets().get(0);
    dice.because("raider", () -> "Make for " + place + avoiding());
    return firstStep(goal, BOLDNESS, dice);
  }

  Hex homeward(Hex via, Dice dice) {
    if (theatre.isMined(flag.hex())) {
      return flag.base();
    }
    dice.because(
        "raider",
        () -> "Make for home" + (via.equals(flag.base()) ? "" : " by way of " + via) + avoiding());
    return firstStep(theatre.chart().bySea().toward(via), 1, dice);
  }

  private String avoiding() {
    Optional<Hex> near = threats.near(flag.hex(), 4, theatre.chart());
    return near.map(hex -> ", keeping clear of the ships found in " + hex + ".").orElse(".");
  }

  /** Searches by A*. Dice choose among first steps that are as good as each other. */
  private Hex firstStep(Approach goal, double caution, Dice dice) {
    Queue<Way> open = new PriorityQueue<>(CHEAPEST);
    Set<Hex> reached = new HashSet<>();
    int shuffle = dice.lookAhead().roll(6);
    open.add(new Way(flag.hex(), flag.hex(), 0, 0, 0));
    while (!open.isEmpty()) {
      Way way = open.remove();
      if (goal.arrived(way.last()) || way.hours() == HORIZON) {
        return way.first();
      }
      List<Hex> onward =
          reached.add(way.last()) ? theatre.chart().bySea().neighbours(way.last()) : List.of();
      for (int i = 0; i < onward.size(); i++) {
        Hex next = onward.get((i + shuffle) % onward.size());
        boolean passing = !goal.arrived(next);
        if (!reached.contains(next) && !(passing && next.equals(flag.base()))) {
          int seen = passing && theatre.isCoast(next) ? SEEN : 0;
          double cost = way.cost() + 1 + caution * danger(next) + seen;
          double least = cost + goal.distance(next).orElse(Theatre.NO_WAY);
          open.add(
              new Way(way.hours() == 0 ? next : way.first(), next, way.hours() + 1, cost, least));
        }
      }
    }
    return flag.hex();
  }
}
