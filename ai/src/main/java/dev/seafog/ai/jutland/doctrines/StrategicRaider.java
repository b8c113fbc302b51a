package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.doctrine.Priorities;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.Victory;
import dev.seafog.ai.jutland.state.Threats;
import dev.seafog.core.chart.Approach;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The raider in strategic movement, where it sees the enemy. The whole fleet makes for the nearest
 * coast at once, and leaves in the last hour in which it can win the race to the minefields. If it
 * is cut off, it runs along the coast to score as much as it can before the battle.
 */
final class StrategicRaider implements Doctrine<Plot, Orders> {
  /** A force is caught by an enemy that is next to it, so it needs to be this far ahead. */
  private static final int CLEAR = 2;

  private final Theatre theatre;
  private final List<Hex> edge;
  private final Approach coast;

  StrategicRaider(Theatre theatre) {
    this.theatre = theatre;
    this.edge = Geography.edge(theatre);
    this.coast = theatre.chart().bySea().toward(theatre.coast());
  }

  @Override
  public Orders decide(Plot plot, Dice dice) {
    Courses courses = new Courses(plot);
    List<Unit> ships = plot.ready(Craft.SHIPS);
    if (!ships.isEmpty() && ships.get(0).steam().isUp()) {
      courses.steerShips(List.of(nextHex(ships.get(0), plot, dice)));
    } else {
      ships.forEach(courses::raiseSteam);
    }
    return courses.orders();
  }

  private Hex nextHex(Unit flag, Plot plot, Dice dice) {
    Hex here = flag.hex();
    RouteFinder pilot = new RouteFinder(plot, theatre, flag, Threats.NONE.after(plot));
    boolean onCoast = theatre.isCoast(here);
    boolean decisive = plot.score().victory() == Victory.GERMAN_DECISIVE;
    int lead = lead(here, plot);
    Priorities<Hex> best = Priorities.under("raider", Hex::name);
    if (decisive && lead >= 0 && (lead <= 1 || !onCoast)) {
      if (theatre.isMined(here) || edge.contains(here)) {
        return flag.base();
      }
      best = best.prefer("ahead of the enemy", hex -> lead(hex, plot) > 0);
      best =
          best.least("the nearest home, with a decisive lead", h -> Geography.fromBase(theatre, h));
    } else if (pilot.spareHours(here) <= RouteFinder.SPARE || (decisive && !onCoast)) {
      return pilot.homeward(flag.base(), dice);
    } else if (!onCoast) {
      return pilot.outward(coast, dice);
    } else {
      best = best.prefer("off the coast, to score", theatre::isCoast);
      best =
          lead >= 0
              ? best.most("the best start for home", hex -> lead(hex, plot))
              : best.most("the furthest from the enemy", hex -> enemyHours(hex, plot));
    }
    return best.choose(pilot.moves(), dice).orElse(here);
  }

  /** Returns the hours in hand in a race from a hex to the minefields; below 0 it is cut off. */
  private int lead(Hex from, Plot plot) {
    ToIntFunction<Hex> inHand =
        gap -> enemyHours(gap, plot) - theatre.distance(Side.GERMAN, from, gap);
    return edge.stream().mapToInt(inHand).max().orElseThrow() - CLEAR;
  }

  /** Returns the hours in which the nearest British capital ships at sea could reach a hex. */
  private int enemyHours(Hex hex, Plot plot) {
    int hours = Theatre.NO_WAY;
    for (Sighting enemy : plot.sightings()) {
      if (enemy.isThreat() && enemy.turn() == plot.turn() - 1) {
        hours = Math.min(hours, theatre.distance(Side.BRITISH, enemy.hex(), hex));
      }
    }
    return hours;
  }
}
