package dev.seafog.ai.sevenseas;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.ai.sevenseas.OrderOfBattle.Airbase;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.Collections;
import java.util.List;

/** Our quick rules for guns, landings, ground combat and submarines (Q5-Q8). */
final class Battles {
  private static final int UNITS_LANDED_A_TURN = 2;

  private final Theatre theatre;
  private final SevenSeasTables tables;
  private final Step step;

  Battles(Theatre theatre, Step step) {
    this.theatre = theatre;
    this.tables = theatre.scenario.tables();
    this.step = step;
  }

  /** Every gun on both sides fires once, at the same time. */
  void atSea(Force axis) {
    List<Force> allies = theatre.alliesIn(axis.hex());
    Damage toAxis = salvo(allies, List.of(axis));
    Damage toAllies = salvo(List.of(axis), allies);
    toAxis.apply(step);
    toAllies.apply(step);
  }

  private Damage salvo(List<Force> firing, List<Force> targets) {
    int guns = firing.stream().mapToInt(Force::guns).sum();
    Damage damage =
        new Damage(theatre, targets).screen(step.dice().count(guns, tables.gunnery()::roll));
    List<String> names = Lists.transform(firing, Force::name);
    step.report(
        "Q5",
        new Payload.Met(firing.get(0).hex().name(), names),
        () ->
            "With %s, %s score%s %s."
                .formatted(
                    Words.count(guns, "gun"),
                    Words.and(names),
                    names.size() == 1 ? "s" : "",
                    damage.describe()));
    return damage;
  }

  void bombard(Force fleet, Target target) {
    if (target == Target.AIRBASE || target == Target.GROUND_UNITS) {
      shellGarrison(fleet, theatre.baseIn(fleet.hex()).orElseThrow());
    } else if (!theatre.isDestroyed(target)) {
      shellWorks(fleet, target);
    }
  }

  private int shells(Force fleet) {
    return step.dice().count(fleet.guns(), tables.bombardment()::roll);
  }

  private void shellGarrison(Force fleet, Base base) {
    if (base.garrison() > 0) {
      int lost = Math.min(base.garrison(), shells(fleet));
      theatre.put(base.with(base.garrison() - lost, base.invaders()));
      step.report(
          "Q6",
          () ->
              "%s loses %s, and has %d left."
                  .formatted(
                      base.place(), Words.count(lost, "ground unit"), base.garrison() - lost));
    } else {
      step.report("Q6", () -> "No Allied ground unit is left at " + base.place() + ".");
    }
  }

  private void shellWorks(Force fleet, Target target) {
    int hits = shells(fleet);
    int total = theatre.damage.getOrDefault(target, 0) + hits;
    theatre.damage =
        ImmutableMap.<Target, Integer>builder()
            .putAll(theatre.damage)
            .put(target, total)
            .buildKeepingLast();
    OrderOfBattle.Works works = theatre.works(target);
    step.report(
        "Q6",
        () ->
            "It scores %s on %s, making %d of the %d needed."
                .formatted(Damage.hits(hits), target, Math.min(total, works.hits()), works.hits()));
    if (theatre.isDestroyed(target)) {
      theatre.score(
          SevenSeas.AXIS,
          works.points(),
          step,
          () ->
              Words.capital(target + (target == Target.REFINERY ? " is" : " are") + " destroyed"));
    }
  }

  void land(Force fleet, List<String> from) {
    List<String> landed = from.subList(0, Math.min(from.size(), UNITS_LANDED_A_TURN));
    theatre.put(
        fleet.with(
            Lists.transform(
                fleet.ships(),
                ship -> ship.unloading(Collections.frequency(landed, ship.name())))));
    Base base = theatre.baseIn(fleet.hex()).orElseThrow();
    theatre.put(base.with(base.garrison(), base.invaders() + landed.size()));
    step.report(
        "Q7",
        () ->
            "%s put%s %s ashore."
                .formatted(
                    Words.and(ImmutableSet.copyOf(landed)),
                    ImmutableSet.copyOf(landed).size() == 1 ? "s" : "",
                    Words.count(landed.size(), "ground unit")));
  }

  /** Every unit on both sides rolls once, at the same time. */
  void ashore(Base before) {
    Base base = before;
    if (before.garrison() > 0) {
      int defendersLost = step.dice().count(before.invaders(), tables.assault()::roll);
      int attackersLost = step.dice().count(before.garrison(), tables.defence()::roll);
      Base after =
          before.with(before.garrison() - defendersLost, before.invaders() - attackersLost);
      step.report(
          "Q7",
          () ->
              "That leaves %s against %d Allied at %s."
                  .formatted(
                      Words.count(after.invaders(), "Axis unit"), after.garrison(), after.place()));
      base = after;
    }
    theatre.put(base);
    if (base.garrison() == 0 && base.invaders() > 0) {
      capture(base);
    }
  }

  private void capture(Base base) {
    Airbase airbase =
        theatre.scenario.airbases().stream()
            .filter(each -> each.name().equals(base.place()))
            .findFirst()
            .orElseThrow();
    theatre.put(base.capturedWith(airbase.axisPlanes()));
    theatre.score(
        SevenSeas.AXIS,
        airbase.points(),
        step,
        () -> base.place() + " falls, and is now an Axis airbase");
  }

  /** A submarine takes one shot at a task force that is out of port. */
  void submarine() {
    List<Hex> ports = Places.ports(theatre.chart);
    List<Force> atSea = theatre.forces(force -> !force.isAxis() && !ports.contains(force.hex()));
    if (atSea.isEmpty()) {
      step.report("Q8", () -> "The Axis submarines find nothing at sea.");
      return;
    }
    // How many forces are at sea is the Allies' secret, and the size of the die would tell it.
    Force found = step.secretDice(SevenSeas.ALLIED).pick("force", atSea);
    step.reportTo(SevenSeas.ALLIED, "Q8", () -> "A submarine finds " + found.name() + ".");
    boolean hit = tables.submarineShot().roll(step.dice());
    Damage damage = new Damage(theatre, List.of(found)).aimed(hit ? 1 : 0, vessel -> true);
    step.report("Q8", () -> "An Axis submarine scores " + damage.describe() + ".");
    damage.apply(step);
  }
}
