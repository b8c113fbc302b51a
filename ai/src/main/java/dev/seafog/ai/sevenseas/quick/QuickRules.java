package dev.seafog.ai.sevenseas.quick;

import static dev.seafog.ai.sevenseas.flow.AxisOrders.ALLIED;
import static dev.seafog.ai.sevenseas.flow.AxisOrders.AXIS;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.ai.sevenseas.SevenSeasScenario;
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Force;
import dev.seafog.ai.sevenseas.state.OrderOfBattle;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.ai.sevenseas.state.State;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.Table;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Our stand-ins for the boxed rules. Guns, landings, submarines and points (Q5-Q9) are here. */
public final class QuickRules {
  private static final int UNITS_LANDED_A_TURN = 2;

  private final SevenSeasScenario scenario;
  private final SevenSeasTables tables;
  private final Oceans oceans;

  public QuickRules(SevenSeasScenario scenario, Oceans oceans) {
    this.scenario = scenario;
    this.tables = scenario.tables();
    this.oceans = oceans;
  }

  /** Q1. A ruined lock, or an end in Axis hands, shuts the canal for good. */
  public State moveAllies(State state, Step step) {
    boolean canalLost =
        isDestroyed(state, Target.MIRAFLORES)
            || isDestroyed(state, Target.GATUN)
            || state.baseIn(oceans.canal.first()).orElseThrow().captured()
            || state.baseIn(oceans.canal.second()).orElseThrow().captured();
    return new AlliedMoves(scenario, oceans, state, canalLost, step).move();
  }

  /** S11-S13 and Q2-Q4. */
  public State fly(State state, Step step) {
    return scenario.calendar().isNight(state.turn())
        ? state.withRearming(Set.of())
        : new AirWar(scenario, state, step).fly();
  }

  public State torpedo(State state, List<String> ships, Step step) {
    Damage damage = new Damage(state.allies());
    ships.forEach(damage::on);
    return damage.apply(state, step);
  }

  /** Q5: every gun on both sides fires once, at the same time. */
  public State fightAtSea(State state, Force axis, Step step) {
    List<Force> allies = state.alliesIn(axis.hex());
    Damage toAxis = salvo(allies, List.of(axis), step);
    Damage toAllies = salvo(List.of(axis), allies, step);
    return toAllies.apply(toAxis.apply(state, step), step);
  }

  private Damage salvo(List<Force> firing, List<Force> targets, Step step) {
    int guns = firing.stream().mapToInt(Force::guns).sum();
    Force first = firing.get(0);
    Damage damage =
        new Damage(targets)
            .screen(count(step, first.isAxis() ? "Axis" : "Allied", guns, tables.gunnery()));
    step.report(
        "Q5",
        () ->
            damage.payload(
                first.id(),
                Facts.NONE
                    .with("weapon", "guns")
                    .with("guns", guns)
                    .with("place", first.hex().name())
                    .with("forces", String.join(",", Lists.transform(firing, Force::id)))),
        () ->
            "With %s, %s score%s %s."
                .formatted(
                    Words.count(guns, "gun"),
                    Words.and(Lists.transform(firing, Force::title)),
                    firing.size() == 1 ? "s" : "",
                    damage.describe()));
    return damage;
  }

  /** Rolls some dice on a table, and counts the successes. */
  static int count(Step step, String whose, int dice, Table<Boolean> table) {
    return step.dice().about(whose, rolled -> rolled.count(dice, table::roll));
  }

  /** Q6. */
  public State bombard(State state, Force fleet, Target target, Step step) {
    if (target != Target.AIRBASE && target != Target.GROUND_UNITS) {
      return isDestroyed(state, target) ? state : shellWorks(state, fleet, target, step);
    }
    Base base = state.baseIn(fleet.hex()).orElseThrow();
    int lost = base.garrison() == 0 ? 0 : Math.min(base.garrison(), shells(fleet, step));
    int left = base.garrison() - lost;
    step.report(
        "Q6",
        () ->
            new Payload.Attacked(
                fleet.id(),
                base.id(),
                lost,
                Facts.NONE.with("weapon", "shells").with("garrison", left)),
        () ->
            base.garrison() == 0
                ? "No Allied ground unit is left at " + base.place() + "."
                : "%s loses %s, and has %d left."
                    .formatted(base.place(), Words.count(lost, "ground unit"), left));
    return state.with(base.withGarrison(left));
  }

  private int shells(Force fleet, Step step) {
    return count(step, fleet.title(), fleet.guns(), tables.bombardment());
  }

  private State shellWorks(State before, Force fleet, Target target, Step step) {
    int hits = shells(fleet, step);
    Map<Target, Integer> damage = new LinkedHashMap<>(before.damage());
    OrderOfBattle.Works works = works(target);
    int total = Math.min(damage.merge(target, hits, Integer::sum), works.hits());
    State state = before.withDamage(damage);
    Facts facts = Facts.NONE.with("aim", target);
    step.report(
        "Q6",
        () ->
            new Payload.Attacked(
                fleet.id(),
                "",
                hits,
                facts.with("weapon", "shells").with("damage", total).with("hull", works.hits())),
        () ->
            "It scores %s on %s, making %d of the %d needed."
                .formatted(Damage.hits(hits), target, total, works.hits()));
    return total < works.hits()
        ? state
        : score(
            state,
            step,
            new Payload.Scored(AXIS, works.points(), "works-destroyed", List.of(fleet.id()), facts),
            () ->
                Words.capital(
                    target + (target == Target.REFINERY ? " is" : " are") + " destroyed"));
  }

