package dev.seafog.ai.jutland;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.View;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.List;

/** Builds the views of a game on the chart. */
final class Counters {
  private final JutlandScenario scenario;
  private final Sortie state;

  Counters(JutlandScenario scenario, Sortie state) {
    this.scenario = scenario;
    this.state = state;
  }

  /** Shows a side its own forces, its sightings and the contacts. */
  View seenBy(Side side) {
    List<Counter> counters = forces(side);
    for (Sighting sighting : state.navy(side).sightings()) {
      Force force = scenario.force(side.enemy(), sighting.label());
      counters.add(
          new Counter(
              side.enemy().toString(),
              sighting.turn() >= state.turn() - 1 ? Counter.Symbol.FLEET : Counter.Symbol.MARKER,
              force.label(),
              force.name(),
              sighting.hex().name(),
              "last seen here in hour " + sighting.turn(),
              List.of()));
    }
    for (Hex hex : state.contacts()) {
      counters.add(
          new Counter(
              "",
              Counter.Symbol.MARKER,
              "!",
              "Contact",
              hex.name(),
              "both sides marked it",
              List.of()));
    }
    return view(counters);
  }

  View all() {
    List<Counter> counters = forces(Side.BRITISH);
    counters.addAll(forces(Side.GERMAN));
    return view(counters);
  }

  private View view(List<Counter> counters) {
    String status = OrderSheet.heading(state.turn(), scenario.hours(), state.weather());
    return new View(
        state.turn(),
        status + state.battle().map(battle -> " " + battle.status()).orElse(""),
        counters,
        state.ledger().score().points());
  }

  private List<Counter> forces(Side side) {
    List<Counter> counters = new ArrayList<>();
    List<Unit> units = state.navy(side).units();
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      Force force = scenario.forces(side).get(i);
      boolean gone =
          unit.status() == Unit.Status.SUNK
              || (unit.status() == Unit.Status.HOME && !unit.isShips());
      List<String> ships = Lists.transform(force.ships(), state.ledger()::describe);
      counters.add(
          new Counter(
              side.toString(),
              symbol(unit.craft()),
              force.label(),
              force.name(),
              gone ? "" : unit.hex().name(),
              OrderSheet.doing(unit) + (ships.isEmpty() ? "" : "; " + Words.and(ships)),
              unit.track().size() > 1 ? Lists.transform(unit.track(), Hex::name) : List.of()));
    }
    return counters;
  }

  private static Counter.Symbol symbol(Craft craft) {
    return switch (craft) {
      case SHIPS -> Counter.Symbol.FLEET;
      case SUBMARINE -> Counter.Symbol.SUBMARINE;
      case ZEPPELIN -> Counter.Symbol.AIR;
    };
  }
}
