package dev.seafog.ai.sevenseas.chart;

import static dev.seafog.ai.sevenseas.flow.AxisOrders.ALLIED;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.AxisSetUp;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.SevenSeasScenario;
import dev.seafog.ai.sevenseas.flow.AxisOrders;
import dev.seafog.ai.sevenseas.quick.Oceans;
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Force;
import dev.seafog.ai.sevenseas.state.OrderOfBattle;
import dev.seafog.ai.sevenseas.state.OrderOfBattle.TaskForce;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.ai.sevenseas.state.Progress;
import dev.seafog.ai.sevenseas.state.State;
import dev.seafog.ai.sevenseas.state.Vessel;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.dice.Dice;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts both sides' forces on the chart (S1, S5, S6). */
record ChartSetUp(SevenSeasScenario scenario, HexChart chart, Oceans oceans) {
  State start() {
    List<Base> bases =
        Lists.transform(
            scenario.airbases(),
            b -> new Base(b.name(), chart.hex(b.name()), false, b.garrison(), 0, b.planes()));
    return new State(
        Progress.START,
        scenario.options(),
        Lists.transform(scenario.taskForces(), ChartSetUp::force),
        bases,
        new Allies.Orders(Map.of(), Allies.Aim.TRANSPORTS),
        Set.of(),
        Set.of(),
        Map.of(),
        0,
        0);
  }

  private static Force force(TaskForce force) {
    Map<String, Planes> loads =
        AxisSetUp.PRINTED_AIRCRAFT.decide(
            OrderOfBattle.hangars(force.ships(), force.planes()), Dice.scripted());
    return new Force(
        force.name(), Optional.empty(), force.port(), Vessel.all(force.ships(), loads), List.of());
  }

  State setUpAllies(State state, Step step) {
    Map<String, List<Hex>> ports = new LinkedHashMap<>();
    Set<String> byDice = new LinkedHashSet<>();
    for (TaskForce force : scenario.taskForces()) {
      ports.put(
          force.name(), force.otherPorts().isEmpty() ? portsNear(force.port()) : force.ports());
      if (!force.otherPorts().isEmpty()) {
        byDice.add(force.name());
      }
    }
    Function<Allies.Start, State> started =
        start -> state.withOptions(start.options()).placing(start.moved());
    Allies.Muster muster = new Allies.Muster(chart, ports, byDice, state.options());
    State chosen = started.apply(step.decide(ALLIED, Allies.SET_UP, muster, started));
    Map<String, Hex> rolled = new LinkedHashMap<>();
    Maps.filterKeys(ports, byDice::contains)
        .forEach(
            (id, hexes) -> {
              Hex hex = step.secretDice(ALLIED).pick(id + " start", hexes);
              step.reportTo(
                  ALLIED,
                  "S1",
                  () -> new Payload.Placed(id, hex.name(), Facts.NONE),
                  () -> id + " starts in " + chart.describe(hex) + ".");
              rolled.put(id, hex);
            });
    return chosen.placing(rolled);
  }

  /** Returns a hex, and then the ports of its ocean. */
  private List<Hex> portsNear(Hex own) {
    Stream<Hex> others =
        Places.ports(chart).stream().filter(hex -> oceans.ocean(hex) == oceans.ocean(own));
    return Stream.concat(Stream.of(own), others).distinct().toList();
  }

  State setUpAxis(State before, Step step) {
    State state = before;
    for (Fleet fleet : Fleet.MAIN) {
      OrderOfBattle.AxisFleet force =
          fleet == Fleet.JAPANESE ? scenario.japanese() : scenario.european();
      AxisSetUp.Hangars hangars = OrderOfBattle.hangars(force.ships(), force.planes());
      Map<String, Planes> loads =
          hangars.carriers().isEmpty() ? Map.of() : AxisOrders.shareAircraft(hangars, step);
      Hex hex = chart.hex(state.progress().deployment().orElseThrow().start(fleet));
      state = state.with(Force.axis(fleet, hex, Vessel.all(force.ships(), loads)));
    }
    return state;
  }
}
