package dev.seafog.ai.farseas.chart;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.Allies.SquadronMove;
import dev.seafog.ai.farseas.flow.PublishedRules;
import dev.seafog.ai.farseas.quick.World;
import dev.seafog.ai.farseas.state.AlliedForce;
import dev.seafog.ai.farseas.state.Phase;
import dev.seafog.ai.farseas.state.Raider;
import dev.seafog.ai.farseas.state.State;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import java.util.List;
import java.util.Optional;

/** One of a turn's two Allied moves (F1, Q1), and the sheet for it. For one step. */
final class AlliedMoves {
  private final World world;
  private final State state;
  private final Step step;
  private final String which;

  AlliedMoves(World world, State state, Step step) {
    this.world = world;
    this.state = state;
    this.step = step;
    this.which = state.phase() == Phase.SECOND_MOVE ? "second" : "first";
  }

  State make(Optional<SquadronMove> move) {
    return move.map(
            m ->
                sail(
                    state.forces().stream()
                        .filter(force -> force.name().equals(m.squadron()))
                        .findFirst()
                        .orElseThrow(),
                    m.to().area()))
        .orElseGet(this::pass);
  }

  private State sail(AlliedForce force, int to) {
    step.report(
        "F1",
        () -> {
          List<String> path = world.path(force.area(), to);
          return new Payload.Moved(
              force.id(),
              path.size(),
              path,
              Facts.NONE.with("from", Integer.toString(force.area())));
        },
        () ->
            "%s sails from %s to %s."
                .formatted(force.name(), world.chart.area(force.area()), world.chart.area(to)));
    AlliedForce moved = force.withFrom(force.area()).withArea(to);
    return state
        .withForces(Lists.transform(state.forces(), f -> f.id().equals(force.id()) ? moved : f))
        .withMoved(Optional.of(force.name()));
  }

  private State pass() {
    step.report(
        "F1",
        () -> new Payload.Noted("passed", List.of(), Facts.NONE.with("move", which)),
        () -> "The Allies pass their " + which + " move.");
    return state;
  }

  Sheet<State> sheet() {
    Question<AlliedForce> squadron =
        Question.choice("squadron", state.forces(), f -> new Form.Option(f.id(), f.name()))
            .unless(
                (force, given) ->
                    Objection.unless(
                        !Situations.hasMoved(state, force),
                        "%s has moved this turn. A different squadron must make the second move.",
                        force.name()));
    Question<Area> area =
        Question.area("area", world.chart.areas())
            .only(given -> world.alliedReach(given.get(squadron).area()))
            .unless((to, given) -> objection(given.get(squadron), to));
    String text =
        state.phase() == Phase.SECOND_MOVE
            ? "Second move: a different squadron may sail."
            : "First move: one squadron may sail up to "
                + Words.count(world.alliedMove(), "area")
                + ".";
    Sheet<State> sheet = new Sheet<>(which + "-move", text, this::pass);
    for (AlliedForce force : state.forces()) {
      int strength = world.strength(force.ships());
      sheet.row(
          force.id(),
          force.id() + " " + force.name() + " [" + strength + "]",
          "",
          order(force),
          PublishedRules.in(force.area()).with("strength", strength).with("order", force.duty()));
    }
    return sheet
        .command(
            "move",
            "Sail one squadron to an area.",
            List.of(squadron, area),
            v -> sail(v.get(squadron), v.get(area).number()))
        .closing();
  }

  private Optional<String> objection(AlliedForce force, Area to) {
    List<Area> reach = world.alliedReach(force.area());
    if (reach.contains(to)) {
      return Optional.empty();
    }
    return Optional.of(
        to.number() == force.area()
            ? force.name() + " is already in " + to + "."
            : "%s is too far for %s, which can reach %s."
                .formatted(to, force.name(), Words.or(Lists.transform(reach, Area::number))));
  }

  /** Says where a squadron is and, once the Germans are placed, where it can reach them. */
  private String order(AlliedForce force) {
    String order = "In " + force.area();
    if (state.phase() != Phase.SECOND_MOVE) {
      return order;
    }
    List<String> here = Lists.transform(state.raidersIn(force.area()), this::sighting);
    List<Area> near =
        world.alliedReach(force.area()).stream()
            .filter(area -> !state.raidersIn(area.number()).isEmpty())
            .toList();
    return order
        + (here.isEmpty() ? "" : " with " + String.join(" ", here))
        + (Situations.hasMoved(state, force)
            ? "; has moved"
            : near.isEmpty()
                ? ""
                : "; can attack in " + Joiner.on(' ').join(Lists.transform(near, Area::number)));
  }

  private String sighting(Raider raider) {
    return raider.id() + "[" + world.strength(raider.ships()) + "]";
  }
}
