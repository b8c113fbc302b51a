package dev.seafog.ai.sevenseas.quick;

import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.Side;
import dev.seafog.ai.sevenseas.state.Force;
import dev.seafog.ai.sevenseas.state.OrderOfBattle.Kind;
import dev.seafog.ai.sevenseas.state.State;
import dev.seafog.ai.sevenseas.state.Vessel;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Places the hits of one attack on ships, and then tells of them and sinks what they sank. */
final class Damage {
  /** The most valuable ship, and of equals the worst damaged. */
  private static final Comparator<Vessel> PRIZE =
      Comparator.<Vessel>comparingDouble(vessel -> vessel.ship().points())
          .thenComparingInt(Vessel::hits);

  private final List<Force> forces;
  private final Map<String, Vessel> ships = new LinkedHashMap<>();
  private final Map<String, Integer> hits = new LinkedHashMap<>();

  Damage(List<Force> forces) {
    this.forces = forces;
    forces.forEach(force -> force.ships().forEach(vessel -> ships.put(vessel.name(), vessel)));
  }

  /** Puts hits on the ships aimed at, or on others when none of those is afloat. */
  Damage aimed(int number, Predicate<Vessel> aim) {
    Comparator<Vessel> order =
        Comparator.<Vessel, Boolean>comparing(aim::test).thenComparing(PRIZE);
    for (int i = 0; i < number; i++) {
      ships.values().stream().filter(vessel -> !vessel.isSunk()).max(order).ifPresent(this::hit);
    }
    return this;
  }

  /** Puts hits on the warships, which screen the carriers and transports. */
  Damage screen(int number) {
    return aimed(number, vessel -> vessel.is(Kind.WARSHIP));
  }

  /** Puts a hit on one ship. */
  void on(String ship) {
    hit(Objects.requireNonNull(ships.get(ship)));
  }

  private void hit(Vessel vessel) {
    ships.put(vessel.name(), vessel.withHits(vessel.hits() + 1));
    hits.merge(vessel.name(), 1, Integer::sum);
  }

  /** Returns, for example, {@code 2 hits on Akagi and 1 hit on Kongo}. */
  String describe() {
    List<String> each = new ArrayList<>();
    hits.forEach((ship, number) -> each.add(hits(number) + " on " + ship));
    return each.isEmpty() ? "no hits" : Words.and(each);
  }

  /** Returns "no hits", "1 hit" and so on. */
  static String hits(int number) {
    return number == 0 ? "no hits" : Words.count(number, "hit");
  }

  /** Returns the attack as values: a fact such as {@code hits:Akagi} for each ship hit. */
  Payload payload(String attacker, Facts more) {
    Facts facts = more;
    for (Map.Entry<String, Integer> ship : hits.entrySet()) {
      facts = facts.with("hits:" + ship.getKey(), ship.getValue());
    }
    String target =
        forces.stream()
            .filter(force -> force.ships().stream().anyMatch(ship -> hits.containsKey(ship.name())))
            .map(Force::id)
            .findFirst()
            .orElse("");
    return new Payload.Attacked(
        attacker, target, hits.values().stream().mapToInt(n -> n).sum(), facts);
  }

  State apply(State before, Step step) {
    State state = before;
    for (Force force : forces) {
      List<Vessel> afloat = new ArrayList<>();
      for (Vessel ship : force.ships()) {
        Vessel vessel = ships.getOrDefault(ship.name(), ship);
        if (vessel.isSunk()) {
          state =
              QuickRules.score(
                  state,
                  step,
                  new Payload.Scored(
                      (force.isAxis() ? Side.ALLIED : Side.AXIS).toString(),
                      vessel.ship().points(),
                      "ships-sunk",
                      List.of(vessel.name()),
                      vessel.planes().facts().with("units", vessel.troops())),
                  () -> vessel.name() + " sinks" + load(vessel));
        } else {
          afloat.add(vessel);
        }
      }
      state = state.with(force.withShips(afloat));
      if (afloat.isEmpty()) {
        step.report(
            "Q9",
            () -> new Payload.Lost(force.side().toString(), force.id(), Facts.NONE),
            () -> Words.capital(force.title()) + " is wiped out.");
      }
    }
    return state;
  }

  private static String load(Vessel vessel) {
    if (vessel.troops() > 0) {
      return " with " + Words.count(vessel.troops(), "ground unit");
    }
    return vessel.planes().total() == 0
        ? ""
        : " with " + Words.count(vessel.planes().total(), "plane");
  }
}
