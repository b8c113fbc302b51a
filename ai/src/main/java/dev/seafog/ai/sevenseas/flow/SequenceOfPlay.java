package dev.seafog.ai.sevenseas.flow;

import static dev.seafog.ai.sevenseas.flow.AxisOrders.ALLIED;
import static dev.seafog.ai.sevenseas.flow.AxisOrders.AXIS;

import com.google.common.collect.Iterables;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.PhasedGame;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.AxisSetUp;
import dev.seafog.ai.sevenseas.Calendar;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.ai.sevenseas.SevenSeas;
import dev.seafog.ai.sevenseas.Side;
import dev.seafog.ai.sevenseas.state.Phase;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.ai.sevenseas.state.SolitaireState;
import dev.seafog.ai.sevenseas.state.StrikeOrdered;
import dev.seafog.ai.sevenseas.state.Task;
import dev.seafog.core.chart.Chart;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * The one flow of rules, at the table and on a chart.
 *
 * @param <S> the state
 */
public final class SequenceOfPlay<S extends Record & SolitaireState<S>>
    extends PhasedGame<S, Phase> {
  private final Box<S> box;
  private final SevenSeasTables tables;

  public SequenceOfPlay(Box<S> box, SevenSeasTables tables) {
    super(List.of(ALLIED, AXIS), Phase.OVER);
    this.box = box;
    this.tables = tables;
    OptionalRules<S> options = new OptionalRules<>(box, new Options(tables));
    setUp(Phase.ALLIED_SET_UP, together(box::setUpAllies));
    setUp(Phase.AXIS_SET_UP, together(this::setUpAxis));
    setUp(Phase.CODEBREAKERS, together(options::codebreakers));
    setUp(Phase.FROGMEN, together(options::frogmen));
    eachTurn(Phase.AXIS_MOVEMENT, together(this::moveAxis));
    eachTurn(Phase.ALLIED_MOVEMENT, together(this::moveAllies));
    eachTurn(Phase.AIR, together(box::fly));
    eachTurn(Phase.COMBAT, together((state, step) -> new CombatPhase<>(box, step).fight(state)));
    eachTurn(Phase.SUBMARINES, together(options::submarines));
    eachTurn(Phase.AFTERMATH, box::aftermath);
    atEnd(Phase.SCORING, this::addUpPoints);
  }

  /** The list of rolls to come would tell the Axis of unseen ships. The Allies see everything. */
  private BiFunction<S, Step, S> together(BiFunction<S, Step, S> rule) {
    return (state, step) -> {
      if (step.isPlayer(ALLIED)) {
        step.askRollsTogether();
      }
      return rule.apply(state, step);
    };
  }

  /** S5. */
  private S setUpAxis(S state, Step step) {
    AxisSetUp.Deployment plan = step.decide(AXIS, AxisSetUp.DEPLOYMENT, tables);
    step.report(
        "S5",
        () ->
            new Payload.Noted(
                "deployed",
                List.of(),
                Facts.NONE
                    .with("japanese", plan.japaneseStart())
                    .with("european", plan.europeanStart())
                    .with("objective", plan.objective().place())),
        () ->
            "The Japanese fleet starts in %s and the European fleet in %s. The Japanese objective is %s."
                .formatted(plan.japaneseStart(), plan.europeanStart(), plan.objective().place()));
    return box.setUpAxis(
        state.progressed(state.progress().withDeployment(Optional.of(plan))), step);
  }

  private S moveAxis(S before, Step step) {
    S state = before.turn() == Navigation.VICHY_TURN ? detachVichy(before, step) : before;
    for (Fleet fleet : Fleet.MAIN) {
      state = state.isAtSea(fleet) ? sail(state, fleet, step) : state;
    }
    return box.afterAxisMove(state.isAtSea(Fleet.VICHY) ? hasten(state, step) : state, step);
  }

  /** S9. */
  private S detachVichy(S before, Step step) {
    S state = box.detachVichy(before);
    if (!state.isAtSea(Fleet.VICHY)) {
      return state;
    }
    Facts facts = Facts.NONE.with("from", Fleet.EUROPEAN);
    step.report(
        "S9",
        () -> new Payload.Placed(Fleet.VICHY.toString(), box.place(state, Fleet.VICHY), facts),
        () -> "At the Vichy line, the Vichy ships leave the European fleet.");
    return box.note(
        state,
        () -> new Task(Fleet.VICHY.toString(), "S9", "detach", "leaves the European fleet", facts));
  }

  /** S7, S8. */
  private S sail(S before, Fleet fleet, Step step) {
    Navigation.Leg leg = before.progress().leg(fleet);
    String goal = leg.destination();
    Navigation.Sailing order = step.decide(AXIS, Navigation.SAILING, box.voyage(before, leg));
    S state = box.sail(before, fleet, order);
    boolean holds = order.hexes() == 0;
    return moved(
        state,
        step,
        fleet,
        leg.rule(),
        order.hexes(),
        () -> {
          boolean there = box.isAt(state, fleet, goal);
          String words =
              (holds ? "holds" : "moves " + Places.hexes(order.hexes()))
                  + (there
                      ? (holds ? " at " : " and reaches ") + goal
                      : "%s, bound for %s on turn %d".formatted(to(state, fleet), goal, leg.due()));
          return new Task(
              fleet.toString(),
              leg.rule(),
              holds ? "hold" : "sail",
              words,
              Facts.NONE
                  .with("target", goal)
                  .with("hexes", order.hexes())
                  .with("due", leg.due())
                  .with("arrived", there));
        });
  }

  /** S9. */
  private S hasten(S before, Step step) {
    Navigation.Errand errand =
        step.decide(AXIS, Navigation.ERRAND, box.isRefineryDestroyed(before));
    String goal = errand.destination();
    S state = box.hasten(before, errand);
    S next =
        moved(
            state,
            step,
            Fleet.VICHY,
            "S9",
            box.path(state, Fleet.VICHY).size(),
            () -> {
              boolean holds = box.isAt(before, Fleet.VICHY, goal);
              boolean there = box.isAt(state, Fleet.VICHY, goal);
              String words =
                  (holds
                          ? "holds at "
                          : there
                              ? "reaches "
                              : "makes its best speed" + to(state, Fleet.VICHY) + ", bound for ")
                      + goal
                      + (errand == Navigation.Errand.RAID
                          ? " to bombard the refinery"
                          : " to leave the map");
              return new Task(
                  Fleet.VICHY.toString(),
                  "S9",
                  holds ? "hold" : "sail",
                  words,
                  Facts.NONE.with("target", goal).with("errand", errand).with("arrived", there));
            });
    return errand == Navigation.Errand.LEAVE ? vichyLeaveTheMap(next, step) : next;
  }

  private S moved(S state, Step step, Fleet fleet, String rule, int hexes, Supplier<Task> task) {
    step.report(
        rule,
        () ->
            new Payload.Moved(fleet.toString(), hexes, box.path(state, fleet), task.get().facts()),
        () -> fleet.subject() + " " + task.get().words() + ".");
    return box.note(state, task);
  }

  private String to(S state, Fleet fleet) {
    List<String> path = box.path(state, fleet);
    return path.isEmpty() ? "" : " to " + Iterables.getLast(path);
  }

  private S moveAllies(S state, Step step) {
    S next = box.moveAllies(state, step);
    // At the table the player says here that they have arrived, and may yet take it back.
    return next.phase() == Phase.AIR && box.isRefineryDestroyed(next)
        ? vichyLeaveTheMap(next, step)
        : next;
  }

  private S vichyLeaveTheMap(S state, Step step) {
    if (!state.isAtSea(Fleet.VICHY) || !box.isAt(state, Fleet.VICHY, Places.VICHY_EXIT)) {
      return state;
    }
    step.report(
        "S9",
        () -> new Payload.Noted("left-the-map", List.of(Fleet.VICHY.toString()), Facts.NONE),
        () -> Fleet.VICHY.subject() + " leaves the map.");
    return box.withdrawVichy(state);
  }

  /** S4. */
  private S addUpPoints(S state, Step step) {
    S scored = box.addUpPoints(state, step);
    step.report(
        "S4",
        () -> new Payload.Noted("game-over", List.of(), Facts.NONE),
        () -> "The game ends after turn " + state.turn() + ".");
    return scored;
  }

  @Override
  protected boolean isLastTurn(S state) {
    return state.turn() == Calendar.LAST_TURN;
  }

  @Override
  protected Result score(S state) {
    return box.result(state);
  }

  @Override
  public List<String> playable() {
    return List.of(ALLIED);
  }

  @Override
  public List<Commander> commanders(String side) {
    return side.equals(AXIS) ? List.of(SevenSeas.PRINTED) : box.alliedCommanders();
  }

  @Override
  public S start() {
    return box.start();
  }

  @Override
  public String aim(String side) {
    return box.aim();
  }

  @Override
  public View view(S state, String side) {
    return box.view(state, side.equals(AXIS) ? Side.AXIS : Side.ALLIED);
  }

  @Override
  public List<Counter> landmarks(String side) {
    return box.landmarks();
  }

  @Override
  public Optional<Chart> chart() {
    return box.chart();
  }

  @Override
  public List<Class<? extends Payload>> payloads() {
    return List.of(StrikeOrdered.class);
  }
}
