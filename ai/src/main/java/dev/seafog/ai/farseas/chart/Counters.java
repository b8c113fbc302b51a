package dev.seafog.ai.farseas.chart;

import static dev.seafog.ai.farseas.flow.SequenceOfPlay.ALLIED;
import static dev.seafog.ai.farseas.flow.SequenceOfPlay.GERMAN;

import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.Germans;
import dev.seafog.ai.farseas.Side;
import dev.seafog.ai.farseas.quick.World;
import dev.seafog.ai.farseas.state.AlliedForce;
import dev.seafog.ai.farseas.state.CommonState;
import dev.seafog.ai.farseas.state.Phase;
import dev.seafog.ai.farseas.state.Raider;
import dev.seafog.ai.farseas.state.State;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.tables.farseas.Action;
import java.util.ArrayList;
import java.util.List;

/** Shows a game on the chart. */
final class Counters {
  private final World world;

  Counters(World world) {
    this.world = world;
  }

  static Result standing(State state) {
    return Result.onPoints(ALLIED, state.alliedPoints(), GERMAN, state.germanPoints());
  }

  View view(State state) {
    List<Counter> counters = new ArrayList<>();
    state.raiders().forEach(raider -> counters.add(counter(state, raider)));
    for (AlliedForce force : state.forces()) {
      counters.add(
          ships(
                  force.id(),
                  ALLIED,
                  force.name(),
                  Integer.toString(force.area()),
                  force.ships(),
                  Facts.NONE.with("order", force.duty()))
              .moving(track(force.from(), force.area(), world.alliedMove()), List.of()));
    }
    world.convoys(state).forEach(convoy -> counters.add(counter(state, convoy)));
    for (Area area : world.chart.areas()) {
      List<String> wrecked = area.stations().stream().filter(state.wrecked()::contains).toList();
      if (!wrecked.isEmpty()) {
        counters.add(
            Counter.of(
                    "wrecked-" + area.place(),
                    "",
                    Counter.Symbol.MARKER,
                    "x",
                    Words.and(wrecked),
                    area.place())
                .describing("wrecked", Facts.NONE.with("wrecked", wrecked.size())));
      }
    }
    if (state.lead() == Side.GERMAN) {
      // In the scenario's order, which says nothing of the pile's.
      List<String> pile =
          world.scenario.pile().keySet().stream().filter(state.pile()::contains).toList();
      counters.add(
          Counter.of("pile", ALLIED, Counter.Symbol.FLEET, "?", "The face-down pile", "")
              .describing(
                  Words.count(pile.size(), "warship"),
                  Facts.NONE.with("strength", world.strength(pile)))
              .madeOf(pile));
    }
    String status =
        "%s left after this; %s taken"
            .formatted(
                Words.count(world.turnsLeft(state), "turn"),
                Words.count(state.merchants(), "merchant"));
    return new View(state.turn(), status, counters, standing(state).points());
  }

  /** A move that is still on the open sheet is the group's route. */
  private Counter counter(State state, Raider raider) {
    boolean ordered =
        state.phase() == Phase.GERMAN_MOVES && state.turn() > 1 && raider.area() != raider.origin();
    String order = ordered ? "move" : raider.order().map(Action::toString).orElse("");
    return ships(
            raider.id(),
            GERMAN,
            raider.name(),
            ordered ? Integer.toString(raider.origin()) : raider.place(),
            raider.ships(),
            Facts.NONE.with("order", order).with("target", ordered ? raider.place() : ""))
        .moving(
            ordered ? List.of() : track(raider.from(), raider.area(), 1),
            ordered ? List.of(raider.place()) : List.of());
  }

  private Counter ships(
      String id, String side, String name, String place, List<String> ships, Facts facts) {
    int strength = world.strength(ships);
    return Counter.of(id, side, Counter.Symbol.FLEET, id, name, place)
        .describing(
            ships.equals(List.of(name)) ? "strength " + strength : world.describe(ships),
            facts.with("strength", strength))
        .madeOf(ships);
  }

  private Counter counter(State state, World.ConvoyAtSea at) {
    List<String> escort = world.escort(state, at);
    List<String> route = at.convoy().route();
    List<Area> ahead =
        Lists.transform(
            route.subList(state.turn() - at.convoy().turn() + 1, route.size()), world.chart::area);
    String detail =
        (escort.isEmpty() ? "no escort" : "escorted by " + world.describe(escort))
            + (ahead.isEmpty() ? "" : "; next in " + ahead.get(0));
    return Counter.of(
            at.id(),
            ALLIED,
            Counter.Symbol.CONVOY,
            at.id(),
            at.convoy().name(),
            Integer.toString(at.area()))
        .describing(detail, Facts.NONE.with("strength", world.strength(escort)))
        .moving(List.of(), Lists.transform(ahead, Area::place))
        .madeOf(escort);
  }

  /** A group that dice have put down across the world has sailed no track. */
  private List<String> track(int from, int to, int mostMoves) {
    boolean sailed =
        from != Raider.NOWHERE
            && from != to
            && world.chart.distance(from, to).orElse(Integer.MAX_VALUE) <= mostMoves;
    return sailed
        ? CommonState.joined(List.of(Integer.toString(from)), world.path(from, to))
        : List.of();
  }

  /** Each area's trade while no raider has alarmed it, with its stations. */
  List<Counter> landmarks() {
    return Lists.transform(
        world.chart.areas(),
        area ->
            Counter.of(
                    "trade-" + area.place(),
                    "",
                    Counter.Symbol.MARKER,
                    area.traffic()
                        + "*".repeat(Math.min(area.stations().size(), area.traffic() < 10 ? 2 : 0)),
                    "Trade (* is a station)",
                    area.place())
                .describing(
                    "trade "
                        + area.traffic()
                        + (area.stations().isEmpty()
                            ? ""
                            : "; stations at " + Words.and(area.stations()))
                        + (area.number() == Germans.HOME_AREA ? "; the way home to Germany" : ""),
                    Facts.NONE
                        .with("trade", area.traffic())
                        .with("stations", area.stations().size())));
  }
}
