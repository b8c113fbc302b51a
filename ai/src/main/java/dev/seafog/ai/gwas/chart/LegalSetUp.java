package dev.seafog.ai.gwas.chart;

import com.google.common.collect.Lists;
import dev.seafog.ai.gwas.Craft;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Muster;
import dev.seafog.ai.gwas.Navy;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a side may be at set-up, in a scenario or as a person or doctrine has changed it. */
public final class LegalSetUp {
  private LegalSetUp() {}

  /** Refuses a side that does not fit the chart, naming the unit and the cause. */
  public static void check(HexChart chart, Navy navy) {
    checkForces(chart, navy);
    List<String> ids = Lists.transform(navy.fleets(), Navy.Fleet::id);
    for (Navy.Plan plan : navy.plans()) {
      within(
          "The " + navy.name() + " plan " + Words.quote(plan.name()),
          () -> {
            Stream.of(plan.plots(), plan.targets(), plan.points())
                .flatMap(byFleet -> byFleet.keySet().stream())
                .forEach(id -> Require.that(ids.contains(id), "The side has no fleet %s.", id));
            checkForces(chart, navy.following(plan));
          });
    }
  }

  private static void checkForces(HexChart chart, Navy navy) {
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

  /** A side may only divide its ships, plot its fleets and list mine sites. */
  public static Optional<String> objection(Muster muster, Navy deployed) {
    Navy listed = muster.navy();
    List<Navy> choices = muster.choices();
    if (choices.contains(deployed)) {
      return Optional.empty();
    }
    try {
      checkForces(muster.chart(), deployed);
      Require.distinct("fleet", Lists.transform(deployed.fleets(), Navy.Fleet::id));
    } catch (BadInputException misfit) {
      return Optional.ofNullable(misfit.getMessage());
    }
    return Objection.unless(
            deployed.with(listed.fleets(), listed.mines()).equals(listed)
                && mineTerms(deployed).equals(mineTerms(listed))
                && ships(deployed).equals(ships(listed)),
            "The %s side must keep its ships, airships, patrols and number of minefields.",
            listed.name())
        .or(() -> forming(muster, deployed.fleets().size()))
        .or(() -> Objection.first(deployed.fleets(), fleet -> objection(muster, fleet)));
  }

  /** A listed fleet keeps its mission and what that scores, and a new one intercepts. */
  private static Optional<String> objection(Muster muster, Navy.Fleet fleet) {
    List<Navy.Fleet> terms =
        muster.choices().stream()
            .flatMap(navy -> navy.fleets().stream())
            .filter(listed -> listed.id().equals(fleet.id()))
            .toList();
    boolean keepsItsTerms =
        terms.isEmpty()
            ? !muster.idsInUse().contains(fleet.id()) && !fleet.mission().isPlotted()
            : terms.stream()
                .anyMatch(
                    listed ->
                        listed.destination().equals(fleet.destination())
                            && listed.target().equals(fleet.target())
                            && listed.with(fleet.ships(), fleet.plot()).equals(fleet));
    return Objection.unless(
            keepsItsTerms,
            "%s may change only its ships and its plot's way; a new fleet needs a free id, and intercepts.",
            fleet.id())
        .or(() -> Objection.first(fleet.ships(), ship -> joining(muster, ship, fleet)));
  }

  /** A ship starts where the scenario puts it, and is as fast as the fleet that it is listed in. */
  static Optional<String> joining(Muster muster, Navy.Ship ship, Navy.Fleet fleet) {
    Navy.Fleet listed = listedIn(muster, ship).orElseThrow();
    return Objection.unless(
            listed.start(muster.chart()).equals(fleet.start(muster.chart())),
            "%s and %s are not in the same port.",
            ship.name(),
            fleet.id())
        .or(
            () ->
                Objection.unless(
                    listed.speed() >= fleet.speed(),
                    "%s is too slow for %s.",
                    ship.name(),
                    fleet.id()));
  }

  static Optional<String> forming(Muster muster, int fleets) {
    int most = mostFleets(muster);
    return Objection.unless(
        fleets <= most, "The scenario allows only %s.", Words.count(most, "fleet"));
  }

  static int mostFleets(Muster muster) {
    return muster.navy().mostFleets().orElse(muster.navy().fleets().size());
  }

  static Optional<Navy.Fleet> listedIn(Muster muster, Navy.Ship ship) {
    return muster.navy().fleets().stream().filter(f -> f.ships().contains(ship)).findFirst();
  }

  private static Optional<List<Integer>> mineTerms(Navy navy) {
    return navy.mines().map(mines -> List.of(mines.fields(), mines.limit()));
  }

  private static Set<Navy.Ship> ships(Navy navy) {
    return navy.fleets().stream().flatMap(f -> f.ships().stream()).collect(Collectors.toSet());
  }
}
