package dev.seafog.ai.farseas.chart;

import static dev.seafog.core.Immutables.first;
import static dev.seafog.core.Immutables.replacing;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.Allies.SquadronMove;
import dev.seafog.ai.farseas.flow.PublishedRules;
import dev.seafog.ai.farseas.quick.ChartLookup;
import dev.seafog.ai.farseas.state.AlliedForce;
import dev.seafog.ai.farseas.state.Phase;
import dev.seafog.ai.farseas.state.Raider;
import dev.seafog.ai.farseas.state.State;
import dev.seafog.ai.play.EventBuilder;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One of a turn's two Allied moves (F1, Q1), and the sheet for it. For one step. */
record AlliedMoves(ChartLookup world, State state, Step step) {
  private String which() {
    return state.phase() == Phase.SECOND_MOVE ? "second" : "first";
  }

  State make(SquadronMove move) {
    return sail(
        first(state.forces(), f -> f.name().equals(move.squadron())).orElseThrow(),
        move.to().area());
  }

  private State sail(AlliedForce force, int to) {
    Area from = world.chart.area(force.area());
    List<Integer> path = world.chart.path(from.number(), to);
    EventBuilder event =
        step.event("F1").moved(force.id(), path.size(), path).with("from", from.place());
    event.report("%s sails from %s to %s.", force.name(), from, world.chart.area(to));
    AlliedForce moved = force.withFrom(force.area()).withArea(to);
    return state
        .withForces(replacing(state.forces(), force::equals, moved))
        .withMoved(Optional.of(force.name()));
  }

  State pass() {
    step.event("F1")
        .noted("passed")
        .with("move", which())
        .report("The Allies pass their %s move.", which());
    return state;
  }

  Sheet<State> sheet() {
    String twice = " has moved this turn. A different squadron must make the second move.";
    Question<AlliedForce> squadron =
        Question.choice("squadron", state.forces(), AlliedForce::id, AlliedForce::name)
            .must(f -> !Briefings.hasMoved(state, f), f -> f.name() + twice);
    Question<Area> area =
        Question.area("area", world.chart.areas())
            .only(given -> world.alliedReach(given.get(squadron).area()))
            .unless((to, given) -> objection(given.get(squadron), to));
    String far = Words.count(world.alliedMove(), "area");
    String text =
        state.phase() == Phase.SECOND_MOVE
            ? "Second move: a different squadron may sail."
            : "First move: one squadron may sail up to " + far + ".";
    Sheet<State> sheet = new Sheet<>(which() + "-move", text, this::pass);
    for (AlliedForce force : state.forces()) {
      int strength = world.strength(force.ships());
      sheet.row(force.id(), force.id() + " " + force.name() + " [" + strength + "]", order(force));
      sheet.with(
          PublishedRules.in(force.area()).with("strength", strength).with("order", force.duty()));
    }
    sheet.command("move", squadron, area, (force, to) -> sail(force, to.number()));
    return sheet.help("Sail one squadron.").closing();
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
    if (state.phase() != Phase.SECOND_MOVE) {
      return "In " + force.area();
    }
    List<String> here = Lists.transform(state.raidersIn(force.area()), this::sighting);
    List<Integer> near = new ArrayList<>(state.germanAreas());
    near.retainAll(Lists.transform(world.alliedReach(force.area()), Area::number));
    String order = "In " + force.area() + (here.isEmpty() ? "" : " with " + String.join(" ", here));
    String reach = near.isEmpty() ? "" : "; can attack in " + Joiner.on(' ').join(near);
    return order + (Briefings.hasMoved(state, force) ? "; has moved" : reach);
  }

  private String sighting(Raider raider) {
    return raider.id() + "[" + world.strength(raider.ships()) + "]";
  }
}
