package dev.seafog.ai.gwas;

import com.google.common.collect.Lists;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A side's forces before set-up, when it may divide its ships, plot its fleets and list its mine
 * sites (G2, G6, G7). Immutable.
 *
 * @param chart the chart
 * @param navy the side as the scenario gives it
 * @param idsInUse the numbers of every unit of either side
 */
public record Muster(HexChart chart, Navy navy, List<String> idsInUse) {
  /** Copies the list. */
  public Muster {
    idsInUse = List.copyOf(idsInUse);
  }

  /** Refuses a side that does not fit the chart, naming the unit and the cause. */
  static void check(HexChart chart, Navy navy) {
    String side = "The " + navy.name() + " ";
    for (Navy.Fleet fleet : navy.fleets()) {
      within(
          side + "fleet " + fleet.id() + " " + Words.quote(fleet.name()),
          () -> checkFleet(chart, fleet));
    }
    for (Navy.Airship airship : navy.airships()) {
      within(
          side + "airship " + airship.id(),
          () -> checkUnit(chart, airship.id(), Craft.AIRSHIP, airship.port(), airship.station()));
    }
    for (Navy.Patrol patrol : navy.patrols()) {
      boolean aircraft = patrol.kind() == Navy.Patrol.Kind.AIRCRAFT;
      Require.that(
          aircraft ? chart.places().containsValue(patrol.at()) : chart.isSea(patrol.at()),
          "%s%s in %s are %s.",
          side,
          Words.of(patrol.kind()),
          patrol.at(),
          aircraft ? "not at a named port" : "on land");
    }
    for (Boundary site : navy.mines().map(Navy.Mines::sites).orElse(List.of())) {
      Require.that(
          chart.bySea().neighbours(site.first()).contains(site.second()),
          "%smine site %s is not open sea.",
          side,
          site);
    }
  }

  private static void within(String place, Runnable check) {
    try {
      check.run();
    } catch (BadInputException e) {
      throw e.in(place);
    }
  }

  private static void checkUnit(
      HexChart chart, String id, Craft craft, String port, Optional<String> station) {
    Require.that(id.matches("\\S{1,3}"), "An id has one to three characters and no spaces.");
    Words.choose("port", port, chart.places().keySet(), name -> name);
    station.ifPresent(zone -> Course.of(chart, craft, Intent.zone(zone)));
  }

  private static void checkFleet(HexChart chart, Navy.Fleet fleet) {
    checkUnit(chart, fleet.id(), Craft.FLEET, fleet.port(), fleet.station());
    Hex at = fleet.start(chart);
    Require.that(chart.isSea(at), "It starts on land, in %s.", at);
    Require.that(
        chart.bySea().route(at, chart.hex(fleet.port())).isPresent(),
        "It has no way by sea to its port, %s.",
        fleet.port());
    if (fleet.station().isPresent()) {
      Course course = Course.of(chart, Craft.FLEET, Intent.zone(fleet.station().get()));
      Require.that(
          course.hasArrived(at) || !course.isOver(at),
          "It has no way by sea to its station, %s.",
          fleet.station().get());
    }
    for (Hex next : fleet.plot()) {
      Require.that(chart.isSea(next), "Its plot runs aground in %s.", next);
      Require.that(
          chart.distance(at, next) <= 1,
          "Its plot jumps from %s to %s, which do not touch.",
          at,
          next);
      Require.that(
          at.equals(next) || chart.bySea().neighbours(at).contains(next),
          "Its plot crosses the closed boundary %s.",
          new Boundary(at, next));
      at = next;
    }
  }

  /**
   * Returns whether a side has only divided its ships, plotted its fleets and listed mine sites.
   */
  boolean allows(Navy deployed) {
    if (deployed.equals(navy)) {
      return true;
    }
    try {
      check(chart, deployed);
    } catch (BadInputException misfit) {
      return false;
    }
    List<String> ids = Lists.transform(deployed.fleets(), Navy.Fleet::id);
    return deployed.with(navy.fleets(), navy.mines()).equals(navy)
        && deployed
            .mines()
            .map(m -> List.of(m.fields(), m.limit()))
            .equals(navy.mines().map(m -> List.of(m.fields(), m.limit())))
        && ids.size() <= navy.mostFleets().orElse(navy.fleets().size())
        && ids.stream().distinct().count() == ids.size()
        && deployed.fleets().stream().allMatch(this::keepsItsTerms)
        && berths(deployed).equals(berths(navy))
        && deployed.fleets().stream()
            .allMatch(
                fleet -> fleet.ships().stream().allMatch(ship -> speedOf(ship) >= fleet.speed()));
  }

  /** A listed fleet keeps its mission and what that scores, and a new one intercepts. */
  private boolean keepsItsTerms(Navy.Fleet fleet) {
    return navy.fleets().stream()
        .filter(listed -> listed.id().equals(fleet.id()))
        .findFirst()
        .map(
            listed ->
                listed.with(fleet.ships(), fleet.plot()).equals(fleet)
                    && listed.destination().equals(fleet.destination()))
        .orElseGet(() -> !idsInUse.contains(fleet.id()) && !fleet.mission().isPlotted());
  }

  private Map<Navy.Ship, Hex> berths(Navy side) {
    Map<Navy.Ship, Hex> berths = new HashMap<>();
    side.fleets()
        .forEach(fleet -> fleet.ships().forEach(ship -> berths.put(ship, fleet.start(chart))));
    return berths;
  }

  /** A ship is as fast as the fleet that the scenario lists it in. */
  int speedOf(Navy.Ship ship) {
    return navy.fleets().stream()
        .filter(fleet -> fleet.ships().contains(ship))
        .mapToInt(Navy.Fleet::speed)
        .max()
        .orElse(0);
  }
}
