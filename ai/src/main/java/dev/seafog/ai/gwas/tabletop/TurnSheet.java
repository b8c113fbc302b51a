package dev.seafog.ai.gwas.tabletop;

import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Orders;
import dev.seafog.ai.gwas.flow.MovementPhase;
import dev.seafog.ai.gwas.flow.SequenceOfPlay;
import dev.seafog.ai.gwas.state.Phase;
import dev.seafog.ai.gwas.state.State;
import dev.seafog.ai.gwas.state.Station;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.tables.gwas.Direction;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The sheet of a turn's moves at the table, with the exceptions to them. For one step. */
final class TurnSheet {
  private final State state;
  private final Step step;
  private final MovementPhase movement;

  TurnSheet(State state, Step step, MovementPhase movement) {
    this.state = state;
    this.step = step;
    this.movement = movement;
  }

  Sheet<State> build() {
    Question<Unit> any = RosterCommands.units("unit", state, unit -> true).repeated();
    Question<Unit> rolled =
        any.unless(
            (unit, given) ->
                Objection.unless(
                    rolledDirection(unit),
                    "%s is not moving on a direction roll this turn.",
                    unit.title()));
    Question<Unit> fleet = RosterCommands.units("fleet", state, Unit::isFleet);
    Question<Unit> fleets = fleet.repeated();
    Question<Unit> apart =
        fleets.unless(
            (unit, given) ->
                Objection.unless(
                    unit.legs().size() <= 1,
                    "%s is already moving a zone at a time.",
                    unit.title()));
    Question<Unit> airship = RosterCommands.units("airship", state, unit -> !unit.isFleet());
    Question<Integer> turn = Question.number("number", 1, State.LAST_TURN);

    Sheet<State> sheet =
        new Sheet<>(
            "moves",
            "Move the units, then play contact, air missions and combat as in the box.",
            () -> state);
    MoveRows.addTo(sheet, state);
    sheet
        .command(
            "aground",
            "That way is land, off the map or a wanted zone: roll direction again (G12).",
            List.of(rolled),
            v -> each(v.all(rolled), this::rollAgain))
        .command(
            "close",
            "These fleets are at close quarters: roll direction for each zone (G13).",
            List.of(apart),
            v -> close(ids(v.all(apart))))
        .command(
            "spotted",
            "The enemy has spotted these fleets (G3).",
            List.of(showing(fleets, false)),
            v -> turnOver(v.all(fleets), true))
        .command(
            "unspotted",
            "These fleets have shaken off contact (G3).",
            List.of(showing(fleets, true)),
            v -> turnOver(v.all(fleets), false))
        .command(
            "shadow",
            "It ended its move over a fleet, and goes along until given another intent (G14).",
            List.of(airship, fleet),
            v -> shadow(v.get(airship), v.get(fleet)))
        .command(
            "again",
            "Roll this turn's move afresh, for a unit just added or changed.",
            List.of(any),
            v -> each(v.all(any), movement::move))
        .rare();
    return new RosterCommands(state, step)
        .addTo(sheet)
        .command("turn", "Go on to a turn of this number.", List.of(turn), v -> goTo(v.get(turn)))
        .rare()
        .command("end", "End the game.", List.of(), v -> end())
        .rare();
  }

  private static Question<Unit> showing(Question<Unit> fleets, boolean spotted) {
    String already = spotted ? "%s is not spotted." : "%s is already spotted.";
    return fleets.unless(
        (fleet, given) -> Objection.unless(fleet.spotted() == spotted, already, fleet.title()));
  }

  /** G5: a nightfall or daybreak among the turns that are skipped gets a sheet of its own. */
  private State goTo(int turn) {
    State next = state.at(turn, Phase.NIGHTFALL);
    if (next.isNight() == state.boatsOut()
        || MoveRows.isDuskOrDawn(next)
        || state.stations(Station.Kind.TORPEDO_BOATS).isEmpty()) {
      return next;
    }
    String text = "Turn " + turn + " is by " + (next.isNight() ? "night." : "day.");
    Sheet<State> sheet = new Sheet<>("boats", text, () -> next);
    MoveRows.addBoats(sheet, next);
    return sheet.ask(step);
  }

  private State end() {
    if (!step.ask(Question.yesNo("End the game?").named("end"))) {
      return state;
    }
    step.report(
        "G15",
        () -> new Payload.Noted("game-over", List.of(), Facts.NONE),
        () -> "The game is over. Score it as the scenario says.");
    return state.withPhase(Phase.OVER);
  }

  private static List<String> ids(List<Unit> units) {
    return units.stream().map(Unit::id).distinct().toList();
  }

  private State each(List<Unit> units, BiFunction<State, String, State> rule) {
    State next = state;
    for (String id : ids(units)) {
      next = rule.apply(next, id);
    }
    return next;
  }

  /** G12: the speed stands, and no direction that has been ruled out this turn comes up again. */
  private State rollAgain(State now, String id) {
    Unit unit = now.unit(id);
    int legs = unit.legs().size();
    int zone =
        legs == 1
            ? MovementPhase.WHOLE_MOVE
            : step.ask(
                Question.number(
                        "At which zone of its move does " + unit.title() + " run aground?", 1, legs)
                    .named("aground-zone"));
    Unit.Leg leg = unit.legs().get(Math.max(0, zone - 1));
    List<Direction> barred =
        Stream.concat(leg.barred().stream(), leg.direction().stream()).toList();
    return movement.steer(now, unit, zone, barred);
  }

  private static boolean rolledDirection(Unit unit) {
    return !unit.isPlotted()
        && unit.intent().aim() != Intent.Aim.PORT
        && unit.legs().stream().anyMatch(leg -> leg.direction().isPresent());
  }

  /** G13: the roll already made serves for the first zone. */
  private State close(List<String> ids) {
    movement.reportCloseQuarters(state, ids);
    return movement.moveByTurns(
        state, ids.stream().filter(id -> rolledDirection(state.unit(id))).toList(), 2);
  }

  private State turnOver(List<Unit> fleets, boolean spotted) {
    return each(fleets, (now, id) -> SequenceOfPlay.turnOver(now, now.unit(id), spotted, step));
  }

  private State shadow(Unit airship, Unit fleet) {
    step.report(
        "G14",
        () -> new Payload.Ordered(airship.id(), "shadow", fleet.id(), Facts.NONE),
        () ->
            "%s shadows %s for as long as it likes and its endurance lasts."
                .formatted(airship.title(), fleet.title()));
    return state.withUnit(
        airship
            .withOrders(Orders.of(Intent.pursue(fleet.id()), airship.orders().pace()))
            .withShadowing(true));
  }
}
