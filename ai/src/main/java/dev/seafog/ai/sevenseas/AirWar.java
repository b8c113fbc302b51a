package dev.seafog.ai.sevenseas;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.sevenseas.AirStrikes.Contact;
import dev.seafog.ai.sevenseas.AirStrikes.Strike;
import dev.seafog.ai.sevenseas.Theatre.AirGroup;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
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

/** Searching (S11), and our quick rules for planes (Q2-Q4). */
final class AirWar {
  private final Theatre theatre;
  private final SevenSeasTables tables;
  private final Step step;

  AirWar(Theatre theatre, Step step) {
    this.theatre = theatre;
    this.tables = theatre.scenario.tables();
    this.step = step;
  }

  /**
   * Makes the day's search, and names the Axis groups with bombers ready and something in range.
   */
  List<String> search() {
    List<AirGroup> axis = theatre.airGroups(true);
    List<Force> seen =
        theatre.forces(
            force ->
                !force.isAxis()
                    && axis.stream()
                        .anyMatch(g -> distance(g, force.hex()) <= AirStrikes.SEARCH_RANGE));
    theatre.spotted = ImmutableSet.copyOf(Lists.transform(seen, Force::name));
    if (!seen.isEmpty()) {
      step.report(
          "S11",
          () ->
              "The Axis spots "
                  + Words.and(Lists.transform(seen, force -> force.name() + " in " + force.hex()))
                  + ".");
    }
    return axis.stream()
        .filter(group -> theatre.ready(group).bombers() > 0 && !contacts(group).isEmpty())
        .map(AirGroup::name)
        .toList();
  }

  /** Builds all that the Axis doctrine is told of the Allies: spotted forces, and airbases. */
  AirStrikes.Sky sky(String name, Calendar.Light light) {
    AirGroup group =
        theatre.airGroups(true).stream()
            .filter(g -> g.name().equals(name))
            .findFirst()
            .orElseThrow();
    return new AirStrikes.Sky(theatre.ready(group), light, contacts(group));
  }

  private List<Contact> contacts(AirGroup group) {
    List<Contact> contacts = new ArrayList<>();
    for (Force force : theatre.forces(force -> theatre.spotted.contains(force.name()))) {
      contacts.add(
          new Contact(force.hex().name(), distance(group, force.hex()), force.hasCarrier()));
    }
    for (Base base : theatre.bases()) {
      if (!base.captured()) {
        contacts.add(new Contact(base.hex().name(), distance(group, base.hex()), false));
      }
    }
    contacts.removeIf(contact -> contact.distance() > theatre.scenario.airRange().axis());
    return contacts;
  }

  private int distance(AirGroup group, Hex hex) {
    return theatre.chart.distance(group.hex(), hex);
  }

  /** Both sides' planes are in the air at once, so every raid is flown before any ship sinks. */
  void fly(Map<String, Strike> strikes) {
    Map<Fleet, Map<String, Planes>> allied = launchAllies();
    Map<String, Planes> flown = new LinkedHashMap<>();
    allied.values().forEach(flown::putAll);
    Map<String, Planes> patrols = new LinkedHashMap<>();
    for (AirGroup group : Iterables.concat(theatre.airGroups(true), theatre.airGroups(false))) {
      Strike strike = strikes.get(group.name());
      int atHome = group.planes().less(flown.getOrDefault(group.name(), Planes.NONE)).fighters();
      patrols.put(
          group.name(), Planes.NONE.withFighters(strike == null ? atHome : strike.patrol()));
    }
    List<Runnable> bombs = new ArrayList<>();
    strikes.forEach(
        (group, strike) -> {
          for (AirStrikes.Raid raid : strike.raids()) {
            flown.put(group, raid.planes());
            Hex hex = theatre.chart.hex(raid.hex());
            Map<String, Planes> planes = new LinkedHashMap<>(ImmutableMap.of(group, raid.planes()));
            List<Bombing> results =
                attack("Axis raid on " + raid.hex(), planes, patrols, defenders(hex));
            bombs.add(() -> bombAllies(hex, results));
          }
        });
    allied.forEach(
        (fleet, planes) -> {
          List<Bombing> results =
              attack("Allied raid on " + fleet.title(), planes, patrols, List.of(fleet.title()));
          bombs.add(
              () ->
                  bomb(
                      theatre.find(fleet).stream().toList(), results, theatre.orders.aim()::suits));
        });
    bombs.forEach(Runnable::run);
    theatre.rearming = ImmutableSet.copyOf(flown.keySet());
  }

  /** An unspotted force is out of range (S12), so it has no part in a raid on a base in its hex. */
  private List<Force> spottedIn(Hex hex) {
    return theatre.forces(
        force -> theatre.spotted.contains(force.name()) && force.hex().equals(hex));
  }

  private Optional<Base> alliedBaseIn(Hex hex) {
    return theatre.baseIn(hex).filter(base -> !base.captured());
  }

  private List<String> defenders(Hex hex) {
    return Stream.concat(
            spottedIn(hex).stream().map(Force::name), alliedBaseIn(hex).map(Base::name).stream())
        .toList();
  }

  /**
   * Each Allied force and base sends its ready bombers, with half its fighters, as one raid a
   * fleet.
   */
  private Map<Fleet, Map<String, Planes>> launchAllies() {
    Map<Fleet, Map<String, Planes>> raids = new EnumMap<>(Fleet.class);
    for (AirGroup group : theatre.airGroups(false)) {
      Planes ready = theatre.ready(group);
      if (ready.bombers() > 0 && theatre.orders.aim() != Allies.Aim.NOTHING) {
        Planes sent = ready.withFighters(ready.fighters() / 2);
        target(group)
            .ifPresent(
                fleet ->
                    raids
                        .computeIfAbsent(fleet, f -> new LinkedHashMap<>())
                        .put(group.name(), sent));
      }
    }
    raids.entrySet().removeIf(raid -> isHopeless(raid.getValue(), raid.getKey()));
    raids.forEach(this::announce);
    return raids;
  }

