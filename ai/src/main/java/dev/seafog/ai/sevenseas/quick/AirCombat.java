package dev.seafog.ai.sevenseas.quick;

import static dev.seafog.core.Immutables.minus;
import static dev.seafog.core.Immutables.plus;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.EventBuilder;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.Side;
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Force;
import dev.seafog.ai.sevenseas.state.State;
import dev.seafog.ai.sevenseas.state.Vessel;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.sevenseas.Bombing;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Our quick rules for raids in the air and over their targets (Q3, Q4). For one step. */
final class AirCombat {
  /** Who makes a raid and where, for its reports. The Axis is not told where one is from. */
  record RaidLabel(String id, String title, Side side, Hex hex, String target) {
    Facts facts() {
      return Facts.of("weapon", "bombs")
          .with("side", side)
          .with("place", hex)
          .with("target", target);
    }
  }

  private final SevenSeasTables tables;
  private final Step step;
  private State state;

  AirCombat(SevenSeasTables tables, State state, Step step) {
    this.tables = tables;
    this.state = state;
    this.step = step;
  }

  /** Returns the state after the losses so far. */
  State state() {
    return state;
  }

  /** An unspotted force is out of range (S12), so it has no part in a raid on a base in its hex. */
  private List<Force> spottedIn(Hex hex) {
    return where(state.alliesIn(hex), force -> state.spotted().contains(force.id()));
  }

  private Optional<Base> alliedBaseIn(Hex hex) {
    return state.baseIn(hex).filter(base -> !base.captured());
  }

  List<String> defenders(Hex hex) {
    List<String> forces = Lists.transform(spottedIn(hex), Force::id);
    return alliedBaseIn(hex).map(base -> plus(forces, base.id())).orElse(forces);
  }

  /** Q3, Q4: takes a raid through the patrol and the flak, and returns what its bombers did. */
  List<Bombing> attack(RaidLabel label, Map<String, Planes> raid, Map<String, Planes> patrol) {
    int fighters = Planes.sum(patrol.values()).fighters();
    if (fighters > 0) {
      int escort = Planes.sum(raid.values()).fighters();
      int kills = QuickRules.count(step, label.title(), fighters, tables.patrol());
      int escortKills = QuickRules.count(step, label.title(), escort, tables.escort());
      Planes lost = shootDown(raid, kills, true);
      int patrolLost = shootDown(patrol, escortKills, true).total();
      String but = patrolLost == 0 ? "" : ", but shoots down " + patrolLost;
      step.event("Q3")
          .noted("intercepted")
          .with(() -> label.facts().with(lost.facts()))
          .with("patrol", fighters)
          .with("patrol-lost", patrolLost)
          .report(
              "The %s meets %s and loses %s%s.",
              label.title(), Words.count(fighters, "fighter"), lost, but);
    }
    int bombers = Planes.sum(raid.values()).bombers();
    List<Bombing> results = new ArrayList<>();
    while (results.size() < bombers) {
      results.add(step.dice().about(label.title(), tables.bombing()));
    }
    int flak = shootDown(raid, Collections.frequency(results, Bombing.FLAK), false).total();
    if (bombers > 0) {
      String scores =
          Damage.hits(hits(results)) + (flak == 0 ? "" : ", losing " + flak + " to flak");
      step.event("Q4")
          .noted("bombed")
          .with(
              () ->
                  label
                      .facts()
                      .with("bombers", bombers)
                      .with("hits", hits(results))
                      .with("flak", flak))
          .report(
              "The %s goes in with %s and scores %s.",
              label.title(), Words.count(bombers, "bomber"), scores);
    }
    return results;
  }

  /** Takes losses from planes in the air: fighters if they may fall, then torpedo, then dive. */
  private Planes shootDown(Map<String, Planes> aloft, int number, boolean fightersToo) {
    Planes all = Planes.sum(aloft.values());
    List<Planes> order = Lists.reverse((fightersToo ? all : all.withFighters(0)).oneByOne());
    Planes lost = Planes.sum(order.subList(0, Math.min(number, order.size())));
    Planes toLose = lost;
    for (Map.Entry<String, Planes> flight : aloft.entrySet()) {
      Planes left = flight.getValue().less(toLose);
      if (!left.equals(flight.getValue())) {
        lose(flight.getKey(), flight.getValue().less(left));
      }
      toLose = toLose.less(flight.getValue());
      flight.setValue(left);
    }
    return lost;
  }

  private void lose(String id, Planes lost) {
    for (Force force : state.forcesThat(f -> f.id().equals(id))) {
      state = state.with(force.without(lost));
    }
    for (Base base : where(state.bases(), b -> b.id().equals(id))) {
      state = state.with(base.withPlanes(base.planes().less(lost)));
    }
  }

  private static int hits(List<Bombing> results) {
    return Collections.frequency(results, Bombing.HIT)
        + Collections.frequency(results, Bombing.SCREEN);
  }

  void bombAllies(RaidLabel label, List<Bombing> results) {
    List<Force> ships = spottedIn(label.hex());
    if (!ships.isEmpty()) {
      bombShips(label, ships, results, Vessel::isCarrier);
    } else if (hits(results) > 0) {
      int hits = Collections.frequency(results, Bombing.HIT);
      alliedBaseIn(label.hex()).ifPresent(base -> bombBase(label, base, hits));
    }
  }

  /** Each direct hit destroys a plane, or when none is left a ground unit. */
  private void bombBase(RaidLabel label, Base base, int hits) {
    Planes planes = Planes.sum(base.planes().oneByOne().stream().limit(hits).toList());
    int units = Math.min(base.garrison(), hits - planes.total());
    state =
        state.with(
            base.withPlanes(base.planes().less(planes)).withGarrison(base.garrison() - units));
    String ashore = units == 0 ? "" : Words.count(units, "ground unit");
    List<String> lost = minus(List.of(planes.total() == 0 ? "" : planes.toString(), ashore), "");
    step.event("Q4")
        .attacked(label.id(), base.id(), hits)
        .with(() -> label.facts().with(planes.facts()).with("units", units))
        .report(
            "The airbase at %s loses %s.",
            base.place(), lost.isEmpty() ? "nothing" : Words.and(lost));
  }

  void bombShips(
      RaidLabel label, List<Force> forces, List<Bombing> results, Predicate<Vessel> aim) {
    if (!forces.isEmpty() && hits(results) > 0) {
      Damage damage = new Damage(forces).aimed(Collections.frequency(results, Bombing.HIT), aim);
      damage.screen(Collections.frequency(results, Bombing.SCREEN));
      String take = Force.titles(forces) + (forces.size() == 1 ? " takes" : " take");
      EventBuilder event = damage.event(step, "Q4", label.id()).with(label::facts);
      event.report("%s %s.", Words.capital(take), damage);
      state = damage.apply(state, step);
    }
  }
}
