package dev.seafog.ai.jutland.doctrines;

import static dev.seafog.core.Immutables.where;

import com.google.common.base.Suppliers;
import dev.seafog.ai.doctrine.Mix;
import dev.seafog.ai.doctrine.Planner;
import dev.seafog.ai.doctrine.Priorities;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.Victory;
import dev.seafog.ai.jutland.doctrines.Mixes.RaidPlan;
import dev.seafog.ai.jutland.state.RaiderMemory;
import dev.seafog.ai.jutland.state.Threats;
import dev.seafog.core.chart.Approach;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The raider in hidden search, which plays for a decisive victory (J4). Dice choose its plan from a
 * mix. It keeps its ships together, steers round what its Zeppelins find, and waits offshore for
 * thick weather (Q11). It leaves the coast with five times the British points, or when it must.
 */
final class HiddenRaider implements Planner<Plot, RaiderMemory, Orders> {
  /** Dice choose among so many hours to raise steam in, and gaps up to so many hours further. */
  private static final int HOURS = 2;

  private static final int DETOUR = 2;

  /** It gives up a hex when capital ships may be this near to it. */
  private static final int TOO_NEAR = 2;

  /** It waits for the weather this far from the coast, while it has so many hours to spare. */
  private static final int OFFING = 2;

  private static final int PATIENCE = 1;

  private final Theatre theatre;
  private final Mix<RaidPlan> plans;
  private final List<Hex> edge;
  private final List<List<Hex>> stretches;
  private final Approach coast;

  /** The lanes of the open sea, for each number of hours from the German base. */
  private final List<Supplier<List<List<Hex>>>> lanes = new ArrayList<>();

  HiddenRaider(Theatre theatre, Mix<RaidPlan> plans) {
    this.theatre = theatre;
    this.plans = plans;
    this.edge = Geography.edge(theatre);
    this.stretches = Geography.stretches(Geography.coast(theatre), RaidPlan.STRETCHES);
    this.coast = theatre.chart().bySea().toward(theatre.coast());
    IntStream.rangeClosed(0, theatre.hours().germanEndurance())
        .forEach(hours -> lanes.add(Suppliers.memoize(() -> lanesAt(hours))));
  }

  private List<List<Hex>> lanesAt(int hours) {
    return Geography.stretches(Geography.arc(theatre, hours), RaidPlan.LANES);
  }

  @Override
  public Plan<RaiderMemory, Orders> decide(Plot plot, RaiderMemory memory, Dice dice) {
    List<Unit> ships = plot.ready(Craft.SHIPS);
    if (ships.isEmpty()) {
      return new Plan<>(memory, Orders.CARRY_ON);
    }
    Unit flag = ships.get(0);
    RaiderMemory scheme = memory.marks().isEmpty() ? plan(dice) : memory;
    Courses courses = new Courses(plot);
    if (plot.turn() >= scheme.hour() && !flag.steam().isUp()) {
      ships.forEach(courses::raiseSteam);
    } else if (plot.turn() >= scheme.hour()) {
      Threats threats = scheme.threats().after(plot);
      RouteFinder pilot = new RouteFinder(plot, theatre, flag, threats);
      scheme = review(scheme.withThreats(threats), flag, pilot, plot, dice);
      courses.steerShips(List.of(nextHex(scheme, flag.hex(), pilot, plot, dice)));
      Hex bound = scheme.wayHome().orElse(scheme.shown() > 0 ? flag.base() : scheme.marks().get(0));
      ZeppelinScreen.fly(plot, flag.hex(), bound, courses, dice);
    }
    return new Plan<>(scheme, courses.orders());
  }

  private RaiderMemory plan(Dice dice) {
    RaidPlan plan = plans.choose(dice);
    int hour = dice.roll("hour", HOURS);
    Hex target = dice.pick("coast", Geography.along(stretches, plan.stretch() - 1));
    int nearest = edge.stream().mapToInt(gap -> hours(gap, target)).min().orElseThrow();
    Hex gap = dice.pick("gap", where(edge, g -> hours(g, target) <= nearest + DETOUR));
    String reason = "Dice choose to raise steam in hour %s, and to raid %s by way of %s.";
    dice.because("raider", () -> reason.formatted(hour, target, gap));
    return new RaiderMemory(
        hour, List.of(gap, target), plan.stay(), 0, plan.lane(), Optional.empty(), Threats.NONE);
  }

