package dev.seafog.ai.sevenseas.quick;

import static dev.seafog.ai.sevenseas.flow.AxisOrders.ALLIED;
import static dev.seafog.ai.sevenseas.flow.AxisOrders.AXIS;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.AirStrikes;
import dev.seafog.ai.sevenseas.AirStrikes.Contact;
import dev.seafog.ai.sevenseas.AirStrikes.Strike;
import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.SevenSeasScenario;
import dev.seafog.ai.sevenseas.Side;
import dev.seafog.ai.sevenseas.flow.AxisOrders;
import dev.seafog.ai.sevenseas.quick.AirCombat.RaidLabel;
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Force;
import dev.seafog.ai.sevenseas.state.OrderOfBattle;
import dev.seafog.ai.sevenseas.state.State;
import dev.seafog.ai.sevenseas.state.Vessel;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.sevenseas.Bombing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A day's search (S11), and both sides' raids (S12, S13, Q2). For one step. */
final class AirWar {
  /** A force or a base, as a home for planes. */
  private record AirGroup(String id, String title, Hex hex, Planes planes) {}

  private final SevenSeasScenario scenario;
  private final Step step;
  private State state;

  AirWar(SevenSeasScenario scenario, State state, Step step) {
    this.scenario = scenario;
    this.state = state;
    this.step = step;
  }

  State fly() {
    List<AirGroup> axis = airGroups(Side.AXIS);
    search(axis);
    Map<String, Strike> strikes = new LinkedHashMap<>();
    for (AirGroup group : axis) {
      List<Contact> contacts = ready(group).bombers() == 0 ? List.of() : contacts(group);
      if (!contacts.isEmpty()) {
        AirStrikes.Sky sky =
            new AirStrikes.Sky(ready(group), scenario.calendar().light(state.turn()), contacts);
        strikes.put(group.id(), AxisOrders.strike(group.id(), group.title(), sky, step));
      }
    }
    flyRaids(axis, strikes);
    return state;
  }

  private List<AirGroup> airGroups(Side side) {
    List<AirGroup> groups = new ArrayList<>();
    for (Force force : state.forcesThat(force -> force.side() == side)) {
      groups.add(new AirGroup(force.id(), force.title(), force.hex(), force.planes()));
    }
    for (Base base : state.bases()) {
      if (base.side() == side) {
        groups.add(new AirGroup(base.id(), Base.title(base.place()), base.hex(), base.planes()));
      }
    }
    return groups;
  }

  /** Bombers that flew in the last turn are not ready (Q3). */
  private Planes ready(AirGroup group) {
    return state.rearming().contains(group.id())
        ? Planes.NONE.withFighters(group.planes().fighters())
        : group.planes();
  }

  private void search(List<AirGroup> axis) {
    List<Force> seen =
        state.forcesThat(
            force ->
                !force.isAxis()
                    && axis.stream()
                        .anyMatch(g -> distance(g, force.hex()) <= AirStrikes.SEARCH_RANGE));
    List<String> ids = Lists.transform(seen, Force::id);
    state = state.withSpotted(ImmutableSet.copyOf(ids));
    if (!seen.isEmpty()) {
      step.report(
          "S11",
          () ->
              new Payload.Noted(
                  "spotted",
                  ids,
                  new Facts(
                      Map.of(),
                      seen.stream()
                          .collect(
                              ImmutableMap.toImmutableMap(
                                  f -> "place:" + f.id(), f -> f.hex().name())))),
          () ->
              "The Axis spots "
                  + Words.and(Lists.transform(seen, force -> force.id() + " in " + force.hex()))
                  + ".");
    }
  }

  /** Returns all that the Axis doctrine is told of the Allies: spotted forces, and airbases. */
  private List<Contact> contacts(AirGroup group) {
    List<Contact> contacts = new ArrayList<>();
    for (Force force : state.forcesThat(force -> state.spotted().contains(force.id()))) {
      contacts.add(
          new Contact(force.hex().name(), distance(group, force.hex()), force.hasCarrier()));
    }
    for (Base base : state.bases()) {
      if (!base.captured()) {
        contacts.add(new Contact(base.hex().name(), distance(group, base.hex()), false));
      }
    }
    contacts.removeIf(contact -> contact.distance() > scenario.airRange().axis());
    return contacts;
  }

  private int distance(AirGroup group, Hex hex) {
    return scenario.chart().distance(group.hex(), hex);
  }

