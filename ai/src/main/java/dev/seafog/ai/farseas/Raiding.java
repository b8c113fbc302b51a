package dev.seafog.ai.farseas;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.tables.farseas.Action;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Our quick rules for captures (Q4), raids (Q5) and the run for home (Q6). */
final class Raiding {
  /** How much of an area's traffic a capture sends into port. One comes out again each turn. */
  private static final int ALARM = 2;

  private final World world;
  private final Fighting fighting;

  Raiding(World world, Fighting fighting) {
    this.world = world;
    this.fighting = fighting;
  }

  Seas carryOut(Seas start, Raider raider, Action action, Step step) {
    if (action == Action.HIDE
        || (action == Action.RAID && world.stations(start, raider.area()).isEmpty())) {
      step.report(
          "Q4",
          () ->
              raider.name()
                  + (action == Action.HIDE ? " lies low." : " finds no station left to raid."));
      return start;
    }
    Seas s = start;
    List<String> guards = world.guards(start, raider.area(), action);
    if (!guards.isEmpty()) {
      s = fighting.battle(start, raider.area(), raider.ships(), guards, false, step);
      if (Collections.disjoint(s.sunk(), guards)) {
        return s;
      }
    }
    return action == Action.RAID ? raid(s, raider, step) : capture(s, raider, step);
  }

  private Seas capture(Seas s, Raider raider, Step step) {
    Area area = world.chart.area(raider.area());
    int taken =
        step.dice()
            .about(raider.name(), world.tables.prizes().modified(world.trade(s, area.number())));
    if (taken == 0) {
      step.report("Q4", () -> raider.name() + " finds no merchants in " + area + ".");
      return s;
    }
    step.report(
        "Q4",
        new Payload.Scored(Rules.GERMAN, taken),
        () -> raider.name() + " captures " + Words.count(taken, "merchant") + " in " + area + ".");
    Map<Integer, Integer> alarm = new TreeMap<>(s.alarm());
    alarm.put(
        area.number(), Math.min(area.traffic(), alarm.getOrDefault(area.number(), 0) + ALARM));
    return s.edit(
        d -> {
          d.alarm = ImmutableMap.copyOf(alarm);
          d.merchants += taken;
          d.germanPoints += taken;
        });
  }

  /** Returns the alarms as they stand a turn later. */
  static Map<Integer, Integer> calmer(Map<Integer, Integer> alarm) {
    return ImmutableMap.copyOf(
        Maps.transformValues(Maps.filterValues(alarm, n -> n > 1), n -> n - 1));
  }

  private Seas raid(Seas s, Raider raider, Step step) {
    String station = world.stations(s, raider.area()).get(0);
    int points = step.dice().about(raider.name(), world.tables.raid());
    if (points == 0) {
      step.report("Q5", () -> raider.name() + " raids " + station + " and is driven off.");
      return s;
    }
    step.report(
        "Q5",
        new Payload.Scored(Rules.GERMAN, points),
        () ->
            "%s wrecks the station at %s, for %s."
                .formatted(raider.name(), station, Words.count(points, "point")));
    return s.edit(
        d -> {
          d.wrecked = Seas.joined(d.wrecked, List.of(station));
          d.germanPoints += points;
        });
  }

  Seas tryForHome(Seas s, Raider raider, Step step) {
    return switch (step.dice().about(raider.name(), world.tables.homecoming())) {
      case SUNK -> {
        step.report("Q6", () -> "The blockade catches " + raider.name() + ".");
        yield fighting.sink(s, Side.GERMAN, raider.ships(), step);
      }
      case TURNED_BACK -> {
        step.report("Q6", () -> raider.name() + " sights the blockade and turns back.");
        yield s;
      }
      case HOME -> {
        int points = fighting.worth(Side.GERMAN, raider.ships());
        step.report(
            "Q6",
            new Payload.Scored(Rules.GERMAN, points),
            () -> raider.name() + " reaches Germany, for " + points + " points.");
        yield s.edit(
            d -> {
              d.raiders = Raider.without(d.raiders, raider.ships());
              d.home = Seas.joined(d.home, raider.ships());
              d.germanPoints += points;
            });
      }
    };
  }
}
