package dev.seafog.ai.gwas;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.ai.gwas.Navy.Fleet;
import dev.seafog.ai.gwas.Navy.Ship;
import dev.seafog.ai.prompt.Asker;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Approach;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The sheet on which a person sets up a side on a chart (G2, G6, G7). */
final class MusterDialogue {
  private final Muster muster;
  private final HexChart chart;
  private Navy navy;

  private MusterDialogue(Muster muster) {
    this.muster = muster;
    this.chart = muster.chart();
    this.navy = muster.navy();
  }

  static Navy ask(Muster muster, Asker asker) {
    MusterDialogue dialogue = new MusterDialogue(muster);
    boolean more = true;
    while (more) {
      more = dialogue.sheet().ask(asker);
    }
    return dialogue.navy;
  }

  private Sheet<Boolean> sheet() {
    Form sea =
        Form.Place.of(chart, ImmutableSet.copyOf(Iterables.filter(chart.hexes(), chart::isSea)));
    Field ship =
        Field.of(
            "ship",
            Form.Choice.of(
                navy.fleets().stream().flatMap(f -> f.ships().stream()).map(Ship::name).toList()));
    Sheet<Boolean> sheet =
        new Sheet<>(text(), () -> false)
            .on(
                "transfer",
                "Move a ship to another fleet in its port.",
                List.of(ship, fleets(f -> true)),
                this::transfer)
            .on("detach", "Make a new intercepting fleet of a ship.", List.of(ship), this::detach)
            .on(
                "plot",
                "Plot a fleet by way of some zones, then to its target and on to where its plot ends.",
                List.of(fleets(f -> f.mission().isPlotted()), Field.of("zone", sea).repeated()),
                this::plot);
    return navy.mines().isEmpty()
        ? sheet
        : sheet.on(
            "site",
            "Add the boundary between two zones to the mine sites, or take it off.",
            List.of(Field.of("zone", sea), Field.of("neighbour", sea)),
            this::site);
  }

  private String text() {
    StringBuilder text =
        new StringBuilder(
            "Set up the " + Words.capital(navy.name()) + " fleets, " + limit() + " at most:");
    for (Fleet fleet : navy.fleets()) {
      text.append(
          "\n  %s %s (%s) at %s: %s."
              .formatted(
                  fleet.id(),
                  fleet.name(),
                  fleet.mission(),
                  chart.describe(fleet.start(chart)),
                  Words.and(Lists.transform(fleet.ships(), Ship::name))));
      if (!fleet.plot().isEmpty()) {
        text.append(" Plot: ")
            .append(String.join(" ", Lists.transform(fleet.plot(), Hex::name)))
            .append('.');
      }
    }
    navy.mines()
        .ifPresent(
            m ->
                text.append("\n  Sites for ")
                    .append(Words.count(m.fields(), "minefield"))
                    .append(": ")
                    .append(Words.and(m.sites()))
                    .append('.'));
    return text.toString();
  }

  private int limit() {
    return muster.navy().mostFleets().orElse(muster.navy().fleets().size());
  }

  private Field fleets(Predicate<Fleet> offered) {
    return Field.of(
        "fleet",
        new Form.Choice(
            navy.fleets().stream()
                .filter(offered)
                .map(f -> new Form.Option(f.id(), f.name()))
                .toList()));
  }

  private Fleet fleet(Sheet.Values values) {
    return Words.choose("fleet", values.text("fleet"), navy.fleets(), Fleet::id);
  }

  private Ship ship(Sheet.Values values) {
    return Words.choose(
        "ship",
        values.text("ship"),
        navy.fleets().stream().flatMap(f -> f.ships().stream()).toList(),
        Ship::name);
  }

  private Fleet fleetOf(Ship ship) {
    return navy.fleets().stream()
        .filter(fleet -> fleet.ships().contains(ship))
        .findFirst()
        .orElseThrow();
  }

