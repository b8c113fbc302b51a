package dev.seafog.ai.sevenseas.quick;

import static dev.seafog.ai.sevenseas.flow.AxisOrders.ALLIED;
import static dev.seafog.ai.sevenseas.flow.AxisOrders.AXIS;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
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
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Force;
import dev.seafog.ai.sevenseas.state.OrderOfBattle;
import dev.seafog.ai.sevenseas.state.State;
import dev.seafog.ai.sevenseas.state.Vessel;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.sevenseas.Bombing;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A day's search (S11), and our quick rules for planes (Q2-Q4). For one step. */
final class AirWar {
  /** A force or a base, as a home for planes. */
  private record AirGroup(String id, String title, Hex hex, Planes planes) {}

  /** Who makes a raid and where, for its reports. The Axis is not told where one is from. */
  private record Raider(String id, String title, Facts facts) {}

  private final SevenSeasScenario scenario;
  private final SevenSeasTables tables;
  private final Step step;
  private State state;

  AirWar(SevenSeasScenario scenario, State state, Step step) {
    this.scenario = scenario;
    this.tables = scenario.tables();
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
    List<Runnable> bombs = new ArrayList<>();
    strikes.forEach(
        (group, strike) -> {
          for (AirStrikes.Raid raid : strike.raids()) {
            flown.put(group, raid.planes());
            Hex hex = scenario.chart().hex(raid.hex());
            Raider raider = new Raider(group, "Axis raid on " + raid.hex(), raidOn(hex, Side.AXIS));
            List<Bombing> results =
                attack(
                    raider,
                    new LinkedHashMap<>(Map.of(group, raid.planes())),
                    patrols,
                    defenders(hex));
            bombs.add(() -> bombAllies(raider, hex, results));
          }
        });
    allied.forEach(
        (fleet, planes) -> {
          Raider raider =
              new Raider(
                  "",
                  "Allied raid on " + fleet.title(),
                  raidOn(state.fleet(fleet).hex(), Side.ALLIED).with("target", fleet));
          List<Bombing> results = attack(raider, planes, patrols, List.of(fleet.toString()));
          bombs.add(
              () ->
                  bombShips(raider, state.find(fleet).stream().toList(), results, this::isAimedAt));
        });
    bombs.forEach(Runnable::run);
    state = state.withRearming(flown.keySet());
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

  /** An unspotted force is out of range (S12), so it has no part in a raid on a base in its hex. */
  private List<Force> spottedIn(Hex hex) {
    return state.forcesThat(
        force -> state.spotted().contains(force.id()) && force.hex().equals(hex));
  }

  private Optional<Base> alliedBaseIn(Hex hex) {
    return state.baseIn(hex).filter(base -> !base.captured());
  }

  private List<String> defenders(Hex hex) {
    return Stream.concat(
            spottedIn(hex).stream().map(Force::id),
            alliedBaseIn(hex).map(base -> base.id()).stream())
        .toList();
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
                                Iterables.find(groups, group -> group.id().equals(id)).title()),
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

  /** Q3, Q4: takes a raid through the patrol and the flak, and returns what its bombers did. */
  private List<Bombing> attack(
      Raider raider,
      Map<String, Planes> raid,
      Map<String, Planes> patrols,
      List<String> defenders) {
    Map<String, Planes> patrol = Maps.filterKeys(patrols, defenders::contains);
    int fighters = Planes.sum(patrol.values()).fighters();
    if (fighters > 0) {
      int kills = QuickRules.count(step, raider.title(), fighters, tables.patrol());
      int escortKills =
          QuickRules.count(
              step, raider.title(), Planes.sum(raid.values()).fighters(), tables.escort());
      Planes lost = shootDown(raid, kills, true);
      int patrolLost = shootDown(patrol, escortKills, true).total();
      step.report(
          "Q3",
          () ->
              new Payload.Noted(
                  "intercepted",
                  List.of(),
                  raider
                      .facts()
                      .with(lost.facts())
                      .with("patrol", fighters)
                      .with("patrol-lost", patrolLost)),
          () ->
              "The %s meets %s and loses %s%s."
                  .formatted(
                      raider.title(),
                      Words.count(fighters, "fighter"),
                      lost,
                      patrolLost == 0 ? "" : ", but shoots down " + patrolLost));
    }
    List<Bombing> results = new ArrayList<>();
    for (int bombers = Planes.sum(raid.values()).bombers(); bombers > 0; bombers--) {
      results.add(step.dice().about(raider.title(), tables.bombing()));
    }
    int flak = shootDown(raid, Collections.frequency(results, Bombing.FLAK), false).total();
    if (!results.isEmpty()) {
      step.report(
          "Q4",
          () ->
              new Payload.Noted(
                  "bombed",
                  List.of(),
                  raider
                      .facts()
                      .with("bombers", results.size())
                      .with("hits", hits(results))
                      .with("flak", flak)),
          () ->
              "The %s goes in with %s and scores %s%s."
                  .formatted(
                      raider.title(),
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

  private void bombAllies(Raider raider, Hex hex, List<Bombing> results) {
    List<Force> ships = spottedIn(hex);
    if (!ships.isEmpty()) {
      bombShips(raider, ships, results, Vessel::isCarrier);
    } else if (hits(results) > 0) {
      alliedBaseIn(hex)
          .ifPresent(base -> bombBase(raider, base, Collections.frequency(results, Bombing.HIT)));
    }
  }

  /** Each direct hit destroys a plane, or when none is left a ground unit. */
  private void bombBase(Raider raider, Base base, int hits) {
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
                raider.id(),
                base.id(),
                hits,
                raider.facts().with(planes.facts()).with("units", units)),
        () ->
            Words.capital(Base.title(base.place()))
                + " loses "
                + (lost.isEmpty() ? "nothing" : Words.and(lost))
                + ".");
  }

  private void bombShips(
      Raider raider, List<Force> forces, List<Bombing> results, Predicate<Vessel> aim) {
    if (!forces.isEmpty() && hits(results) > 0) {
      Damage damage =
          new Damage(forces)
              .aimed(Collections.frequency(results, Bombing.HIT), aim)
              .screen(Collections.frequency(results, Bombing.SCREEN));
      step.report(
          "Q4",
          () -> damage.payload(raider.id(), raider.facts()),
          () ->
              Words.capital(Words.and(Lists.transform(forces, Force::title)))
                  + (forces.size() == 1 ? " takes " : " take ")
                  + damage.describe()
                  + ".");
      state = damage.apply(state, step);
    }
  }
}
