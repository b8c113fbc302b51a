package dev.seafog.ai.sevenseas;

import dev.seafog.ai.sevenseas.OrderOfBattle.Kind;
import dev.seafog.ai.sevenseas.OrderOfBattle.Ship;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A ship on the chart, with its damage and its load. */
record Vessel(Ship ship, int hits, Planes planes, int troops) {
  static List<Vessel> all(List<Ship> ships, Map<String, Planes> loads) {
    return ships.stream().map(ship -> of(ship, loads)).toList();
  }

  private static Vessel of(Ship ship, Map<String, Planes> loads) {
    return new Vessel(
        ship,
        0,
        loads.getOrDefault(ship.name(), Planes.NONE),
        ship.kind() == Kind.TRANSPORT ? ship.holds() : 0);
  }

  String name() {
    return ship.name();
  }

  boolean is(Kind kind) {
    return ship.kind() == kind;
  }

  boolean isCarrier() {
    return ship.kind().isCarrier();
  }

  boolean isSunk() {
    return hits >= ship.hull();
  }

  Vessel hit() {
    return new Vessel(ship, hits + 1, planes, troops);
  }

  Vessel without(Planes lost) {
    return new Vessel(ship, hits, planes.less(lost), troops);
  }

  Vessel unloading(int units) {
    return new Vessel(ship, hits, planes, troops - units);
  }

  /** Returns, for example, {@code Akagi (1 hit of 3)}. */
  String describe() {
    List<String> notes = new ArrayList<>();
    if (is(Kind.TRANSPORT)) {
      notes.add(Words.count(troops, "unit"));
    }
    if (hits > 0) {
      notes.add(Words.count(hits, "hit") + " of " + ship.hull());
    }
    return name() + (notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")");
  }
}
