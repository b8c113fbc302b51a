package dev.seafog.ai.sevenseas.tabletop;

import static dev.seafog.ai.sevenseas.flow.AxisOrders.ALLIED;
import static dev.seafog.ai.sevenseas.flow.AxisOrders.AXIS;
import static dev.seafog.core.Immutables.joined;
import static dev.seafog.core.Immutables.plus;

import com.google.common.collect.Sets;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.Calendar;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Landings;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.ai.sevenseas.Sabotage;
import dev.seafog.ai.sevenseas.flow.Box;
import dev.seafog.ai.sevenseas.state.TabletopState;
import dev.seafog.ai.sevenseas.state.TabletopState.Holder;
import dev.seafog.ai.sevenseas.state.Task;
import dev.seafog.core.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The box at the table: the board is the player's, who says only what is not as usual. */
public final class TabletopBox implements Box<TabletopState> {
  @Override
  public TabletopState start() {
    return TabletopState.START;
  }

  @Override
  public Calendar calendar(TabletopState state) {
    return state.calendar();
  }

  @Override
  public TabletopState setUpAllies(TabletopState state, Step step) {
    return Sheet.askUntilClosed(step, state, SetUpSheets::allies);
  }

  @Override
  public TabletopState setUpAxis(TabletopState state, Step step) {
    return Sheet.askUntilClosed(step, state, new SetUpSheets(step)::axis);
  }

  /** The frogmen's harbour must stay unknown until this is done, so the game waits. */
  @Override
  public TabletopState redeploy(TabletopState state, Options.Ocean ocean, Step step) {
    String text = "The codebreakers have warned one of your commands.";
    String order = "You may move one task force, whole, to any one hex of the " + ocean;
    Sheet<TabletopState> sheet = new Sheet<>("codebreakers", text, () -> state);
    return sheet.row("command", ocean + " command", order).with(Facts.of("ocean", ocean)).ask(step);
  }

  @Override
  public List<Sabotage.Ship> shipsIn(TabletopState state, String harbour, Step step) {
    String text = "Axis frogmen have got into " + harbour + ". How many Allied ships lie there?";
    int ships = step.ask(Question.number(text, 0, 99).named("ships-in-harbour"));
    var best =
        new Sabotage.Ship(
            ships == 1 ? "the ship there" : "the most valuable ship", ships == 1 ? 1 : 2);
    return Stream.of(best, new Sabotage.Ship("the next most valuable", 1)).limit(ships).toList();
  }

  @Override
  public TabletopState note(TabletopState state, Supplier<Task> task) {
    return state.withTasks(plus(state.tasks(), task.get()));
  }

  @Override
  public TabletopState withdrawVichy(TabletopState state) {
    return state.withGone(Sets.union(state.gone(), Set.of(Fleet.VICHY)));
  }

  @Override
  public boolean isRefineryDestroyed(TabletopState state) {
    return state.refineryDestroyed();
  }

  @Override
  public Navigation.Voyage voyage(TabletopState state, Navigation.Leg leg) {
    return new Navigation.Voyage(leg, state.turn(), state.length(leg), state.hexesToGo(leg));
  }

  @Override
  public TabletopState sail(TabletopState state, Fleet fleet, Navigation.Sailing order) {
    int sailed = state.sailed().getOrDefault(order.destination(), 0) + order.hexes();
    return state.withSailed(plus(state.sailed(), order.destination(), sailed));
  }

  @Override
  public TabletopState hasten(TabletopState state, Navigation.Errand errand) {
    return state.sendingVichy(errand);
  }

  @Override
  public boolean isAt(TabletopState state, Fleet fleet, String place) {
    if (fleet == Fleet.VICHY) {
      return state.vichyArrived() && place.equals(state.errand().destination());
    }
    Navigation.Leg leg = state.progress().leg(fleet);
    return state.hexesToGo(leg) == 0 && place.equals(leg.destination());
  }

