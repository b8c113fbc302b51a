package dev.seafog.ai.gwas.chart;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.gwas.Craft;
import dev.seafog.ai.gwas.Minefields;
import dev.seafog.ai.gwas.Mission;
import dev.seafog.ai.gwas.Muster;
import dev.seafog.ai.gwas.Navy;
import dev.seafog.ai.gwas.Navy.Fleet;
import dev.seafog.ai.gwas.Navy.Ship;
import dev.seafog.ai.gwas.flow.Counters;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The sheet on which a person sets up a side on a chart (G2, G6, G7). */
public final class SetUpSheet {
  private final Muster muster;
  private final HexChart chart;
  private final Navy navy;

  private SetUpSheet(Muster muster, Navy navy) {
    this.muster = muster;
    this.chart = muster.chart();
    this.navy = navy;
  }

  public static Sheet<Navy> of(Muster muster, Navy navy) {
    return new SetUpSheet(muster, navy).build();
  }

  private Sheet<Navy> build() {
    Question<Ship> ship =
        Question.choice(
            "ship",
            navy.fleets().stream().flatMap(f -> f.ships().stream()).toList(),
            s -> new Form.Option(s.name(), s.name()));
    Question<Ship> spare =
        ship.unless((s, given) -> LegalSetUp.forming(muster, without(s).size() + 1));
    Question<Fleet> other = fleets(navy.fleets()).unless((f, given) -> joining(given.get(ship), f));
    Question<Fleet> plotted =
        fleets(navy.fleets().stream().filter(f -> f.mission().isPlotted()).toList());
    List<Hex> sea = chart.hexes().stream().filter(chart::isSea).toList();
    Question<Hex> zone = Question.hex("zone", chart, sea);
    Question<Hex> waypoints =
        zone.repeated().unless((hex, given) -> reaching(given.get(plotted), hex));
    Question<Hex> neighbour =
        Question.hex("neighbour", chart, sea)
            .only(given -> chart.bySea().neighbours(given.get(zone)))
            .unless((hex, given) -> listing(given.get(zone), hex));

    Question<Navy.Plan> plan =
        Question.choice("plan", navy.plans(), p -> new Form.Option(p.name(), p.name()));

    String text =
        "Set up the %s fleets, %d at most."
            .formatted(Words.capital(navy.name()), LegalSetUp.mostFleets(muster));
    Sheet<Navy> sheet = new Sheet<>("set-up", text, () -> navy);
    navy.fleets().forEach(fleet -> addRow(sheet, fleet));
    sheet
        .command(
            "plan",
            "Plot the fleets by another of the scenario's plans.",
            List.of(plan),
            v -> following(v.get(plan)))
        .command(
            "transfer",
            "Move a ship to another fleet in its port.",
            List.of(ship, other),
            v -> transfer(v.get(ship), v.get(other)))
        .command(
            "detach",
            "Make a new intercepting fleet of a ship.",
            List.of(spare),
            v -> detach(v.get(spare)))
        .command(
            "plot",
            "Plot a fleet by way of some zones, then to its target and on to where its plot ends.",
            List.of(plotted, waypoints),
            v -> plot(v.get(plotted), v.all(waypoints)));
    navy.mines()
        .ifPresent(
            mines ->
                sheet
                    .row(
                        "mine-sites",
                        Words.count(mines.fields(), "minefield"),
                        "",
                        "To be rolled among " + Words.and(mines.sites()),
                        Facts.NONE
                            .with("fields", mines.fields())
                            .with("sites", Joiner.on(' ').join(mines.sites())))
                    .command(
                        "site",
                        "Add the boundary between two zones to the mine sites, or take it off.",
                        List.of(zone, neighbour),
                        v -> site(mines, toggled(v.get(zone), v.get(neighbour))))
                    .onRow("mine-sites"));
    return sheet;
  }

  private void addRow(Sheet<?> sheet, Fleet fleet) {
    sheet.row(
        fleet.id(),
        Unit.title(fleet.id(), fleet.name(), Craft.FLEET),
        fleet.target().or(fleet::destination).map(hex -> "→ " + chart.describe(hex)).orElse(""),
        "%s, from %s: %s"
            .formatted(
                Words.capital(fleet.mission().toString()),
                chart.describe(fleet.start(chart)),
                Words.and(Lists.transform(fleet.ships(), Ship::name))),
        Facts.NONE.with("mission", fleet.mission()));
  }