  /** The Axis sees a raid coming, but not where it is from. */
  private void announce(Fleet fleet, Map<String, Planes> raid) {
    raid.forEach(
        (group, sent) ->
            step.reportTo(
                SevenSeas.ALLIED,
                "Q2",
                () -> Words.capital(group) + " sends " + sent + " against " + fleet.title() + "."));
    step.reportTo(
        SevenSeas.AXIS,
        "Q2",
        () ->
            fleet.subject()
                + " sights an Allied raid of "
                + Words.count(Planes.sum(raid.values()).total(), "plane")
                + ".");
  }

  /** Airbases, which the player cannot move out of range, do not go alone against more fighters. */
  private boolean isHopeless(Map<String, Planes> raid, Fleet fleet) {
    return theatre.forces(force -> raid.containsKey(force.name())).isEmpty()
        && Planes.sum(raid.values()).total() < theatre.fleet(fleet).planes().fighters();
  }

  /** The fleet that a force is shadowing, if that is in range, or else the nearest that is. */
  private Optional<Fleet> target(AirGroup group) {
    Optional<Fleet> quarry =
        theatre.orders.of(group.name()) instanceof Allies.Shadow shadow
            ? Optional.of(shadow.fleet())
            : Optional.empty();
    int range = theatre.scenario.airRange().allied();
    return theatre.forces(force -> force.isAxis() && distance(group, force.hex()) <= range).stream()
        .min(Comparator.comparingInt(f -> f.fleet().equals(quarry) ? -1 : distance(group, f.hex())))
        .flatMap(Force::fleet);
  }

  /** Takes a raid through the patrol and the flak, and returns what its bombers did. */
  private List<Bombing> attack(
      String title, Map<String, Planes> raid, Map<String, Planes> patrols, List<String> defenders) {
    Dice dice = step.dice();
    Map<String, Planes> patrol = Maps.filterKeys(patrols, defenders::contains);
    int fighters = Planes.sum(patrol.values()).fighters();
    if (fighters > 0) {
      int kills = dice.count(fighters, tables.patrol()::roll);
      int escortKills = dice.count(Planes.sum(raid.values()).fighters(), tables.escort()::roll);
      Planes lost = shootDown(raid, kills, true);
      Planes patrolLost = shootDown(patrol, escortKills, true);
      step.report(
          "Q3",
          () ->
              "The %s meets %s and loses %s%s."
                  .formatted(
                      title,
                      Words.count(fighters, "fighter"),
                      lost,
                      patrolLost.total() == 0 ? "" : ", but shoots down " + patrolLost.total()));
    }
    List<Bombing> results = new ArrayList<>();
    for (int bombers = Planes.sum(raid.values()).bombers(); bombers > 0; bombers--) {
      results.add(tables.bombing().roll(dice));
    }
    Planes flak = shootDown(raid, Collections.frequency(results, Bombing.FLAK), false);
    if (!results.isEmpty()) {
      step.report(
          "Q4",
          () ->
              "The %s goes in with %s and scores %s%s."
                  .formatted(
                      title,
                      Words.count(results.size(), "bomber"),
                      Damage.hits(hits(results)),
                      flak.total() == 0 ? "" : ", losing " + flak.total() + " to flak"));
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
      theatre.losePlanes(flight.getKey(), flight.getValue().less(left));
      toLose = toLose.less(flight.getValue());
      flight.setValue(left);
    }
    return lost;
  }

  private static int hits(List<Bombing> results) {
    return Collections.frequency(results, Bombing.HIT)
        + Collections.frequency(results, Bombing.SCREEN);
  }

  private void bombAllies(Hex hex, List<Bombing> results) {
    List<Force> ships = spottedIn(hex);
    Optional<Base> base = alliedBaseIn(hex);
    if (!ships.isEmpty()) {
      bomb(ships, results, Vessel::isCarrier);
    } else if (base.isPresent() && hits(results) > 0) {
      bomb(base.get(), Collections.frequency(results, Bombing.HIT));
    }
  }

  /** Each direct hit destroys a plane, or when none is left a ground unit. */
  private void bomb(Base base, int hits) {
    Planes planes = Planes.sum(base.planes().oneByOne().stream().limit(hits).toList());
    int units = Math.min(base.garrison(), hits - planes.total());
    theatre.put(base.without(planes).with(base.garrison() - units, base.invaders()));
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
            Words.capital(base.name())
                + " loses "
                + (lost.isEmpty() ? "nothing" : Words.and(lost))
                + ".");
  }

  private void bomb(List<Force> forces, List<Bombing> results, Predicate<Vessel> aim) {
    if (!forces.isEmpty() && hits(results) > 0) {
      Damage damage =
          new Damage(theatre, forces)
              .aimed(Collections.frequency(results, Bombing.HIT), aim)
              .screen(Collections.frequency(results, Bombing.SCREEN));
      step.report(
          "Q4",
          () ->
              Words.capital(Words.and(Lists.transform(forces, Force::name)))
                  + (forces.size() == 1 ? " takes " : " take ")
                  + damage.describe()
                  + ".");
      damage.apply(step);
    }
  }
}