  /** Drops a mark that is passed or barred, and decides whether it is time to go home. */
  private RaiderMemory review(
      RaiderMemory before, Unit flag, RouteFinder pilot, Plot plot, Dice dice) {
    Hex here = flag.hex();
    if (before.wayHome().isPresent()) {
      boolean done = isDoneWith(before.wayHome().get(), flag.base(), here, before, pilot);
      return done ? before.withWayHome(Optional.of(flag.base())) : before;
    } else if (!theatre.isCoast(here)) {
      boolean done = isDoneWith(before.marks().get(0), before.target(), here, before, pilot);
      RaiderMemory scheme = done ? before.withMarks(List.of(before.target())) : before;
      return scheme.shown() > 0 && pilot.spareHours(here) <= RouteFinder.SPARE
          ? scheme.withWayHome(Optional.of(flag.base()))
          : scheme;
    }
    RaiderMemory scheme = before.withMarks(List.of(here)).withShown(before.shown() + 1);
    Optional<String> reason = reasonToLeave(scheme, here, pilot, plot);
    reason.ifPresent(why -> dice.because("raider", () -> why + ", so turn for home."));
    return scheme.withWayHome(reason.map(why -> wayHome(scheme.lane(), here, pilot, dice)));
  }

  private boolean isDoneWith(Hex mark, Hex goal, Hex here, RaiderMemory scheme, RouteFinder pilot) {
    return here.equals(mark)
        || hours(here, goal) < hours(mark, goal)
        || pilot.spareHours(mark) < 0
        || threatNear(mark, scheme).isPresent();
  }

  private Optional<String> reasonToLeave(
      RaiderMemory scheme, Hex here, RouteFinder pilot, Plot plot) {
    if (pilot.spareHours(here) <= RouteFinder.SPARE) {
      return Optional.of("Time is short");
    } else if (plot.score().victory() != Victory.GERMAN_DECISIVE) {
      return Optional.empty();
    } else if (scheme.shown() >= scheme.stay() || theatre.invitesAttack(here, plot.weather())) {
      return Optional.of("The lead is decisive");
    }
    return threatNear(here, scheme).map(hex -> "Heavy ships may be in " + hex);
  }

  private Optional<Hex> threatNear(Hex hex, RaiderMemory scheme) {
    return scheme.threats().near(hex, TOO_NEAR, theatre.chart());
  }

  /** Rolls for a hex half-way to the minefields: in the plan's lane, or as near as time allows. */
  private Hex wayHome(int lane, Hex here, RouteFinder pilot, Dice dice) {
    int halfWay =
        (Geography.fromBase(theatre, here) + Geography.fromBase(theatre, edge.get(0))) / 2;
    List<List<Hex>> all = Geography.along(lanes, halfWay).get();
    return IntStream.range(0, all.size())
        .boxed()
        .sorted(Comparator.comparingInt(i -> Math.abs(i + 1 - lane)))
        .map(i -> all.get(i).stream().filter(hex -> pilot.spareHours(hex) >= 0).toList())
        .filter(turns -> !turns.isEmpty())
        .findFirst()
        .map(turns -> dice.pick("way home", turns))
        .orElse(theatre.germanBase());
  }

  private Hex nextHex(RaiderMemory scheme, Hex here, RouteFinder pilot, Plot plot, Dice dice) {
    int spare = pilot.spareHours(scheme.target());
    boolean submarines = theatre.invitesAttack(scheme.target(), plot.weather());
    Priorities<Hex> best = Priorities.under("raider", Hex::name);
    if (scheme.wayHome().isPresent()) {
      return pilot.homeward(scheme.wayHome().get(), dice);
    } else if (submarines && toCoast(here) <= OFFING && spare > PATIENCE) {
      best =
          best.prefer(
              "clear of the submarines until the weather thickens", h -> !theatre.isCoast(h));
      best = best.least("the safest that is close in", hex -> 2 * pilot.danger(hex) + toCoast(hex));
    } else if (scheme.shown() > 0 && toCoast(here) <= 1) {
      best =
          best.prefer("off the coast, to score", theatre::isCoast)
              .least("the safest", pilot::danger);
    } else {
      Hex mark = scheme.marks().get(0);
      boolean barred = spare < 0 || threatNear(mark, scheme).isPresent();
      return pilot.outward(barred ? coast : theatre.chart().bySea().toward(mark), dice);
    }
    return best.choose(pilot.moves(), dice).orElse(here);
  }

  private int toCoast(Hex hex) {
    return coast.distance(hex).orElse(Theatre.NO_WAY);
  }

  private int hours(Hex from, Hex to) {
    return theatre.distance(Side.GERMAN, from, to);
  }
}
