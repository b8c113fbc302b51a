package dev.seafog.ai.sevenseas.quick;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.Planes;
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
import java.util.stream.Stream;

/** Our quick rules for raids in the air and over their targets (Q3, Q4). For one step. */
final class AirCombat {
  /** Who makes a raid and where, for its reports. The Axis is not told where one is from. */
  record RaidLabel(String id, String title, Facts facts) {}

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
    return state.forcesThat(
        force -> state.spotted().contains(force.id()) && force.hex().equals(hex));
  }

  private Optional<Base> alliedBaseIn(Hex hex) {
    return state.baseIn(hex).filter(base -> !base.captured());
  }

  List<String> defenders(Hex hex) {
    return Stream.concat(
            spottedIn(hex).stream().map(Force::id),
            alliedBaseIn(hex).map(base -> base.id()).stream())
        .toList();
  }

  /** Q3, Q4: takes a raid through the patrol and the flak, and returns what its bombers did. */
  List<Bombing> attack(
      RaidLabel label,
      Map<String, Planes> raid,
      Map<String, Planes> patrols,
      List<String> defenders) {
    Map<String, Planes> patrol = Maps.filterKeys(patrols, defenders::contains);
    int fighters = Planes.sum(patrol.values()).fighters();
    if (fighters > 0) {
      int kills = QuickRules.count(step, label.title(), fighters, tables.patrol());
      int escortKills =
          QuickRules.count(
              step, label.title(), Planes.sum(raid.values()).fighters(), tables.escort());
      Planes lost = shootDown(raid, kills, true);
      int patrolLost = shootDown(patrol, escortKills, true).total();
      step.report(
          "Q3",
          () ->
              new Payload.Noted(
                  "intercepted",
                  List.of(),
                  label
                      .facts()
                      .with(lost.facts())
                      .with("patrol", fighters)
                      .with("patrol-lost", patrolLost)),
          () ->
              "The %s meets %s and loses %s%s."
                  .formatted(
                      label.title(),
                      Words.count(fighters, "fighter"),
                      lost,
                      patrolLost == 0 ? "" : ", but shoots down " + patrolLost));
    }
    List<Bombing> results = new ArrayList<>();
    for (int bombers = Planes.sum(raid.values()).bombers(); bombers > 0; bombers--) {
      results.add(step.dice().about(label.title(), tables.bombing()));
    }
    int flak = shootDown(raid, Collections.frequency(results, Bombing.FLAK), false).total();
    if (!results.isEmpty()) {
      step.report(
          "Q4",
          () ->
              new Payload.Noted(
                  "bombed",
                  List.of(),
                  label
                      .facts()
                      .with("bombers", results.size())
                      .with("hits", hits(results))
                      .with("flak", flak)),
          () ->
              "The %s goes in with %s and scores %s%s."
                  .formatted(
                      label.title(),
                      Words.count(results.size(), "bomber"),
                      Damage.hits(hits(results)),
                      flak == 0 ? "" : ", losing " + flak + " to flak"));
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
    state =
        state
            .withForces(
                Lists.transform(state.forces(), f -> f.id().equals(id) ? f.without(lost) : f))
            .withBases(
                Lists.transform(
                    state.bases(),
                    b -> b.id().equals(id) ? b.withPlanes(b.planes().less(lost)) : b));
  }

  private static int hits(List<Bombing> results) {
    return Collections.frequency(results, Bombing.HIT)
        + Collections.frequency(results, Bombing.SCREEN);
  }

  void bombAllies(RaidLabel label, Hex hex, List<Bombing> results) {
    List<Force> ships = spottedIn(hex);
    if (!ships.isEmpty()) {
      bombShips(label, ships, results, Vessel::isCarrier);
    } else if (hits(results) > 0) {
      alliedBaseIn(hex)
          .ifPresent(base -> bombBase(label, base, Collections.frequency(results, Bombing.HIT)));
    }
  }

  /** Each direct hit destroys a plane, or when none is left a ground unit. */
  private void bombBase(RaidLabel label, Base base, int hits) {
    Planes planes = Planes.sum(base.planes().oneByOne().stream().limit(hits).toList());
    int units = Math.min(base.garrison(), hits - planes.total());
    state =
        state.with(
            base.withPlanes(base.planes().less(planes)).withGarrison(base.garrison() - units));
    List<String> lost = new ArrayList<>();
    if (planes.total() > 0) {
      lost.add(planes.toString());
    }
    if (units > 0) {
      lost.add(Words.count(units, "ground unit"));
    }
    step.report(
        "Q4",
        () ->
            new Payload.Attacked(
                label.id(),
                base.id(),
                hits,
                label.facts().with(planes.facts()).with("units", units)),
        () ->
            Words.capital(Base.title(base.place()))
                + " loses "
                + (lost.isEmpty() ? "nothing" : Words.and(lost))
                + ".");
  }

  void bombShips(
      RaidLabel label, List<Force> forces, List<Bombing> results, Predicate<Vessel> aim) {
    if (!forces.isEmpty() && hits(results) > 0) {
      Damage damage =
          new Damage(forces)
              .aimed(Collections.frequency(results, Bombing.HIT), aim)
              .screen(Collections.frequency(results, Bombing.SCREEN));
      step.report(
          "Q4",
          () -> damage.payload(label.id(), label.facts()),
          () ->
              Words.capital(Words.and(Lists.transform(forces, Force::title)))
                  + (forces.size() == 1 ? " takes " : " take ")
                  + damage.describe()
                  + ".");
      state = damage.apply(state, step);
    }
  }
}
