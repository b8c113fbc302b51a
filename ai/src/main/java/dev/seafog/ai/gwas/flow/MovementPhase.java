package dev.seafog.ai.gwas.flow;

import static dev.seafog.core.Immutables.fold;
import static dev.seafog.core.Immutables.joined;
import static dev.seafog.core.Immutables.where;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.seafog.ai.gwas.Gwas;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Move;
import dev.seafog.ai.gwas.Mover;
import dev.seafog.ai.gwas.state.State;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.play.EventBuilder;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.gwas.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Moves the units and reports each move: G6 and G8-G14. For one step. */
public final class MovementPhase {
  /** Stands for a whole move, where a zone's number at close quarters could be given. */
  public static final int WHOLE_MOVE = 0;

  private final Box box;
  private final Step step;

  public MovementPhase(Box box, Step step) {
    this.box = box;
    this.step = step;
    step.askRollsTogether();
  }

  /** Plotted fleets go first, then those that roll, then those at close quarters, then airships. */
  State moveAll(State before) {
    List<String> close = box.atCloseQuarters(before);
    State state = moveEach(before, u -> u.isPlotted() && !close.contains(u.id()));
    state = moveEach(state, u -> u.isFleet() && !u.isPlotted() && !close.contains(u.id()));
    if (!close.isEmpty()) {
      state = moveAtCloseQuarters(state, close);
    }
    return moveEach(state, unit -> !unit.isFleet());
  }

  private State moveEach(State state, Predicate<Unit> due) {
    return fold(state, where(state.units(), due), (now, unit) -> move(now, unit.id()));
  }

  /** Makes one unit's whole move. */
  public State move(State before, String id) {
    if (before.unit(id).shadowing()) {
      return goAlong(before, before.unit(id));
    }
    Unit unit = withSpeed(before, before.unit(id));
    State state = before.withUnit(unit);
    return unit.isPlotted()
        ? followPlot(state, unit, WHOLE_MOVE)
        : steer(state, unit, WHOLE_MOVE, List.of());
  }

  /** G8-G10. */
  private Unit withSpeed(State state, Unit unit) {
    if (unit.isPlotted()) {
      return unit.making(unit.allowance());
    }
    Mover mover = box.rolling(state, unit).mover(unit.allowance(), List.of());
    return unit.making(decide(unit, Gwas.SPEED, mover));
  }

  /** G13: every fleet settles its speed before any moves. */
  private State moveAtCloseQuarters(State before, List<String> ids) {
    reportCloseQuarters(before, ids);
    State state = before;
    for (String id : ids) {
      Unit unit = withSpeed(state, state.unit(id));
      state = state.withUnit(unit);
      if (!unit.isPlotted()) {
        String text = unit.zones() == 0 ? "%s stays where it is." : "%s is to make %s.";
        step.event("G8")
            .changed(id, "speed", unit.zones())
            .report(() -> text.formatted(unit.title(), Words.count(unit.zones(), "zone")));
      }
    }
    return moveByTurns(state, ids, 1);
  }

  public void reportCloseQuarters(State state, List<String> ids) {
    String text = "Close quarters for %s: the two sides move by turns, a zone at a time.";
    List<String> names = Lists.transform(ids, id -> shortName(state.unit(id)));
    step.event("G13").noted("close-quarters", ids).report(() -> text.formatted(Words.and(names)));
  }

  /**
   * G13: each fleet in turn takes one zone, from the given one on, until all have made their speed.
   */
  public State moveByTurns(State before, List<String> ids, int firstZone) {
    State state = before;
    for (int zone = firstZone; zone <= Mover.MAX_ALLOWANCE; zone++) {
      for (String id : ids) {
        Unit unit = state.unit(id);
        if (zone <= unit.zones() && unit.isPlotted()) {
          state = followPlot(state, unit, zone);
        } else if (zone <= unit.zones()) {
          state = steer(state, unit, zone, List.of());
          Unit moved = state.unit(id);
          // G11: only a move in the desired direction stops at the target.
          if (moved.legs().get(zone - 1).direction().equals(Optional.of(Direction.DESIRED))
              && box.hasArrived(state, moved)) {
            state = state.withUnit(moved.withZones(zone));
          }
        }
      }
    }
    return state;
  }

