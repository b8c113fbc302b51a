package dev.seafog.ai.jutland.quick;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Hours;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.ai.jutland.Stance;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.flow.SequenceOfPlay;
import dev.seafog.ai.jutland.state.Battle;
import dev.seafog.ai.jutland.state.Force;
import dev.seafog.ai.jutland.state.HitRecord;
import dev.seafog.ai.jutland.state.Navy;
import dev.seafog.ai.jutland.state.Raids;
import dev.seafog.ai.jutland.state.Ship;
import dev.seafog.ai.jutland.state.State;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Our stand-ins for the box in a campaign: weather (Q1), sailing (Q2), submarines (Q5, Q11) and
 * battles (Q6, Q9, Q12).
 */
public final class QuickRules {
  private static final Damage.Attacker SUBMARINE =
      new Damage.Attacker("Q5", "", "", Damage.Weapon.TORPEDOES);

  private static final Damage.Attacker COASTAL_SUBMARINE =
      new Damage.Attacker("Q11", "", "", Damage.Weapon.TORPEDOES);

  private final JutlandScenario scenario;
  private final Theatre theatre;
  private final QuickBattle battles;

  public QuickRules(JutlandScenario scenario, Theatre theatre) {
    this.scenario = scenario;
    this.theatre = theatre;
    this.battles = new QuickBattle(scenario);
  }

  /** Q4: returns whether two forces were in the same hex this turn. */
  public static boolean touch(Unit one, Unit other) {
    return !Collections.disjoint(one.track(), other.track());
  }

  /** Q1: rolls the weather for the hours to come, when it is due. */
  public State changeWeather(State state, Step step) {
    Hours hours = scenario.hours();
    if (state.turn() % hours.weather() != 0) {
      return state;
    }
    int until = Math.min(hours.game(), state.turn() + hours.weather());
    return state.withWeather(SequenceOfPlay.rollWeather(scenario.tables(), until, step));
  }

  /** Q2: carries out a side's standing orders for an hour. */
  public State sail(State state, Side side, Step step) {
    Sailing sailing = new Sailing(theatre, side, state.turn());
    List<Unit> moved = new ArrayList<>();
    boolean news = false;
    for (Unit unit : state.units(side)) {
      Unit after = sailing.move(unit);
      moved.add(after);
      news |= sailing.report(unit, after, step);
    }
    State next = state.withNavy(side, state.navy(side).withUnits(moved));
    return news ? next.alerting(side) : next;
  }

  /** Q5: a submarine attacks, once in the game, the first capital ships at sea that it meets. */
  public State submarinesAttack(State before, Step step) {
    State state = before;
    for (Unit boat : before.units(Side.GERMAN)) {
      if (boat.craft() != Craft.SUBMARINE) {
        continue;
      }
      for (Unit prey : state.units(Side.BRITISH)) {
        if (prey.capital()
            && prey.isOut()
            && touch(boat, prey)
            && !state.raids().spent().contains(boat.label())) {
          state = state.withRaids(state.raids().spending(boat.label()));
          state = torpedo(state, SUBMARINE, scenario.tables().torpedo(), Side.BRITISH, prey, step);
        }
      }
    }
    return state;
  }

  /** Q11: in clear weather, British submarines attack each force that ends the hour among them. */
  public State coastalSubmarinesAttack(State before, Step step) {
    State state = before;
    for (Unit prey : before.units(Side.GERMAN)) {
      if (prey.capital() && prey.isOut() && theatre.invitesAttack(prey.hex(), state.weather())) {
        state =
            torpedo(
                state,
                COASTAL_SUBMARINE,
                scenario.tables().coastalTorpedo(),
                Side.GERMAN,
                prey,
                step);
      }
    }
    return state;
  }

  private State torpedo(
      State state, Damage.Attacker boat, Table<Integer> table, Side side, Unit prey, Step step) {
    Force force = scenario.force(side, prey.label());
    int damage = step.dice().about(boat.name(), table);
    if (damage == 0) {
      step.report(
          boat.rule(),
          () -> new Payload.Attacked("", force.label(), 0, boat.facts()),
          () -> "A submarine attacks " + force.name() + " and misses.");
      return state;
    }
    List<Ship> targets = capitalShips(force, state.hits());
    HitRecord hits = Damage.hit(boat, damage, side, targets, state.hits(), scenario.tables(), step);
    return countLosses(state.withHits(hits), side, force);
  }

  private static List<Ship> capitalShips(Force force, HitRecord hits) {
    return force.ships().stream().filter(s -> s.type().isCapital() && hits.isAfloat(s)).toList();
  }