  public OrderOfBattle.Works works(Target target) {
    return target == Target.REFINERY ? scenario.refinery() : scenario.locks();
  }

  public boolean isDestroyed(State state, Target target) {
    return state.damage().getOrDefault(target, 0) >= works(target).hits();
  }

  /** Q7. */
  public State land(State state, Force fleet, List<String> from, Step step) {
    List<String> landed = from.subList(0, Math.min(from.size(), UNITS_LANDED_A_TURN));
    List<String> ships = landed.stream().distinct().toList();
    Base base = state.baseIn(fleet.hex()).orElseThrow();
    step.report(
        "Q7",
        () ->
            new Payload.Noted(
                "landed",
                ships,
                Facts.NONE.with("place", base.place()).with("units", landed.size())),
        () ->
            "%s put%s %s ashore."
                .formatted(
                    Words.and(ships),
                    ships.size() == 1 ? "s" : "",
                    Words.count(landed.size(), "ground unit")));
    return state
        .with(base.withInvaders(base.invaders() + landed.size()))
        .with(
            fleet.withShips(
                Lists.transform(
                    fleet.ships(),
                    ship ->
                        ship.withTroops(
                            ship.troops() - Collections.frequency(landed, ship.name())))));
  }

  /** Q7: every unit on both sides rolls once, at the same time. */
  public State fightAshore(State state, Base before, Step step) {
    Base base = before.garrison() == 0 ? before : assault(before, step);
    if (base.garrison() > 0 || base.invaders() == 0) {
      return state.with(base);
    }
    OrderOfBattle.Airbase airbase =
        scenario.airbases().stream()
            .filter(each -> each.name().equals(base.place()))
            .findFirst()
            .orElseThrow();
    return score(
        state.with(base.withCaptured(true).withPlanes(airbase.axisPlanes())),
        step,
        new Payload.Scored(
            AXIS, airbase.points(), "places-captured", List.of(base.id()), Facts.NONE),
        () -> base.place() + " falls, and is now an Axis airbase");
  }

  private Base assault(Base base, Step step) {
    int garrison =
        Math.max(0, base.garrison() - count(step, base.place(), base.invaders(), tables.assault()));
    int invaders =
        Math.max(0, base.invaders() - count(step, base.place(), base.garrison(), tables.defence()));
    step.report(
        "Q7",
        () ->
            new Payload.Attacked(
                "",
                base.id(),
                base.garrison() - garrison,
                Facts.NONE
                    .with("weapon", "ground-units")
                    .with("garrison", garrison)
                    .with("invaders", invaders)),
        () ->
            "That leaves %s against %d Allied at %s."
                .formatted(Words.count(invaders, "Axis unit"), garrison, base.place()));
    return base.withGarrison(garrison).withInvaders(invaders);
  }

  /** Q8: a submarine takes one shot at a task force that is out of port. */
  public State submarineAttack(State state, Step step) {
    List<Hex> ports = Places.ports(scenario.chart());
    List<Force> atSea = state.forcesThat(force -> !force.isAxis() && !ports.contains(force.hex()));
    if (atSea.isEmpty()) {
      step.report(
          "Q8",
          () -> new Payload.Noted("nothing-at-sea", List.of(), Facts.NONE),
          () -> "The Axis submarines find nothing at sea.");
      return state;
    }
    // How many forces are at sea is the Allies' secret, and the size of the die would tell it.
    Force found = step.secretDice(ALLIED).pick("force", atSea);
    Facts facts = Facts.NONE.with("weapon", "submarine");
    step.reportTo(
        ALLIED,
        "Q8",
        () -> new Payload.Met(found.hex().name(), List.of(found.id()), facts),
        () -> "A submarine finds " + found.id() + ".");
    Damage damage =
        new Damage(List.of(found))
            .aimed(count(step, "submarine", 1, tables.submarineShot()), vessel -> true);
    step.report(
        "Q8",
        () -> damage.payload("", facts),
        () -> "An Axis submarine scores " + damage.describe() + ".");
    return damage.apply(state, step);
  }

  /** Q9: gives a side points, and says what for. */
  static State score(State state, Step step, Payload.Scored scored, Supplier<String> what) {
    boolean axis = scored.side().equals(AXIS);
    step.report(
        "Q9",
        () -> scored,
        () ->
            "%s: the %s %s."
                .formatted(
                    what.get(), axis ? "Axis gains" : "Allies gain", points(scored.points())));
    return axis
        ? state.withAxisPoints(state.axisPoints() + scored.points())
        : state.withAlliedPoints(state.alliedPoints() + scored.points());
  }

  /** Returns "1 point", "2.5 points" and so on. */
  public static String points(double points) {
    return BigDecimal.valueOf(points).stripTrailingZeros().toPlainString()
        + (points == 1 ? " point" : " points");
  }
}
