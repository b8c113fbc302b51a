package dev.seafog.ai.gwas.chart;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.gwas.Craft;
import dev.seafog.ai.gwas.Gwas;
import dev.seafog.ai.gwas.GwasScenario;
import dev.seafog.ai.gwas.Mission;
import dev.seafog.ai.gwas.Muster;
import dev.seafog.ai.gwas.Navy;
import dev.seafog.ai.gwas.flow.Counters;
import dev.seafog.ai.gwas.state.State;
import dev.seafog.ai.gwas.state.Station;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.gwas.state.Voyage;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a scenario's forces on its chart (G2, G4, G6), and lists its mine sites. */
public final class ChartSetUp {
  private final GwasScenario scenario;
  private final HexChart chart;

  ChartSetUp(GwasScenario scenario) {
    this.scenario = scenario;
    this.chart = scenario.chart();
  }

  /** Returns the ids of all the fleets and airships. */
  public static List<String> ids(List<Navy> sides) {
    return sides.stream()
        .flatMap(
            side ->
                Stream.concat(
                    side.fleets().stream().map(Navy.Fleet::id),
                    side.airships().stream().map(Navy.Airship::id)))
        .toList();
  }

  State start() {
    List<Station> stations = new ArrayList<>();
    for (Navy navy : scenario.sides()) {
      for (Navy.Patrol patrol : navy.patrols()) {
        stations.add(
            new Station(
                navy.name(),
                Station.Kind.valueOf(patrol.kind().name()),
                patrol.at().name(),
                patrol.count()));
      }
    }
    return State.first(
        scenario.clock(),
        units(scenario.sides()),
        List.copyOf(stations),
        Maps.toMap(Lists.transform(scenario.sides(), Navy::name), side -> 0));
  }

  private List<Unit> units(List<Navy> navies) {
    List<Unit> units = new ArrayList<>();
    for (Navy navy : navies) {
      for (Navy.Fleet fleet : navy.fleets()) {
        Voyage voyage = scaled(Voyage.of(fleet, chart), fleet.id());
        units.add(
            Unit.of(
                fleet.id(),
                navy.name(),
                Craft.FLEET,
                fleet.mission(),
                fleet.speed(),
                Optional.of(voyage)));
      }
      for (Navy.Airship airship : navy.airships()) {
        Voyage voyage = Voyage.of(airship, chart);
        units.add(
            Unit.of(
                airship.id(),
                navy.name(),
                Craft.AIRSHIP,
                Mission.INTERCEPT,
                airship.speed(),
                Optional.of(voyage)));
      }
    }
    return List.copyOf(units);
  }

  /** Q5: a mission that sails with less hull than the scenario lists scores that much less. */
  private Voyage scaled(Voyage voyage, String id) {
    int listed =
        scenario.sides().stream()
            .flatMap(navy -> navy.fleets().stream())
            .filter(fleet -> fleet.id().equals(id))
            .flatMap(fleet -> fleet.ships().stream())
            .mapToInt(Navy.Ship::hull)
            .sum();
    return listed <= voyage.hull()
        ? voyage
        : voyage.withErrand(
            voyage
                .errand()
                .map(e -> new Voyage.Errand(e.zone(), e.points() * voyage.hull() / listed)));
  }

  State setUp(State state, Step step) {
    List<Navy> navies = new ArrayList<>(scenario.sides());
    navies.replaceAll(
        navy ->
            step.decide(
                navy.name(),
                Gwas.SET_UP,
                new Muster(chart, navy, ids(navies)),
                draft ->
                    state.withUnits(
                        units(Lists.transform(navies, n -> n.equals(navy) ? draft : n)))));
    List<State.MineSites> lists = new ArrayList<>();
    for (Navy navy : navies) {
      reportForces(navy, step);
      navy.mines()
          .ifPresent(
              m ->
                  lists.add(
                      new State.MineSites(
                          navy.name(),
                          m.sites().stream().map(Boundary::toString).toList(),
                          m.fields(),
                          m.limit())));
    }
    for (Station station : state.stations()) {
      if (station.kind() != Station.Kind.TORPEDO_BOATS) {
        step.report(
            station.kind().rule,
            station::placed,
            () ->
                Counters.owned(station.side(), "patrol")
                    + " at "
                    + chart.describe(chart.hex(station.place()))
                    + ": "
                    + station.strength()
                    + ".");
      }
    }
    return state.withUnits(units(navies)).withMineSites(lists).withFirstTurn(1);
  }

  private void reportForces(Navy navy, Step step) {
    for (Navy.Fleet fleet : navy.fleets()) {
      step.report(
          "G2",
          () ->
              new Payload.Placed(
                  fleet.id(),
                  fleet.start(chart).name(),
                  Facts.NONE.with(
                      "ships", String.join(", ", Lists.transform(fleet.ships(), Navy.Ship::name)))),
          () ->
              "%s forms at %s: %s."
                  .formatted(
                      Unit.title(fleet.id(), fleet.name(), Craft.FLEET),
                      chart.describe(fleet.start(chart)),
                      Words.and(Lists.transform(fleet.ships(), Navy.Ship::name))));
      if (fleet.mission().isPlotted()) {
        step.report(
            "G6",
            () ->
                new Payload.Ordered(
                    fleet.id(),
                    "plot",
                    "",
                    Facts.NONE
                        .with("mission", fleet.mission())
                        .with("plot", Joiner.on(' ').join(fleet.plot()))),
            () ->
                fleet.id()
                    + "'s "
                    + fleet.mission()
                    + " mission is plotted: "
                    + String.join(" ", Lists.transform(fleet.plot(), Hex::name))
                    + ".");
      }
    }
    for (Navy.Airship airship : navy.airships()) {
      step.report(
          "G2",
          () -> new Payload.Placed(airship.id(), chart.hex(airship.port()).name(), Facts.NONE),
          () ->
              Counters.owned(navy.name(), "airship ")
                  + airship.id()
                  + " starts at "
                  + airship.port()
                  + ".");
    }
  }
}
