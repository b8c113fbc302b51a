package dev.seafog.ai.farseas;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Counter.Symbol;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.core.chart.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The Far Seas on a chart. Both sides see the same: everything but the order of the pile. */
final class ChartGame implements Game<Seas> {
  private final World world;
  private final Rules<Seas> rules;
  private final Side lead;

  ChartGame(FarSeasScenario scenario) {
    world = new World(scenario);
    rules = new Rules<>(new ChartBox(world));
    lead = scenario.player();
  }

  @Override
  public List<String> sides() {
    return lead.andTheOther();
  }

  @Override
  public List<Commander> commanders(String side) {
    if (side.equals(Rules.ALLIED)) {
      return List.of(
          lead == Side.ALLIED ? Hunting.COMMANDER : new PrintedAllies(world.tables).commander());
    }
    // Under F8 ships move from area to area, which the printed Germans never do.
    Commander cruising = Cruising.commander(world.tables);
    return lead == Side.ALLIED
        ? List.of(new PrintedGermans(world.tables).commander(), cruising)
        : List.of(cruising);
  }

  @Override
  public Seas start() {
    return Seas.start(lead, world.scenario.alliedPoints());
  }

  @Override
  public int turn(Seas s) {
    return s.clock().turn();
  }

  @Override
  public Seas step(Seas s, Step step) {
    return rules.step(s, step);
  }

  @Override
  public Optional<Result> result(Seas s) {
    if (s.clock().phase() != Clock.Phase.OVER) {
      return Optional.empty();
    }
    Result result = standing(s);
    double germansSunk = s.sunk().stream().filter(world.germanShips()::contains).count();
    return Optional.of(
        new Result(
            result.winner(),
            result.name(),
            result.points(),
            ImmutableMap.of(
                "merchants taken",
                (double) s.merchants(),
                "stations wrecked",
                (double) s.wrecked().size(),
                "German ships sunk",
                germansSunk,
                "German ships home",
                (double) s.home().size(),
                "Allied ships sunk",
                s.sunk().size() - germansSunk)));
  }

  private static Result standing(Seas s) {
    return Result.onPoints(Rules.ALLIED, s.alliedPoints(), Rules.GERMAN, s.germanPoints());
  }

  @Override
  public Optional<Chart> chart() {
    return Optional.of(world.chart);
  }

  @Override
  public View view(Seas s, String side) {
    List<Counter> counters = new ArrayList<>();
    for (Raider raider : s.raiders()) {
      counters.add(
          new Counter(
              Rules.GERMAN,
              Symbol.FLEET,
              world.label(raider),
              raider.name(),
              place(raider.area()),
              ships(raider.name(), raider.ships()),
              track(raider.from(), raider.area(), 1)));
    }
    for (Force force : s.forces()) {
      counters.add(
          new Counter(
              Rules.ALLIED,
              Symbol.FLEET,
              force.label(),
              force.name(),
              place(force.area()),
              ships(force.name(), force.ships()),
              track(force.from(), force.area(), world.alliedMove())));
    }
    world.convoys(s).forEach(voyage -> counters.add(convoy(s, voyage)));
    for (Area area : s.wrecked().isEmpty() ? List.<Area>of() : world.chart.areas()) {
      List<String> wrecked = area.stations().stream().filter(s.wrecked()::contains).toList();
      if (!wrecked.isEmpty()) {
        counters.add(
            new Counter(
                "", Symbol.MARKER, "x", Words.and(wrecked), area.place(), "wrecked", List.of()));
      }
    }
    return new View(turn(s), status(s), counters, standing(s).points());
  }

  private Counter convoy(Seas s, World.Voyage voyage) {
    List<String> escort = world.escort(s, voyage);
    List<String> route = voyage.convoy().route();
    List<String> ahead = route.subList(turn(s) - voyage.convoy().turn() + 1, route.size());
    String detail =
        (escort.isEmpty() ? "no escort" : "escorted by " + world.describe(escort))
            + (ahead.isEmpty() ? "" : "; next in " + world.chart.area(ahead.get(0)));
    return new Counter(
        Rules.ALLIED,
        Symbol.CONVOY,
        voyage.label(),
        voyage.convoy().name(),
        place(voyage.area()),
        detail,
        List.of());
  }

  private String ships(String name, List<String> ships) {
    return ships.equals(List.of(name))
        ? "strength " + world.strength(ships)
        : world.describe(ships);
  }

  private static String place(int area) {
    return area == Raider.NOWHERE ? "" : Integer.toString(area);
  }

  /** A group that dice have put down across the world has sailed no track. */
  private List<String> track(int from, int to, int mostMoves) {
    boolean sailed =
        from != Raider.NOWHERE
            && from != to
            && world.chart.distance(from, to).orElse(Integer.MAX_VALUE) <= mostMoves;
    return sailed
        ? Seas.joined(List.of(place(from)), Lists.transform(world.path(from, to), Area::place))
        : List.of();
  }

  private String status(Seas s) {
    return "Turn %d of %d; %s taken"
            .formatted(turn(s), world.scenario.turns(), Words.count(s.merchants(), "merchant"))
        + (lead == Side.GERMAN
            ? "; " + Words.count(s.pile().size(), "Allied warship") + " in the pile"
            : "");
  }
}
