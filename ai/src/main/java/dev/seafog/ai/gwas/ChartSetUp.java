package dev.seafog.ai.gwas;

import com.google.common.collect.Lists;
import dev.seafog.ai.gwas.State.Phase;
import dev.seafog.ai.gwas.State.Station;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts a scenario's forces on its chart (G2, G4, G6), and lists its mine sites. */
final class ChartSetUp {
  private final GwasScenario scenario;
  private final HexChart chart;

  ChartSetUp(GwasScenario scenario) {
    this.scenario = scenario;
    this.chart = scenario.chart();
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
    return State.before(
        scenario.clock(),
        units(scenario.sides()),
        List.copyOf(stations),
        com.google.common.collect.Maps.toMap(
            Lists.transform(scenario.sides(), Navy::name), side -> 0));
  }

  private List<Unit> units(List<Navy> navies) {
    List<Unit> units = new ArrayList<>();
    for (Navy navy : navies) {
      for (Navy.Fleet fleet : navy.fleets()) {
        Afloat afloat = Afloat.of(fleet, chart);
        units.add(
            Unit.of(
                fleet.id(),
                navy.name(),
                Craft.FLEET,
                fleet.mission(),
                fleet.speed(),
                afloat.station(),
                Optional.of(afloat)));
      }
      for (Navy.Airship airship : navy.airships()) {
        Afloat afloat = Afloat.of(airship, chart);
        units.add(
            Unit.of(
                airship.id(),
                navy.name(),
                Craft.AIRSHIP,
                Mission.INTERCEPT,
                airship.speed(),
                afloat.station(),
                Optional.of(afloat)));
      }
    }
    return List.copyOf(units);
  }

  State setUp(State state, Step step) {
    List<Navy> navies = new ArrayList<>(scenario.sides());
    navies.replaceAll(
        navy ->
            step.decide(
                navy.name(), Gwas.SET_UP, new Muster(chart, navy, GwasScenario.ids(navies))));
    List<State.SiteList> lists = new ArrayList<>();
    for (Navy navy : navies) {
      reportForces(navy, step);
      navy.mines()
          .ifPresent(
              m ->
                  lists.add(
                      new State.SiteList(
                          navy.name(),
                          m.sites().stream().map(Boundary::toString).toList(),
                          m.fields(),
                          m.limit())));
    }
    for (Station station : state.stations()) {
      if (station.kind() != Station.Kind.TORPEDO_BOATS) {
        step.report(
            station.kind().rule,
            new Payload.Placed(station.kind().noun, station.place()),
            () ->
                Views.owned(station.side(), "patrol")
                    + " at "
                    + chart.describe(chart.hex(station.place()))
                    + ": "
                    + station.strength()
                    + ".");
      }
    }
    return state
        .withUnits(units(navies))
        .withStations(state.stations(), lists)
        .startingAt(1)
        .in(Phase.MINEFIELDS);
  }

  private void reportForces(Navy navy, Step step) {
    for (Navy.Fleet fleet : navy.fleets()) {
      step.report(
          "G2",
          new Payload.Placed(fleet.id(), fleet.start(chart).name()),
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
                "Its "
                    + fleet.mission()
                    + " mission is plotted: "
                    + String.join(" ", Lists.transform(fleet.plot(), Hex::name))
                    + ".");
      }
    }
    for (Navy.Airship airship : navy.airships()) {
      step.report(
          "G2",
          new Payload.Placed(airship.id(), chart.hex(airship.port()).name()),
          () ->
              Views.owned(navy.name(), "airship ")
                  + airship.id()
                  + " starts at "
                  + airship.port()
                  + ".");
    }
  }
}
