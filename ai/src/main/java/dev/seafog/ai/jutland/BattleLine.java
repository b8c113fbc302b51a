package dev.seafog.ai.jutland;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One side's ships that are afloat in a battle, by squadron, as a round begins. */
record BattleLine(Side side, List<Squadron> squadrons, List<Ship> capital, List<Ship> light) {
  static BattleLine of(JutlandScenario scenario, Side side, Set<String> present, Ledger ledger) {
    List<Squadron> squadrons = new ArrayList<>();
    List<Ship> capital = new ArrayList<>();
    List<Ship> light = new ArrayList<>();
    for (Force force : scenario.forces(side)) {
      for (Squadron squadron : force.squadrons()) {
        List<Ship> afloat = new ArrayList<>();
        for (Ship ship : squadron.ships()) {
          if (present.contains(ship.name()) && ledger.isAfloat(ship)) {
            afloat.add(ship);
            (ship.type().isCapital() ? capital : light).add(ship);
          }
        }
        if (!afloat.isEmpty()) {
          squadrons.add(new Squadron(squadron.name(), squadron.gunnery(), afloat));
        }
      }
    }
    return new BattleLine(side, squadrons, capital, light);
  }

  /** Returns the capital ships, or the light ships if there are no others. */
  List<Ship> mainBody() {
    return capital.isEmpty() ? light : capital;
  }

  Engagement.Strength strength(Ledger ledger) {
    int fire = 0;
    int protection = 0;
    int speed = Integer.MAX_VALUE;
    for (Ship ship : mainBody()) {
      fire += ledger.fire(ship);
      protection += ledger.protection(ship);
      speed = Math.min(speed, ledger.speed(ship));
    }
    return new Engagement.Strength(fire, protection, speed);
  }

  boolean isSunk(Ledger ledger) {
    return capital.stream().noneMatch(ledger::isAfloat)
        && light.stream().noneMatch(ledger::isAfloat);
  }
}
