package dev.seafog.ai.sevenseas.chart;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.ai.sevenseas.SevenSeasScenario;
import dev.seafog.ai.sevenseas.Side;
import dev.seafog.ai.sevenseas.flow.AxisOrders;
import dev.seafog.ai.sevenseas.quick.Oceans;
import dev.seafog.ai.sevenseas.quick.QuickRules;
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Force;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.ai.sevenseas.state.State;
import dev.seafog.ai.sevenseas.state.Vessel;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Shows a game. The Allies see everything (S11), and the Axis airbases and spotted forces. */
record Counters(SevenSeasScenario scenario, Oceans oceans, QuickRules rules) {
  private static final Map<Target, String> WORKS =
      ImmutableMap.of(
          Target.REFINERY,
          Places.PORT_OF_SPAIN,
          Target.GATUN,
          Places.COLON,
          Target.MIRAFLORES,
          Places.PANAMA);

  List<Counter> seenBy(Side side, State state) {
    List<Counter> counters = new ArrayList<>();
    state.forcesThat(Force::isAxis).forEach(fleet -> counters.add(inFull(state, fleet)));
    for (Force force : state.allies()) {
      if (side == Side.ALLIED) {
        counters.add(inFull(state, force));
      } else if (state.spotted().contains(force.id())) {
        counters.add(
            face(force)
                .describing(
                    force.hasCarrier() ? "carriers" : "no carriers",
                    Facts.NONE.with("carriers", force.hasCarrier())));
      }
    }
    for (Base base : state.bases()) {
      Counter counter =
          Counter.of(
              base.id(),
              base.side().toString(),
              Counter.Symbol.BASE,
              base.captured() ? "XAB" : "AB",
              /* name= */ base.place(),
              /* place= */ base.hex().name());
      counters.add(
          side == Side.ALLIED || base.captured() ? describing(counter, state, base) : counter);
    }
    if (state.progress().isCanalMined()) {
      int through = state.progress().minedThrough();
      counters.add(
          Counter.of(
                  "canal-mines",
                  AxisOrders.AXIS,
                  Counter.Symbol.MINES,
                  "XM",
                  "Mines",
                  oceans.canal.toString())
              .describing("through turn " + through, Facts.NONE.with("through", through)));
    }
    return counters;
  }

  private Counter face(Force force) {
    String label =
        force
            .fleet()
            .map(Fleet::label)
            .orElse(
                "TF"
                    + (Iterables.indexOf(
                            scenario.taskForces(), each -> each.name().equals(force.id()))
                        + 1));
    return Counter.of(
        force.id(),
        force.side().toString(),
        Counter.Symbol.FLEET,
        label,
        Words.capital(force.title()),
        force.hex().name());
  }

  private Counter inFull(State state, Force force) {
    HexChart chart = scenario.chart();
    boolean rearming = state.rearming().contains(force.id());
    Allies.Order order =
        force
            .fleet()
            .map(fleet -> Allies.Order.sail(chart.hex(destination(state, fleet))))
            .orElse(state.orders().of(force.id()));
    List<Hex> route =
        order
            .to()
            .map(
                to ->
                    (force.isAxis() ? oceans.withoutCanal : chart.bySea())
                        .toward(to)
                        .path(force.hex(), Integer.MAX_VALUE))
            .orElse(List.of());
    Facts facts =
        facts(order)
            .with(force.planes().facts())
            .with("strength", force.guns())
            .with("hull", force.ships().stream().mapToInt(ship -> ship.ship().hull()).sum())
            .with("damage", force.ships().stream().mapToInt(Vessel::hits).sum())
            .with("units", force.ships().stream().mapToInt(Vessel::troops).sum())
            .with("rearming", rearming);
    return face(force)
        .describing(force.describe() + (rearming ? ", rearming" : ""), facts)
        .moving(force.track(), Lists.transform(route, Hex::name))
        .madeOf(Lists.transform(force.ships(), Vessel::name));
  }

  private String destination(State state, Fleet fleet) {
    if (fleet != Fleet.VICHY) {
      return state.progress().leg(fleet).destination();
    }
    return rules.isDestroyed(state, Target.REFINERY) ? Places.VICHY_EXIT : Places.PORT_OF_SPAIN;
  }

  static Facts facts(Allies.Order order) {
    return order
        .to()
        .map(to -> Facts.NONE.with("order", "sail").with("target", to.name()))
        .or(
            () ->
                order
                    .fleet()
                    .map(
                        fleet ->
                            Facts.NONE
                                .with("order", order.hexes() == 0 ? "attack" : "shadow")
                                .with("target", fleet)
                                .with("hexes", order.hexes())))
        .orElse(Facts.NONE.with("order", "hold"));
  }

  private Counter describing(Counter counter, State state, Base base) {
    String detail =
        (base.captured()
                ? "Axis airbase"
                : Words.count(base.garrison(), "ground unit")
                    + (base.invaders() == 0 ? "" : " against " + base.invaders()))
            + "; "
            + base.planes();
    Facts facts =
        base.planes().facts().with("strength", base.garrison()).with("invaders", base.invaders());
    for (Target works : worksIn(base.hex())) {
      int hits = state.damage().getOrDefault(works, 0);
      facts =
          facts.with("works", works).with("hull", rules.works(works).hits()).with("damage", hits);
      detail +=
          hits == 0
              ? ""
              : rules.isDestroyed(state, works)
                  ? "; " + works + " in ruins"
                  : "; " + Words.count(hits, "hit") + " on " + works;
    }
    return counter.describing(detail, facts);
  }

  private List<Target> worksIn(Hex hex) {
    return List.copyOf(
        Maps.filterValues(WORKS, place -> scenario.chart().hex(place).equals(hex)).keySet());
  }

  /** The places where the Axis scores. */
  List<Counter> landmarks() {
    HexChart chart = scenario.chart();
    List<Counter> marks = new ArrayList<>();
    for (String place : Iterables.concat(Places.BEACHES, List.of(Places.PORT_OF_SPAIN))) {
      Hex hex = chart.hex(place);
      Map<String, Double> prizes = new LinkedHashMap<>();
      if (Places.BEACHES.contains(place)) {
        prizes.put(
            "taking it",
            scenario.airbases().stream()
                .filter(base -> chart.hex(base.name()).equals(hex))
                .findFirst()
                .orElseThrow()
                .points());
      }
      worksIn(hex).forEach(works -> prizes.put("destroying " + works, rules.works(works).points()));
      double most = Collections.max(prizes.values());
      marks.add(
          Counter.of(
                  "goal-" + place,
                  AxisOrders.AXIS,
                  Counter.Symbol.MARKER,
                  Ascii.truncate(String.valueOf(Math.round(most)), 3, ""),
                  "Points that the Axis can win here",
                  hex.name())
              .describing(
                  prizes.entrySet().stream()
                      .map(prize -> QuickRules.points(prize.getValue()) + " for " + prize.getKey())
                      .collect(Collectors.joining(", and ", "The Axis scores ", ".")),
                  Facts.NONE.with("points", most)));
    }
    return marks;
  }
}
