package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.doctrine.Planner;
import dev.seafog.ai.doctrine.Priorities;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Approach;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.Routes;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * The German doctrine that thinks. Dice choose its coast, hour and route. It screens itself with
 * Zeppelins, steers round what they find, and runs along the coast until danger is close.
 */
final class Raider implements Planner<Plot, Raider.Scheme, Orders> {
  /**
   * Dice choose among so many hours, so many of the nearest coast hexes, and gaps this far round.
   */
  private static final int HOURS = 6;

  private static final int TARGETS = 10;
  private static final int DETOUR = 1;

  /** It leaves the coast when capital ships may be this near. */
  private static final int TOO_NEAR = 1;

  /** It changes its plan for capital ships this near. */
  private static final int ALARMING = 8;

  /** So many hours from the coast, its Zeppelins spread out all round it. */
  private static final int CLOSE_IN = 2;

  /** The hours added to a way that runs past them. */
  private static final int BLOCKED = 100;

  /**
   * What the raider remembers.
   *
   * @param hour the turn on which it begins to raise steam
   * @param marks the hexes that it steers for on the way out; the last is on the coast
   * @param shown the turns that it has spent off the coast
   * @param wayHome where it means to re-enter the minefields, once it has turned for home
   */
  record Scheme(int hour, List<Hex> marks, int shown, Optional<Hex> wayHome, Alarms alarms) {
    static final Scheme NONE = new Scheme(0, List.of(), 0, Optional.empty(), Alarms.NONE);

    Hex target() {
      return marks.get(marks.size() - 1);
    }

    boolean isLingering() {
      return shown > 0 && wayHome.isEmpty();
    }
  }

  private final Theatre theatre;
  private final List<Hex> edge;
  private final List<Hex> targets;

  Raider(Theatre theatre) {
    this.theatre = theatre;
    this.edge = Bearings.edge(theatre);
    this.targets = Bearings.nearestCoast(theatre, TARGETS);
  }

  @Override
  public Plan<Scheme, Orders> decide(Plot plot, Scheme memory, Dice dice) {
    List<Unit> ships = plot.ready(Craft.SHIPS);
    if (ships.isEmpty()) {
      return new Plan<>(memory, Orders.CARRY_ON);
    }
    Unit flag = ships.get(0);
    Scheme scheme = review(memory.marks().isEmpty() ? draw(dice) : memory, flag, plot, dice);
    Courses courses = new Courses(plot);
    if (plot.turn() >= scheme.hour()) {
      if (flag.steam().isUp()) {
        courses.steerShips(List.of(nextHex(scheme, flag, plot, dice)));
      } else {
        ships.forEach(courses::raiseSteam);
      }
      screen(scheme, flag, plot, courses, dice);
    }
    return new Plan<>(scheme, courses.orders());
  }

  private Scheme draw(Dice dice) {
    int hour = dice.roll("hour", HOURS);
    Hex target = dice.pick("coast", targets);
    Hex gap = chooseGap(target, dice);
    dice.because(
        "raider",
        () ->
            "Dice choose to raise steam in hour %d, and to raid %s by way of %s."
                .formatted(hour, target, gap));
    return new Scheme(hour, List.of(gap, target), 0, Optional.empty(), Alarms.NONE);
  }

  private Hex chooseGap(Hex from, Dice dice) {
    int nearest = edge.stream().mapToInt(gap -> hours(gap, from)).min().orElseThrow();
    return dice.pick("gap", edge.stream().filter(g -> hours(g, from) <= nearest + DETOUR).toList());
  }

  private int hours(Hex from, Hex to) {
    return theatre.distance(Side.GERMAN, from, to);
  }

  /** Brings the scheme up to date, and decides whether it is time to go home. */
  private Scheme review(Scheme scheme, Unit flag, Plot plot, Dice dice) {
    Hex here = flag.hex();
    Alarms alarms = scheme.alarms().after(plot);
    boolean passed =
        hours(here, scheme.marks().get(0)) <= 1 || (flag.isOut() && !theatre.isMined(here));
    int shown = scheme.shown() + (theatre.isCoast(here) ? 1 : 0);
    Optional<Hex> wayHome = scheme.wayHome();
    if (wayHome.isEmpty() && flag.isOut()) {
      Optional<Hex> threat =
          alarms.threat(theatre.chart(), here, TOO_NEAR).filter(hex -> shown > 0);
      int hoursLeft = Math.min(flag.hoursLeft(), theatre.hours().game() - plot.turn() + 1);
      if (threat.isPresent() || hoursLeft <= hours(here, flag.base())) {
        dice.because(
            "raider",
            () ->
                threat.map(hex -> "Heavy ships may be in " + hex).orElse("Time is short")
                    + ", so turn for home.");
        wayHome = Optional.of(chooseGap(here, dice));
      }
    }
    List<Hex> marks = passed ? List.of(scheme.target()) : scheme.marks();
    return new Scheme(scheme.hour(), marks, shown, wayHome, alarms);
  }

  private Hex nextHex(Scheme scheme, Unit flag, Plot plot, Dice dice) {
    Hex here = flag.hex();
    if (scheme.wayHome().isPresent() && (theatre.isMined(here) || edge.contains(here))) {
      return flag.base();
    }
    List<Hex> moves = new ArrayList<>(theatre.chart().bySea().neighbours(here));
    moves.add(here);
    moves.remove(flag.base());
    ToDoubleFunction<Hex> danger = hex -> scheme.alarms().danger(plot, hex);
    Priorities<Hex> priorities = Priorities.under("raider", Hex::name);
    if (scheme.isLingering()) {
      priorities = priorities.prefer("off the coast", theatre::isCoast).least("the safest", danger);
    } else {
      // Once it is alarmed, any part of the coast will do, and any way home.
      boolean alarmed = scheme.alarms().threat(theatre.chart(), here, ALARMING).isPresent();
      List<Hex> goals =
          scheme.wayHome().isPresent()
              ? List.of(alarmed ? flag.base() : scheme.wayHome().get())
              : alarmed ? theatre.coast() : scheme.marks().subList(0, 1);
      Routes sea = alarmed ? scheme.alarms().waysRound(theatre) : theatre.chart().bySea();
      Approach way = sea.toward(goals);
      ToIntFunction<Hex> hours =
          hex -> way.distance(hex).orElse(BLOCKED + hours(hex, goals.get(0)));
      priorities =
          priorities.least(
              alarmed ? "the best way round the enemy" : "the way to " + goals.get(0),
              hex -> hours.applyAsInt(hex) + danger.applyAsDouble(hex));
    }
    return priorities.choose(moves, dice).orElse(here);
  }

  private void screen(Scheme scheme, Unit flag, Plot plot, Courses courses, Dice dice) {
    Hex mark = scheme.marks().get(0);
    int toCoast =
        scheme.shown() > 0
            ? -scheme.shown()
            : flag.steam().hoursToGo() + hours(flag.hex(), mark) + hours(mark, scheme.target());
    Optional<Hex> bound =
        scheme.wayHome().isPresent()
            ? Optional.of(flag.base())
            : Optional.of(scheme.target()).filter(target -> toCoast > CLOSE_IN);
    Lookout.fly(plot, courses, scheme.target(), toCoast, bound, dice);
  }
}
