package dev.seafog.ai.gwas;

import com.google.common.collect.ImmutableSet;
import dev.seafog.ai.gwas.State.Phase;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.tables.gwas.Direction;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * The sheet that follows a turn's orders at the table, with the exceptions to this turn's moves.
 */
final class TurnSheet {
  private final State state;
  private final Step step;
  private final MovementPhase movement;

  TurnSheet(State state, Step step, MovementPhase movement) {
    this.state = state;
    this.step = step;
    this.movement = movement;
  }

  State ask() {
    Field any = RosterSheet.units("unit", state, unit -> true).repeated();
    Field fleets = RosterSheet.units("fleet", state, Unit::isFleet);
    Sheet<State> sheet =
        new Sheet<>(
                "Move the units, then play contact, air missions and combat as in the box.",
                this::nextTurn)
            .on(
                "aground",
                "That way is land, off the map or a wanted zone: roll direction again (G12).",
                List.of(any),
                this::aground)
            .on(
                "close",
                "These fleets are at close quarters: roll direction for each zone (G13).",
                List.of(fleets.repeated()),
                this::close)
            .on(
                "again",
                "Roll this turn's move afresh, for a unit just added or changed.",
                List.of(any),
                v -> each(v.all("unit"), movement::move))
            .on(
                "spotted",
                "The enemy has spotted these fleets (G3).",
                List.of(fleets.repeated()),
                v -> turnOver(v, true))
            .on(
                "unspotted",
                "These fleets have shaken off contact (G3).",
                List.of(fleets.repeated()),
                v -> turnOver(v, false))
            .on(
                "shadow",
                "It ended its move over a fleet, and goes along until given another intent (G14).",
                List.of(RosterSheet.units("airship", state, unit -> !unit.isFleet()), fleets),
                this::shadow);
    return new RosterSheet(state, step)
        .addTo(sheet)
        .on(
            "turn",
            "Go on to a turn of this number.",
            List.of(Field.of("number", new Form.Count(1, State.LAST_TURN))),
            v -> state.at(v.number("number"), Phase.NIGHTFALL))
        .on(
            "end",
            "End the game.",
            List.of(),
            v -> step.ask(Question.yesNo("End the game?")) ? end() : state)
        .ask(step);
  }

  private State nextTurn() {
    return state.turn() == State.LAST_TURN ? end() : state.at(state.turn() + 1, Phase.NIGHTFALL);
  }

  private State end() {
    step.report("G15", () -> "The game is over. Score it as the scenario says.");
    return state.in(Phase.OVER);
  }

  private State each(List<String> ids, BiFunction<State, String, State> rule) {
    State next = state;
    for (String id : ImmutableSet.copyOf(ids)) {
      next = rule.apply(next, id);
    }
    return next;
  }

  private State aground(Sheet.Values values) {
    for (String id : values.all("unit")) {
      Require.that(
          rolledDirection(state.unit(id)),
          "%s is not moving on a direction roll this turn.",
          state.unit(id).title());
    }
    return each(values.all("unit"), this::rollAgain);
  }

  /** G12: the speed stands, and no direction that has been ruled out this turn comes up again. */
  private State rollAgain(State now, String id) {
    Unit unit = now.unit(id);
    int legs = unit.legs().size();
    int number =
        legs == 1
            ? 1
            : step.ask(
                Question.number(
                    "At which zone of its move does " + unit.title() + " run aground?", 1, legs));
    Unit.Leg leg = unit.legs().get(number - 1);
    List<Direction> barred =
        Stream.concat(leg.barred().stream(), leg.direction().stream()).toList();
    return legs == 1
        ? movement.leg(now, unit, 1, unit.zones(), barred, "")
        : movement.leg(now, unit, number, 1, barred, "Zone " + number + ": ");
  }

  private static boolean rolledDirection(Unit unit) {
    return !unit.mission().isPlotted()
        && unit.intent().aim() != Intent.Aim.PORT
        && unit.legs().stream().anyMatch(leg -> leg.direction().isPresent());
  }

  /** G13: the roll already made serves for the first zone. */
  private State close(Sheet.Values values) {
    List<String> ids = ImmutableSet.copyOf(values.all("fleet")).asList();
    List<String> rolling =
        ids.stream()
            .filter(id -> rolledDirection(state.unit(id)) && state.unit(id).zones() > 1)
            .toList();
    for (String id : rolling) {
      Require.that(
          state.unit(id).legs().size() == 1,
          "%s is already moving a zone at a time.",
          state.unit(id).title());
    }
    step.report(
        "G13",
        () ->
            "Close quarters for "
                + Words.and(ids.stream().map(id -> state.unit(id).title()).toList())
                + ": move the two sides by turns, a zone at a time. "
                + (rolling.isEmpty()
                    ? "None of them has a further zone to roll for."
                    : "The direction already rolled is for the first zone only."));
    return movement.moveByTurns(state, rolling, 2);
  }

  private State turnOver(Sheet.Values values, boolean spotted) {
    return each(values.all("fleet"), (now, id) -> Views.turnOver(now, now.unit(id), spotted, step));
  }

  private State shadow(Sheet.Values values) {
    Unit airship = state.unit(values.text("airship"));
    Unit fleet = state.unit(values.text("fleet"));
    step.report(
        "G14",
        () ->
            airship.title()
                + " shadows "
                + fleet.title()
                + " for as long as it likes and its endurance lasts.");
    return state.with(
        airship
            .withOrders(Orders.of(Intent.pursue(fleet.id()), airship.orders().pace()))
            .withShadowing(true));
  }
}