  private static Question<Fleet> fleets(List<Fleet> offered) {
    return Question.choice("fleet", offered, f -> new Form.Option(f.id(), f.name()));
  }

  private Optional<String> joining(Ship ship, Fleet fleet) {
    return Objection.unless(
            !fleet.ships().contains(ship), "%s is already in %s.", ship.name(), fleet.id())
        .or(() -> LegalSetUp.joining(muster, ship, fleet));
  }

  private Optional<String> reaching(Fleet fleet, Hex waypoint) {
    return Objection.unless(
        chart.bySea().toward(fleet.start(chart)).distance(waypoint).isPresent(),
        "%s has no way by sea to %s.",
        fleet.id(),
        waypoint);
  }

  private Optional<String> listing(Hex zone, Hex neighbour) {
    if (chart.distance(zone, neighbour) != 1) {
      return Optional.of(zone + " and " + neighbour + " do not touch.");
    }
    int sites = toggled(zone, neighbour).size();
    return Objection.unless(
        sites >= 1 && sites <= Minefields.MAX, "There must be from 1 to %s sites.", Minefields.MAX);
  }

  /** A plan starts from the listed plots, whichever was chosen before, and keeps the ships. */
  private Navy following(Navy.Plan plan) {
    Map<String, Fleet> planned =
        Maps.uniqueIndex(muster.navy().following(plan).fleets(), Fleet::id);
    List<Fleet> fleets = new ArrayList<>(navy.fleets());
    fleets.replaceAll(
        fleet -> {
          Fleet terms = planned.getOrDefault(fleet.id(), fleet);
          return terms.with(fleet.ships(), terms.plot());
        });
    return navy.with(fleets, navy.mines());
  }

  private Fleet fleetOf(Ship ship) {
    return navy.fleets().stream().filter(f -> f.ships().contains(ship)).findFirst().orElseThrow();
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

  private Navy transfer(Ship ship, Fleet to) {
    List<Fleet> fleets = without(ship);
    fleets.set(
        fleets.indexOf(to),
        to.with(ImmutableList.<Ship>builder().addAll(to.ships()).add(ship).build(), to.plot()));
    return navy.with(fleets, navy.mines());
  }

  private Navy detach(Ship ship) {
    Fleet from = fleetOf(ship);
    List<Fleet> fleets = without(ship);
    String id =
        IntStream.iterate(1, n -> n + 1)
            .mapToObj(n -> (n < 10 ? Counters.navyLetters(from.id()) : "") + n)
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
            LegalSetUp.listedIn(muster, ship).orElseThrow().speed(),
            List.of(ship),
            from.station(),
            List.of(),
            Optional.empty(),
            Optional.empty()));
    return navy.with(fleets, navy.mines());
  }

  private Navy plot(Fleet fleet, List<Hex> given) {
    List<Hex> waypoints = new ArrayList<>(given);
    fleet.target().filter(target -> !given.contains(target)).ifPresent(waypoints::add);
    fleet.destination().ifPresent(waypoints::add);
    List<Hex> plot = new ArrayList<>();
    Hex at = fleet.start(chart);
    for (Hex waypoint : waypoints) {
      plot.addAll(chart.bySea().toward(waypoint).path(at, Integer.MAX_VALUE));
      at = waypoint;
    }
    List<Fleet> fleets = new ArrayList<>(navy.fleets());
    fleets.set(fleets.indexOf(fleet), fleet.with(fleet.ships(), plot));
    return navy.with(fleets, navy.mines());
  }

  /** Returns the mine sites with a boundary added, or taken off if it was one. */
  private List<Boundary> toggled(Hex zone, Hex neighbour) {
    List<Boundary> sites = new ArrayList<>(navy.mines().orElseThrow().sites());
    Boundary site = new Boundary(zone, neighbour);
    if (!sites.remove(site)) {
      sites.add(site);
    }
    return sites;
  }

  private Navy site(Navy.Mines mines, List<Boundary> sites) {
    return navy.with(
        navy.fleets(), Optional.of(new Navy.Mines(mines.fields(), mines.limit(), sites)));
  }
}