  /** The turn's sheet shows the moves, and then whatever goes on ashore from the last turn. */
  @Override
  public TabletopState afterAxisMove(TabletopState state, Step step) {
    return Strikes.askRange(state, step)
        .withShown(joined(state.tasks(), state.shown()))
        .withTasks(List.of());
  }

  @Override
  public TabletopState moveAllies(TabletopState state, Step step) {
    return step.offer(new TurnSheet(Strikes.order(state, step), step).moves());
  }

  @Override
  public TabletopState fly(TabletopState state, Step step) {
    return Strikes.orderTheRest(state, step);
  }

  @Override
  public boolean meetsAlliedShips(TabletopState state, Fleet fleet) {
    return state.engaged().contains(fleet);
  }

  /** Waits for the combat to be fought, since its losses bear on the rest of the turn. */
  @Override
  public TabletopState fightAtSea(TabletopState state, Fleet fleet, boolean defends, Step step) {
    return Sheet.askUntilClosed(
        step, state, now -> new TurnSheet(now, step).losses(fleet, defends));
  }

  /** Only the board knows the loads, so until they are empty each has enough for a landing. */
  @Override
  public List<Landings.Transport> transports(TabletopState state, Fleet fleet) {
    int units = state.hasTroops(fleet) ? 2 : 0;
    return IntStream.rangeClosed(1, state.transportsOf(fleet))
        .mapToObj(number -> new Landings.Transport("transport " + number, units))
        .toList();
  }

  @Override
  public TabletopState land(TabletopState state, Navigation.Leg leg, List<String> from, Step step) {
    return isCaptured(state, leg.destination())
        ? state
        : state.held(leg.destination(), Holder.DISPUTED);
  }

  @Override
  public boolean isCaptured(TabletopState state, String place) {
    return state.ashore().get(place) == Holder.AXIS;
  }

  @Override
  public List<String> beachheads(TabletopState state) {
    return state.heldBy(Holder.DISPUTED);
  }

  /** A second sheet comes only if the Axis does something that the first did not show. */
  @Override
  public TabletopState aftermath(TabletopState state, Step step) {
    boolean foreseen = state.tasks().equals(TaskRows.standing(state.shown()));
    TabletopState next =
        foreseen
            ? state
            : Sheet.askUntilClosed(step, state, now -> new TurnSheet(now, step).attacks());
    return next.withShown(TaskRows.standing(next.tasks()))
        .withTasks(List.of())
        .withContacts(Map.of())
        .withStruck(Map.of())
        .withEngaged(Set.of());
  }

  @Override
  public TabletopState addUpPoints(TabletopState state, Step step) {
    double bonus = state.progress().alliedBonus();
    String text = "Add up the points as usual. Without them the game ends unscored.";
    String without = ", without the Allies' " + bonus + " for the options, which is added for you";
    return new Sheet<>("points", text, () -> state)
        .row("score", "Score", "Give each side's points" + (bonus == 0 ? "" : without))
        .with(Facts.of("allied-bonus", bonus))
        .command("points", points(ALLIED), points(AXIS), state::scored)
        .help("Each side's points, such as 12.25 9.")
        .onRow("score")
        .closing()
        .ask(step);
  }

  private static Question<String> points(String side) {
    return Question.words(side)
        .must(
            typed -> typed.matches("-?\\d{1,6}(\\.\\d{1,4})?"),
            typed -> Words.quote(typed) + " is not a number of points, such as 9 or 12.25.");
  }

  @Override
  public Result result(TabletopState state) {
    double bonus = state.progress().alliedBonus();
    return state
        .score()
        .map(points -> Result.onPoints(ALLIED, points.allied() + bonus, AXIS, points.axis()))
        .orElseGet(() -> new Result(Optional.empty(), "unscored", Map.of(), Map.of()));
  }

  @Override
  public View view(TabletopState state, String side) {
    String status = state.progress().status(state.calendar());
    return new View(state.turn(), status, TaskRows.counters(state), result(state).points());
  }

  @Override
  public String aim(String side) {
    return "You lead the Allies on your own board, and Seafog gives the Axis its orders. Points are added up as usual after turn 33.";
  }
}