  /** G6. A fleet whose plot is over, or that has halted for the turn, is passed over. */
  private State followPlot(State before, Unit fleet, int zone) {
    int zones = zone == WHOLE_MOVE ? fleet.zones() : 1;
    State state = box.followPlot(before, fleet, zones);
    boolean waits = fleet.data().isPresent() && path(fleet, state).isEmpty();
    if (!waits || (zone <= 1 && !fleet.onChart().plot().isEmpty())) {
      String words = waits ? " stays where it is plotted" : " follows its plot";
      EventBuilder event = step.event("G6").with("order", "plot");
      report(event, fleet, state, zone, zones, () -> fleet.title() + words);
    }
    return state;
  }

  /**
   * G10-G12: settles the direction of a whole move, or of one zone of it, and moves the unit.
   *
   * @param aground directions that the player has ruled out
   */
  public State steer(State before, Unit unit, int zone, List<Direction> aground) {
    int zones = zone == WHOLE_MOVE ? unit.zones() : 1;
    List<Direction> barred =
        zones == 0 ? aground : joined(aground, box.barred(before, unit, zones));
    Optional<Direction> way = Optional.empty();
    if (zones > 0) {
      way = decide(unit, Gwas.DIRECTION, box.rolling(before, unit).mover(zones, barred));
    }
    Unit steered = withLeg(unit, Math.max(1, zone), new Unit.DirectionRoll(way, barred));
    State state =
        way.isPresent() ? box.sail(before, steered, way.get(), zones) : before.withUnit(steered);
    Optional<Direction> gone =
        way.filter(w -> w != Direction.DESIRED || !box.hasArrived(before, unit));
    Move move = new Move(unit.title(), unit.intent(), gone.isPresent() ? zones : 0, gone);
    String rule = zone > 0 ? "G13" : unit.intent().aim() == Intent.Aim.PORT ? "G10" : "G8";
    EventBuilder event = step.event(aground.isEmpty() ? rule : "G12");
    event = event.with(() -> Counters.facts(unit.intent()));
    event = gone.isPresent() ? event.with("direction", gone.get()) : event;
    report(event, unit, state, zone, move.zones(), () -> move.toString().replaceFirst("\\.$", ""));
    return state;
  }

  private static Unit withLeg(Unit unit, int number, Unit.DirectionRoll leg) {
    List<Unit.DirectionRoll> legs = new ArrayList<>(unit.legs());
    if (number <= legs.size()) {
      legs.set(number - 1, leg);
    } else {
      legs.add(leg);
    }
    return unit.withLegs(legs);
  }

  /** G14. */
  private State goAlong(State before, Unit airship) {
    State state = box.goAlong(before, airship.making(0));
    String fleet = airship.intent().target();
    EventBuilder event = step.event("G14").with("order", "shadow").with("target", fleet);
    report(
        event, airship, state, WHOLE_MOVE, 0, () -> airship.title() + " goes along with " + fleet);
    return state;
  }

  private <O> O decide(Unit unit, Decision<Mover, O> decision, Mover mover) {
    return step.dice().about(shortName(unit), dice -> step.decide(unit.side(), decision, mover));
  }

  private static String shortName(Unit unit) {
    return unit.data().isPresent() ? unit.id() : unit.title();
  }

  /** Returns the zones that a unit has entered since it stood as given. */
  private static List<Hex> path(Unit was, State now) {
    if (was.data().isEmpty()) {
      return List.of();
    }
    List<Hex> track = now.unit(was.id()).onChart().track();
    return track.subList(was.onChart().track().size(), track.size());
  }

  private static void report(
      EventBuilder event, Unit was, State now, int zone, int speed, Supplier<String> text) {
    List<Hex> path = path(was, now);
    String lead = zone == WHOLE_MOVE ? "" : "Zone " + zone + ": ";
    Supplier<String> end = () -> path.isEmpty() ? "." : ": " + Joiner.on(' ').join(path) + ".";
    EventBuilder moved =
        event.moved(was.id(), speed, path).with("zone", lead.isEmpty() ? "" : zone);
    moved.report(() -> lead + text.get() + end.get());
  }
}