  private boolean transfer(Sheet.Values values) {
    Ship ship = ship(values);
    Fleet to = fleet(values);
    Require.that(!to.ships().contains(ship), "%s is already in %s.", ship.name(), to.id());
    Require.that(
        fleetOf(ship).start(chart).equals(to.start(chart)),
        "%s and %s are not in the same port.",
        ship.name(),
        to.id());
    Require.that(
        muster.speedOf(ship) >= to.speed(), "%s is too slow for %s.", ship.name(), to.id());
    List<Fleet> fleets = without(ship);
    fleets.set(
        fleets.indexOf(to),
        to.with(ImmutableList.<Ship>builder().addAll(to.ships()).add(ship).build(), to.plot()));
    return adopt(fleets);
  }

  private boolean detach(Sheet.Values values) {
    Ship ship = ship(values);
    Fleet from = fleetOf(ship);
    List<Fleet> fleets = without(ship);
    Require.that(
        fleets.size() < limit(), "The scenario allows only %s.", Words.count(limit(), "fleet"));
    String id =
        IntStream.iterate(1, n -> n + 1)
            .mapToObj(n -> (n < 10 ? Views.navyLetters(from.id()) : "") + n)
            .filter(
                free ->
                    !muster.idsInUse().contains(free)
                        && fleets.stream().noneMatch(f -> f.id().equals(free)))
            .findFirst()
            .orElseThrow();
    fleets.add(
        new Fleet(
            id,
            ship.name(),
            Mission.INTERCEPT,
            from.port(),
            from.at(),
            muster.speedOf(ship),
            List.of(ship),
            from.station(),
            List.of(),
            Optional.empty(),
            Optional.empty()));
    return adopt(fleets);
  }

  /** Returns the fleets without a ship, and without its fleet if that was all of it. */
  private List<Fleet> without(Ship ship) {
    Fleet from = fleetOf(ship);
    List<Ship> left = from.ships().stream().filter(other -> !other.equals(ship)).toList();
    List<Fleet> fleets = new ArrayList<>(navy.fleets());
    if (left.isEmpty()) {
      fleets.remove(from);
    } else {
      fleets.set(fleets.indexOf(from), from.with(left, from.plot()));
    }
    return fleets;
  }

  private boolean plot(Sheet.Values values) {
    Fleet fleet = fleet(values);
    List<Hex> waypoints = new ArrayList<>(Lists.transform(values.all("zone"), chart::hex));
    fleet.target().filter(target -> !waypoints.contains(target)).ifPresent(waypoints::add);
    fleet.destination().ifPresent(waypoints::add);
    List<Hex> plot = new ArrayList<>();
    Hex at = fleet.start(chart);
    for (Hex waypoint : waypoints) {
      Approach leg = chart.bySea().toward(waypoint);
      Require.that(
          leg.distance(at).isPresent(), "There is no way by sea from %s to %s.", at, waypoint);
      plot.addAll(leg.path(at, Integer.MAX_VALUE));
      at = waypoint;
    }
    List<Fleet> fleets = new ArrayList<>(navy.fleets());
    fleets.set(fleets.indexOf(fleet), fleet.with(fleet.ships(), plot));
    return adopt(fleets);
  }

  private boolean site(Sheet.Values values) {
    Navy.Mines mines = navy.mines().orElseThrow();
    Boundary site = chart.boundary(values.text("zone") + "/" + values.text("neighbour"));
    List<Boundary> sites = new ArrayList<>(mines.sites());
    if (!sites.remove(site)) {
      sites.add(site);
    }
    navy =
        navy.with(navy.fleets(), Optional.of(new Navy.Mines(mines.fields(), mines.limit(), sites)));
    return adopt(navy.fleets());
  }

  private boolean adopt(List<Fleet> fleets) {
    navy = navy.with(fleets, navy.mines());
    Muster.check(chart, navy);
    return true;
  }
}
