package dev.seafog.ai.jutland;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The fighting that contact leads to on the chart: submarines (Q5) and battles (Q6, Q9). */
final class Actions {
  private final JutlandScenario scenario;
  private final QuickBattle rules;

  Actions(JutlandScenario scenario) {
    this.scenario = scenario;
    this.rules = new QuickBattle(scenario);
  }

  /** Q5: a submarine attacks, once in the game, the first capital ships at sea that it meets. */
  void submarinesAttack(Sortie.Draft next, Step step) {
    for (Unit boat : next.units(Side.GERMAN)) {
      if (boat.craft() != Craft.SUBMARINE) {
        continue;
      }
      for (Unit prey : next.units(Side.BRITISH)) {
        if (prey.capital()
            && prey.isOut()
            && Search.touch(boat, prey)
            && !next.raids.spent().contains(boat.label())) {
          next.raids = next.raids.spending(boat.label());
          torpedo(prey, next, step);
        }
      }
    }
  }

  private void torpedo(Unit prey, Sortie.Draft next, Step step) {
    Force force = scenario.force(Side.BRITISH, prey.label());
    int damage = scenario.tables().torpedo().roll(step.dice());
    if (damage == 0) {
      step.report("Q5", () -> "A submarine attacks " + force.name() + " and misses.");
      return;
    }
    Ship target = step.dice().pick("target", capitalShips(force, next.ledger));
    next.ledger =
        next.ledger.hit(
            Side.BRITISH, target, damage, scenario.tables(), step, "Q5", "A submarine torpedoes");
    countLosses(Side.BRITISH, prey.label(), next);
  }

  private static List<Ship> capitalShips(Force force, Ledger ledger) {
    return force.ships().stream().filter(s -> s.type().isCapital() && ledger.isAfloat(s)).toList();
  }

  /** Q6: opens a battle in a hex where both sides have capital ships that have not yet fought. */
  void openBattle(Sortie.Draft next, Step step) {
    for (Unit german : next.units(Side.GERMAN)) {
      if (german.capital() && isFresh(german, next)) {
        for (Unit british : next.units(Side.BRITISH)) {
          if (british.capital() && isFresh(british, next) && Search.touch(british, german)) {
            open(
                british.track().contains(german.hex()) ? german.hex() : german.track().get(0),
                next,
                step);
            return;
          }
        }
      }
    }
  }

  private static boolean isFresh(Unit unit, Sortie.Draft next) {
    return unit.canFight() && !next.fought.contains(unit.label());
  }

  private void open(Hex hex, Sortie.Draft next, Step step) {
    Set<String> ships = new LinkedHashSet<>();
    List<String> labels = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (Side side : Side.values()) {
      List<String> names = new ArrayList<>();
      for (Unit unit : next.units(side)) {
        if (isFresh(unit, next) && unit.track().contains(hex)) {
          Force force = scenario.force(side, unit.label());
          force.ships().forEach(ship -> ships.add(ship.name()));
          labels.add(unit.label());
          names.add(force.name());
          next.raids = side == Side.GERMAN ? next.raids.meeting(unit.label()) : next.raids;
        }
      }
      lines.add(Words.and(names));
    }
    step.report(
        "Q6",
        new Payload.Met(hex.name(), labels),
        () -> "Battle is joined in " + hex + ": " + String.join(" against ", lines) + ".");
    next.fought = ImmutableList.copyOf(Iterables.concat(next.fought, labels));
    next.battle = Optional.of(rules.open(ships, next.weather, next.ledger, step));
  }

  /** Fights a round. Q9: when the battle ends, a side that was breaking off runs for home. */
  void fightRound(Battle before, Sortie.Draft next, Step step) {
    Battle battle = rules.round(before, step);
    next.ledger = battle.ledger();
    next.battle = battle.over() ? Optional.empty() : Optional.of(battle);
    if (!battle.over()) {
      return;
    }
    for (Side side : Side.values()) {
      for (Force force : scenario.forces(side)) {
        if (force.ships().stream().map(Ship::name).anyMatch(battle.ships()::contains)) {
          countLosses(side, force.label(), next);
          if (battle.stance(side) == Stance.BREAK_OFF) {
            sendHome(side, force, next, step);
          }
          noteForEnemy(side, force.label(), next);
        }
      }
      next.alert(side);
    }
  }

  private void countLosses(Side side, String label, Sortie.Draft next) {
    Unit unit = unit(side, label, next);
    Force force = scenario.force(side, unit.label());
    Unit left = capitalShips(force, next.ledger).isEmpty() ? unit.withoutCapitalShips() : unit;
    boolean afloat = force.ships().stream().anyMatch(next.ledger::isAfloat);
    replace(side, afloat ? left : left.ending(Unit.Status.SUNK), next);
  }

  private static void sendHome(Side side, Force force, Sortie.Draft next, Step step) {
    Unit unit = unit(side, force.label(), next);
    if (unit.isOut()) {
      step.report("Q9", () -> force.name() + " is beaten, and runs for home.");
      replace(side, unit.ending(Unit.Status.BEATEN), next);
    }
  }

  /** The enemy has seen what the battle left of a force. */
  private static void noteForEnemy(Side side, String label, Sortie.Draft next) {
    Unit unit = unit(side, label, next);
    Navy enemy = next.navy(side.enemy());
    Sighting sighting = Sighting.of(unit, next.turn);
    next.set(side.enemy(), unit.isOut() ? enemy.seeing(sighting) : enemy.forgetting(label));
  }

  private static Unit unit(Side side, String label, Sortie.Draft next) {
    return next.units(side).stream().filter(u -> u.label().equals(label)).findFirst().orElseThrow();
  }

  private static void replace(Side side, Unit changed, Sortie.Draft next) {
    List<Unit> units =
        Lists.transform(next.units(side), u -> u.label().equals(changed.label()) ? changed : u);
    next.set(side, next.navy(side).with(units));
  }
}
