package dev.seafog.ai.jutland;

import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What each side learns once all have moved: contacts (J6 to J8) and sightings (J9, Q4). */
final class Search {
  private final JutlandScenario scenario;
  private final Theatre theatre;

  Search(JutlandScenario scenario, Theatre theatre) {
    this.scenario = scenario;
    this.theatre = theatre;
  }

  /** Returns whether two forces were in the same hex this turn. */
  static boolean touch(Unit one, Unit other) {
    return !Collections.disjoint(one.track(), other.track());
  }

  void carryOut(Sortie.Draft next, Step step) {
    if (scenario.variant() == Variant.HIDDEN_SEARCH) {
      compareMarks(next, step);
    }
    sight(Side.BRITISH, next, step);
    sight(Side.GERMAN, next, step);
  }

  private static void reportMarks(Side side, String rule, Marks marks, Step step) {
    step.reportTo(
        side.toString(),
        rule,
        () -> "The " + side.title() + " marks are " + Words.and(marks.hexes()) + ".");
  }

  private void compareMarks(Sortie.Draft next, Step step) {
    Marks british = Marks.british(tracks(next.units(Side.BRITISH)));
    Marks german = Marks.german(tracks(next.units(Side.GERMAN)), next.weather, theatre.chart());
    List<Hex> contacts = british.contacts(german);
    if (!contacts.isEmpty()) {
      reportMarks(Side.BRITISH, "J6", british, step);
      reportMarks(Side.GERMAN, "J7", german, step);
      step.report("J8", () -> "The British announce contact in " + Words.and(contacts) + ".");
    }
    if (!next.contacts.containsAll(contacts)) {
      next.alert(Side.BRITISH);
      next.alert(Side.GERMAN);
    }
    next.contacts = contacts;
  }

  /** Ships mark their hex even in port, but a Zeppelin marks nothing from its shed. */
  private static List<Track> tracks(List<Unit> units) {
    List<Track> tracks = new ArrayList<>(units.size());
    for (Unit unit : units) {
      if (unit.isOut() || (unit.isShips() && unit.status() != Unit.Status.SUNK)) {
        tracks.add(new Track(unit.label(), unit.craft(), unit.track()));
      }
    }
    return tracks;
  }

  private void sight(Side side, Sortie.Draft next, Step step) {
    List<Unit> enemies = next.units(side.enemy());
    for (int i = 0; i < enemies.size(); i++) {
      Unit enemy = enemies.get(i);
      if (!enemy.isShips() || !enemy.isOut()) {
        continue;
      }
      Optional<Unit> scout = scoutTouching(enemy, next.units(side));
      boolean open = scenario.variant() == Variant.STRATEGIC;
      boolean inPlainSight = open || theatre.isWatchedBy(side, enemy.hex());
      if (scout.isEmpty() && !inPlainSight) {
        continue;
      }
      Hex hex = inPlainSight ? enemy.hex() : lastShared(enemy, next.units(side));
      Sighting sighting = Sighting.of(enemy, hex, next.turn);
      if (!open || scout.isPresent() || enemy.steam().activity() == Steam.Activity.LEAVING) {
        next.alert(side);
      }
      next.set(side, next.navy(side).seeing(sighting));
      if (scout.isPresent() && side == Side.BRITISH) {
        next.raids = next.raids.finding(enemy.label());
      }
      String name = scenario.forces(side.enemy()).get(i).name();
      String by = scout.map(Unit::label).orElse(open ? "Wireless" : "A coastal lookout");
      step.reportTo(
          side.toString(),
          scout.isPresent() || open ? "Q4" : "J9",
          new Payload.Met(hex.name(), List.of(enemy.label())),
          () -> by + " reports " + name + " in " + hex + ".");
    }
  }

  /** J8: a scout learns a hex that both marked, and not where the enemy went on to. */
  private static Hex lastShared(Unit enemy, List<Unit> own) {
    return enemy.track().stream()
        .filter(
            hex -> own.stream().anyMatch(u -> u.isShips() && u.isOut() && u.track().contains(hex)))
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  private static Optional<Unit> scoutTouching(Unit enemy, List<Unit> own) {
    for (Unit unit : own) {
      if (unit.isShips() && unit.isOut() && touch(unit, enemy)) {
        return Optional.of(unit);
      }
    }
    return Optional.empty();
  }
}
