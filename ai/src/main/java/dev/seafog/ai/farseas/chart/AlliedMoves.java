package dev.seafog.ai.farseas.chart;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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

  State make(SquadronMove move) {
    int place = Iterables.indexOf(state.forces(), force -> force.name().equals(move.squadron()));
    return sail(state.forces().get(place), move.to().area());
  }

  private State sail(AlliedForce force, int to) {
    Area from = world.chart.area(force.area());
    step.report(
        "F1",
        () -> moved(force.id(), from, world.path(from.number(), to)),
        () -> force.name() + " sails from " + from + " to " + world.chart.area(to) + ".");
    AlliedForce moved = force.withFrom(force.area()).withArea(to);
    List<AlliedForce> forces = Lists.transform(state.forces(), f -> f.equals(force) ? moved : f);
    return state.withForces(forces).withMoved(Optional.of(force.name()));
  }

  private static Payload moved(String id, Area from, List<String> path) {
    return new Payload.Moved(id, path.size(), path, Facts.NONE.with("from", from.place()));
  }

  State pass() {
    step.report(
        "F1",
        () -> new Payload.Noted("passed", List.of(), Facts.NONE.with("move", which)),
        () -> "The Allies pass their " + which + " move.");
    return state;
  }

  Sheet<State> sheet() {
    String twice = "%s has moved this turn. A different squadron must make the second move.";
    Question<AlliedForce> squadron =
        Question.choice("squadron", state.forces(), f -> new Form.Option(f.id(), f.name()))
            .unless((f, v) -> Objection.unless(!Situations.hasMoved(state, f), twice, f.name()));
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
      String title = force.id() + " " + force.name() + " [" + strength + "]";
      Facts facts = PublishedRules.in(force.area()).with("strength", strength);
      sheet.row(force.id(), title, "", order(force), facts.with("order", force.duty()));
    }
    Function<Sheet.Values, State> move = v -> sail(v.get(squadron), v.get(area).number());
    return sheet.command("move", "Sail one squadron.", List.of(squadron, area), move).closing();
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
    return order + (Situations.hasMoved(state, force) ? "; has moved" : reach);
  }

  private String sighting(Raider raider) {
    return raider.id() + "[" + world.strength(raider.ships()) + "]";
  }
}