  /**
   * Q12: keeps out of this hour's battles each German force that the British have not lately
   * sighted. Call it before the hour's sightings are made.
   */
  public State passUnawares(State state, Step step) {
    int warning = scenario.hours().warning();
    if (warning == 0) {
      return state;
    }
    List<String> unawares = new ArrayList<>();
    for (Unit german : state.units(Side.GERMAN)) {
      if (german.capital()
          && german.canFight()
          && state.units(Side.BRITISH).stream()
              .anyMatch(u -> u.capital() && u.canFight() && touch(u, german))
          && state.british().sightings().stream()
              .noneMatch(
                  s -> s.label().equals(german.label()) && state.turn() - s.turn() <= warning)) {
        unawares.add(german.label());
        step.report(
            "Q12",
            () -> new Payload.Noted("met-unawares", List.of(german.label()), Facts.NONE),
            () -> "The heavy ships meet unawares, and pass before a line of battle can form.");
      }
    }
    return unawares.isEmpty() ? state : state.withFought(unawares);
  }

  /** Q6: opens a battle in a hex where both sides have capital ships that have not yet fought. */
  public State openBattle(State state, Step step) {
    for (Unit german : state.units(Side.GERMAN)) {
      if (german.capital() && isFresh(german, state)) {
        for (Unit british : state.units(Side.BRITISH)) {
          if (british.capital() && isFresh(british, state) && touch(british, german)) {
            return open(
                state,
                british.track().contains(german.hex()) ? german.hex() : german.track().get(0),
                step);
          }
        }
      }
    }
    return state;
  }

  private static boolean isFresh(Unit unit, State state) {
    return unit.canFight() && !state.fought().contains(unit.label());
  }

  private State open(State state, Hex hex, Step step) {
    Set<String> ships = new LinkedHashSet<>();
    List<String> labels = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    Raids raids = state.raids();
    for (Side side : Side.values()) {
      List<String> names = new ArrayList<>();
      for (Unit unit : state.units(side)) {
        if (isFresh(unit, state) && unit.track().contains(hex)) {
          Force force = scenario.force(side, unit.label());
          force.ships().forEach(ship -> ships.add(ship.name()));
          labels.add(unit.label());
          names.add(force.name());
          raids = side == Side.GERMAN ? raids.meeting(unit.label()) : raids;
        }
      }
      lines.add(Words.and(names));
    }
    step.report(
        "Q6",
        () -> new Payload.Met(hex.name(), labels, Facts.NONE.with("what", "battle")),
        () -> "Battle is joined in " + hex + ": " + String.join(" against ", lines) + ".");
    return state
        .withRaids(raids)
        .withFought(ImmutableList.copyOf(Iterables.concat(state.fought(), labels)))
        .withBattle(Optional.of(battles.open(ships, state.weather(), state.hits(), step)));
  }

  /** Fights a round. Q9: when the battle ends, a side that was breaking off runs for home. */
  public State fightRound(State before, Step step) {
    Battle battle = battles.round(before.battle().orElseThrow(), step);
    State state = before.withHits(battle.hits());
    if (!battle.over()) {
      return state.withBattle(Optional.of(battle));
    }
    for (Side side : Side.values()) {
      for (Force force : scenario.forces(side)) {
        if (force.ships().stream().map(Ship::name).anyMatch(battle.ships()::contains)) {
          state = countLosses(state, side, force);
          if (battle.stance(side) == Stance.BREAK_OFF) {
            state = sendHome(state, side, force, step);
          }
          state = showToEnemy(state, side, force);
        }
      }
      state = state.alerting(side);
    }
    return state.withBattle(Optional.empty());
  }

  private static State countLosses(State state, Side side, Force force) {
    Unit unit = state.navy(side).unit(force.label());
    Unit left = capitalShips(force, state.hits()).isEmpty() ? unit.withoutCapitalShips() : unit;
    boolean afloat = force.ships().stream().anyMatch(state.hits()::isAfloat);
    return state.withNavy(
        side, state.navy(side).withUnit(afloat ? left : left.ending(Unit.Status.SUNK)));
  }

  private static State sendHome(State state, Side side, Force force, Step step) {
    Unit unit = state.navy(side).unit(force.label());
    if (!unit.isOut()) {
      return state;
    }
    step.report(
        "Q9",
        () -> new Payload.Changed(force.label(), "status", "beaten", Facts.NONE),
        () -> force.name() + " is beaten, and runs for home.");
    return state.withNavy(side, state.navy(side).withUnit(unit.ending(Unit.Status.BEATEN)));
  }

  /** The enemy has seen what the battle left of a force. */
  private static State showToEnemy(State state, Side side, Force force) {
    Unit unit = state.navy(side).unit(force.label());
    Navy enemy = state.navy(side.enemy());
    return state.withNavy(
        side.enemy(),
        unit.isOut()
            ? enemy.seeing(Sighting.of(unit, unit.hex(), state.turn()))
            : enemy.forgetting(force.label()));
  }

  /** Q10: returns whether time is up, or no German ships are at sea or can still sail. */
  public boolean isOver(State state) {
    for (Unit unit : state.units(Side.GERMAN)) {
      if (unit.isShips() && (unit.isOut() || unit.takesOrders())) {
        return state.turn() >= scenario.hours().game();
      }
    }
    return true;
  }
}