  /** Both sides' planes are in the air at once, so every raid is flown before any ship sinks. */
  private void flyRaids(List<AirGroup> axis, Map<String, Strike> strikes) {
    List<AirGroup> allies = airGroups(Side.ALLIED);
    Map<Fleet, Map<String, Planes>> allied = launch(allies);
    Map<String, Planes> flown = new LinkedHashMap<>();
    allied.values().forEach(flown::putAll);
    Map<String, Planes> patrols = new LinkedHashMap<>();
    for (AirGroup group : Iterables.concat(axis, allies)) {
      Strike strike = strikes.get(group.id());
      int atHome = group.planes().less(flown.getOrDefault(group.id(), Planes.NONE)).fighters();
      patrols.put(group.id(), Planes.NONE.withFighters(strike == null ? atHome : strike.patrol()));
    }
    AirCombat combat = new AirCombat(scenario.tables(), state, step);
    List<Runnable> bombs = new ArrayList<>();
    strikes.forEach(
        (group, strike) -> {
          for (AirStrikes.Raid raid : strike.raids()) {
            flown.put(group, raid.planes());
            Hex hex = scenario.chart().hex(raid.hex());
            RaidLabel label =
                new RaidLabel(group, "Axis raid on " + raid.hex(), raidOn(hex, Side.AXIS));
            List<Bombing> results =
                combat.attack(
                    label,
                    new LinkedHashMap<>(Map.of(group, raid.planes())),
                    patrols,
                    combat.defenders(hex));
            bombs.add(() -> combat.bombAllies(label, hex, results));
          }
        });
    allied.forEach(
        (fleet, planes) -> {
          RaidLabel label =
              new RaidLabel(
                  "",
                  "Allied raid on " + fleet.title(),
                  raidOn(state.fleet(fleet).hex(), Side.ALLIED).with("target", fleet));
          List<Bombing> results = combat.attack(label, planes, patrols, List.of(fleet.toString()));
          bombs.add(
              () ->
                  combat.bombShips(
                      label,
                      combat.state().find(fleet).stream().toList(),
                      results,
                      this::isAimedAt));
        });
    bombs.forEach(Runnable::run);
    state = combat.state().withRearming(flown.keySet());
  }

  private static Facts raidOn(Hex hex, Side side) {
    return new Facts(
        Map.of(), ImmutableMap.of("weapon", "bombs", "side", side.toString(), "place", hex.name()));
  }

  private boolean isAimedAt(Vessel ship) {
    Allies.Aim aim = state.orders().aim();
    return aim == Allies.Aim.CARRIERS
        ? ship.isCarrier()
        : ship.is(
            aim == Allies.Aim.TRANSPORTS
                ? OrderOfBattle.Kind.TRANSPORT
                : OrderOfBattle.Kind.WARSHIP);
  }

  /** Q2: each force and base sends its ready bombers and half its fighters, as one raid a fleet. */
  private Map<Fleet, Map<String, Planes>> launch(List<AirGroup> groups) {
    Map<Fleet, Map<String, Planes>> raids = new EnumMap<>(Fleet.class);
    for (AirGroup group : groups) {
      Planes ready = ready(group);
      if (ready.bombers() > 0 && state.orders().aim() != Allies.Aim.NOTHING) {
        Planes sent = ready.withFighters(ready.fighters() / 2);
        target(group)
            .ifPresent(
                fleet ->
                    raids.computeIfAbsent(fleet, f -> new LinkedHashMap<>()).put(group.id(), sent));
      }
    }
    raids.entrySet().removeIf(raid -> isHopeless(raid.getValue(), raid.getKey()));
    raids.forEach((fleet, raid) -> announce(fleet, raid, groups));
    return raids;
  }

  private void announce(Fleet fleet, Map<String, Planes> raid, List<AirGroup> groups) {
    raid.forEach(
        (id, sent) ->
            step.reportTo(
                ALLIED,
                "Q2",
                () -> new Payload.Ordered(id, "strike", fleet.toString(), sent.facts()),
                () ->
                    "%s sends %s against %s."
                        .formatted(
                            Words.capital(
                                groups.stream()
                                    .filter(group -> group.id().equals(id))
                                    .findFirst()
                                    .orElseThrow()
                                    .title()),
                            sent,
                            fleet.title())));
    int planes = Planes.sum(raid.values()).total();
    step.reportTo(
        AXIS,
        "Q2",
        () ->
            new Payload.Noted(
                "raid-sighted", List.of(fleet.toString()), Facts.NONE.with("planes", planes)),
        () -> fleet.subject() + " sights an Allied raid of " + Words.count(planes, "plane") + ".");
  }

  /** Airbases, which the player cannot move out of range, do not go alone against more fighters. */
  private boolean isHopeless(Map<String, Planes> raid, Fleet fleet) {
    return state.forcesThat(force -> raid.containsKey(force.id())).isEmpty()
        && Planes.sum(raid.values()).total() < state.fleet(fleet).planes().fighters();
  }

  /** The fleet that a force is shadowing, if that is in range, or else the nearest that is. */
  private Optional<Fleet> target(AirGroup group) {
    Optional<Fleet> quarry = state.orders().of(group.id()).fleet();
    int range = scenario.airRange().allied();
    return state
        .forcesThat(force -> force.isAxis() && distance(group, force.hex()) <= range)
        .stream()
        .min(Comparator.comparingInt(f -> f.fleet().equals(quarry) ? -1 : distance(group, f.hex())))
        .flatMap(Force::fleet);
  }
}
