package dev.seafog.ai.gwas;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.seafog.ai.gwas.Unit.Leg;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.gwas.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Moves the units and reports each order: G6 and G8-G14. For one step. */
final class MovementPhase {
  private final Box box;
  private final Step step;

  MovementPhase(Box box, Step step) {
    this.box = box;
    this.step = step;
  }

  /**
   * Plotted fleets go first, then the fleets that roll, then those at close quarters, then
   * airships.
   */
  State moveAll(State before) {
    List<String> close = box.atCloseQuarters(before);
    State state = before;
    for (boolean plotted : List.of(true, false)) {
      for (Unit unit : before.units()) {
        if (unit.isFleet() && unit.mission().isPlotted() == plotted && !close.contains(unit.id())) {
          state = move(state, unit.id());
        }
      }
    }
    if (!close.isEmpty()) {
      step.report(
          "G13",
          () -> Words.and(close) + " are at close quarters, and move by turns, a zone at a time.");
      for (String id : close) {
        state = settleSpeed(state, state.unit(id));
        Unit unit = state.unit(id);
        if (!unit.mission().isPlotted()) {
          step.report(
              "G8",
              () ->
                  unit.title()
                      + (unit.zones() == 0
                          ? " stays where it is."
                          : " is to make " + Move.zones(unit.zones()) + "."));
        }
      }
      state = moveByTurns(state, close, 1);
    }
    for (Unit unit : before.units()) {
      if (!unit.isFleet()) {
        state = move(state, unit.id());
      }
    }
    return state;
  }

  /** Makes one unit's whole move. */
  State move(State before, String id) {
    Unit unit = before.unit(id);
    if (unit.shadowing()) {
      State state = box.goAlong(before, unit.withMove(0, List.of()));
      report(
          "G14",
          before,
          state,
          id,
          0,
          () -> unit.title() + " goes along with " + unit.intent().target());
      return state;
    }
    State state = settleSpeed(before, unit);
    return leg(state, state.unit(id), 1, state.unit(id).zones(), List.of(), "");
  }

  private State settleSpeed(State state, Unit unit) {
    if (unit.mission().isPlotted()) {
      return state.with(unit.withMove(unit.allowance(), List.of()));
    } else if (unit.intent().aim() != Intent.Aim.HOLD && box.hasArrived(state, unit)) {
      step.dice().because("G8", () -> "It is already at its target, so it rolls nothing.");
      return state.with(unit.withMove(0, List.of()));
    }
    return state.with(unit.withMove(decide(unit, Gwas.SPEED, unit.mover()), List.of()));
  }

  /**
   * G13: each fleet in turn takes one zone, from the given one on, until all have made their speed.
   */
  State moveByTurns(State before, List<String> ids, int firstZone) {
    State state = before;
    for (int zone = firstZone; zone <= Mover.MAX_ALLOWANCE; zone++) {
      for (String id : ids) {
        Unit unit = state.unit(id);
        if (zone <= unit.zones()) {
          state = leg(state, unit, zone, 1, List.of(), "Zone " + zone + ": ");
          // A fleet that has reached its target stops there.
          Unit moved = state.unit(id);
          if (!moved.mission().isPlotted() && box.hasArrived(state, moved)) {
            state = state.with(moved.withMove(zone, moved.legs()));
          }
        }
      }
    }
    return state;
  }

  /**
   * Settles the direction of a whole move, or of one zone of it, and moves the unit.
   *
   * @param number which leg this is, from 1
   * @param aground directions that the player has ruled out
   */
  State leg(State before, Unit unit, int number, int zones, List<Direction> aground, String lead) {
    if (unit.mission().isPlotted()) {
      State state = box.followPlot(before, unit, zones);
      boolean waits =
          unit.afloat().isPresent()
              && state.unit(unit.id()).onChart().track().equals(unit.onChart().track());
      if (!waits || (number == 1 && !unit.onChart().plot().isEmpty())) {
        report(
            "G6",
            before,
            state,
            unit.id(),
            zones,
            () ->
                lead + unit.title() + (waits ? " stays where it is plotted" : " follows its plot"));
      }
      return state;
    }
    List<Direction> barred =
        zones == 0
            ? List.of()
            : ImmutableList.<Direction>builder()
                .addAll(aground)
                .addAll(box.barred(before, unit, zones))
                .build();
    Mover mover =
        unit.mover().making(zones, com.google.common.collect.Maps.toMap(barred, direction -> 0));
    Move move =
        Move.of(mover, zones, zones == 0 ? Optional.empty() : decide(unit, Gwas.DIRECTION, mover));
    List<Leg> legs = new ArrayList<>(unit.legs());
    if (number <= legs.size()) {
      legs.set(number - 1, new Leg(move.direction(), barred));
    } else {
      legs.add(new Leg(move.direction(), barred));
    }
    Unit ordered = unit.withMove(unit.zones(), legs);
    State state =
        move.direction()
            .map(way -> box.sail(before, ordered, way, zones))
            .orElseGet(() -> before.with(ordered));
    String rule =
        !aground.isEmpty()
            ? "G12"
            : !lead.isEmpty() ? "G13" : unit.intent().aim() == Intent.Aim.PORT ? "G10" : "G8";
    report(rule, before, state, unit.id(), move.zones(), () -> lead + move.sentence());
    return state;
  }

  private <O> O decide(Unit unit, Decision<Mover, O> decision, Mover mover) {
    return step.dice()
        .about(
            unit.afloat().isPresent() ? unit.id() : unit.title(),
            dice -> step.decide(unit.side(), decision, mover));
  }

  private void report(
      String rule, State before, State after, String id, int speed, Supplier<String> sentence) {
    List<Hex> track = after.unit(id).afloat().map(Afloat::track).orElse(List.of());
    int known = before.unit(id).afloat().map(afloat -> afloat.track().size()).orElse(0);
    List<String> path = Lists.transform(track.subList(known, track.size()), Hex::name);
    step.report(
        rule,
        new Payload.Moved(id, speed, path),
        () -> sentence.get() + (path.isEmpty() ? "." : " (" + String.join(" ", path) + ")."));
  }
}
