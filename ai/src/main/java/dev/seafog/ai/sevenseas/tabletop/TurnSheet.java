package dev.seafog.ai.sevenseas.tabletop;

import static dev.seafog.ai.sevenseas.state.TabletopState.plus;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Navigation.Errand;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Phase;
import dev.seafog.ai.sevenseas.state.TabletopState;
import dev.seafog.ai.sevenseas.state.TabletopState.Holder;
import dev.seafog.ai.sevenseas.state.Task;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A turn's sheets at the table. They assume that no ship is in range and nothing is lost. */
record TurnSheet(TabletopState state, Step step) {
  private static final Question<Integer> TRANSPORTS = Question.number("number", 0, 99);
  private static final Question<Holder> HOLDER = Question.choice("by", List.of(Holder.values()));
  private static final Question<String> REFINERY =
      Question.choice("state", List.of("destroyed", "standing"));

  /** The sheet of every turn. */
  Sheet<TabletopState> moves() {
    String assumed =
        switch (state.calendar().light(state.turn())) {
          case NIGHT -> mayMine() ? " Leave the submarine attack until you have gone on." : "";
          case DAY -> " Report spotted carriers in range.";
          case LAST_DAYLIGHT -> " Report targets in range.";
        };
    Sheet<TabletopState> sheet =
        new Sheet<>(
            "moves",
            state.progress().status(state.calendar()) + ". Axis moves first." + assumed,
            () -> state.at(state.turn(), Phase.AIR));
    TaskRows.addMoves(sheet, state);
    Strikes.addCommands(sheet, state);
    Question<Fleet> fleet = fleets(state.fleets());
    Question<Fleet> gone = fleets(state.gone());
    sheet.command(
        "engaged",
        "Allied ships end their move in its hex. Say it again to take it back.",
        List.of(fleet),
        v ->
            changed(v.get(fleet))
                .withEngaged(Sets.symmetricDifference(state.engaged(), Set.of(v.get(fleet)))));
    addLosses(sheet);
    addAshore(sheet);
    sheet
        .command(
            "afloat",
            "This fleet is still on the map after all.",
            List.of(gone),
            v -> restore(shipsOf(v.get(gone))))
        .rare();
    SetUpSheets.addLeg(sheet, state).rare();
    SetUpSheets.addCalendar(sheet, state).rare();
    return sheet
        .command(
            "end",
            "End the game.",
            List.of(),
            v ->
                step.ask(Question.yesNo("End the game?").named("end"))
                    ? state.at(state.turn(), Phase.SCORING)
                    : state)
        .rare();
  }

  private boolean mayMine() {
    return state.turn() % 2 == 0
        && state.options().contains(Options.Option.CANAL_MINING)
        && !state.progress().minesTried();
  }

  Sheet<TabletopState> losses(Fleet fleet, boolean defends) {
    Sheet<TabletopState> sheet =
        new Sheet<>("losses", "Fight it out on the board, and give any Axis losses.", () -> state);
    Counter counter = TaskRows.counter(state, fleet);
    sheet.row(
        counter.id(),
        counter.name(),
        "",
        state.isAtSea(fleet)
            ? (defends ? "Defends: the Allied ships must attack it" : "Attacks the Allied ships")
                + ". Now "
                + counter.detail()
            : "Sunk",
        counter.facts());
    addLosses(sheet);
    return sheet;
  }

  /** The sheet that ends a turn in which the Axis has new orders to bombard, land or lay mines. */
  Sheet<TabletopState> attacks() {
    Sheet<TabletopState> sheet =
        new Sheet<>(
            "attacks", "Carry out these Axis orders, and say what has changed.", () -> state);
    TaskRows.addAttacks(sheet, state);
    addLosses(sheet);
    addAshore(sheet);
    return sheet;
  }

  private TabletopState changed(Fleet fleet) {
    return changed(Set.of(fleet.toString()));
  }

  /** What some units did in the last turn is no longer sure to go on. */
  private TabletopState changed(Set<String> ids) {
    Predicate<Task> holds = task -> !TaskRows.stands(task) || !ids.contains(task.unit());
    return state
        .withShown(state.shown().stream().filter(holds).toList())
        .withTasks(
            state.phase() == Phase.AFTERMATH
                ? state.tasks().stream().filter(holds).toList()
                : state.tasks());
  }

  private void addLosses(Sheet<TabletopState> sheet) {
    Question<Fleet> fleet = fleets(state.fleets());
    Question<Fleet> invader = fleets(state.fleets().stream().filter(Fleet.MAIN::contains).toList());
    sheet
        .command(
            "transports",
            "It has so many transports afloat, loaded or empty.",
            List.of(invader, TRANSPORTS),
            v ->
                changed(v.get(invader))
                    .withTransports(plus(state.transports(), v.get(invader), v.get(TRANSPORTS))))
        .command(
            "empty",
            "Its transports have no ground units left aboard.",
            List.of(invader),
            v -> changed(v.get(invader)).withLoaded(plus(state.loaded(), v.get(invader), false)));
    if (state.turn() < Navigation.CANAL_TURN) {
      sheet.rare();
    }
    sheet
        .command(
            "loaded",
            "It still has ground units to land after all.",
            List.of(invader),
            v -> changed(v.get(invader)).withLoaded(plus(state.loaded(), v.get(invader), true)))
        .rare()
        .command(
            "sunk",
            "Every ship of this fleet is sunk.",
            List.of(fleet),
            v -> changed(v.get(fleet)).withGone(Sets.union(state.gone(), shipsOf(v.get(fleet)))))
        .rare();
  }

  /** Until they leave it, the Vichy ships share the European fleet's fate. */
  private Set<Fleet> shipsOf(Fleet fleet) {
    return fleet == Fleet.EUROPEAN && state.turn() < Navigation.VICHY_TURN
        ? EnumSet.of(fleet, Fleet.VICHY)
        : Set.of(fleet);
  }

  /** Puts fleets back on the map. Vichy ships that had left it are on their way out again. */
  private TabletopState restore(Set<Fleet> fleets) {
    boolean returning = fleets.contains(Fleet.VICHY) && state.isVichyAtExit();
    return state
        .withGone(Sets.difference(state.gone(), fleets))
        .withVichyArrived(state.vichyArrived() && !returning);
  }

  private void addAshore(Sheet<TabletopState> sheet) {
    Question<String> base =
        TaskRows.units(
            "place", state.ashore().keySet().stream().map(place -> Base.id(place)).toList());
    sheet.command(
        "held",
        "The fight for this place is won by the axis or the allies, or it is still disputed.",
        List.of(base, HOLDER),
        v -> hold(v.get(base), v.get(HOLDER)));
    String vichy = Fleet.VICHY.toString();
    if (state.phase() == Phase.ALLIED_MOVEMENT
        && (state.isAtSea(Fleet.VICHY) || state.isVichyAtExit())) {
      sheet
          .command(
              "arrived",
              "The Vichy ships have reached %s. Say it again to take it back."
                  .formatted(state.errand().destination()),
              List.of(),
              v ->
                  state.isVichyAtExit()
                      ? restore(Set.of(Fleet.VICHY))
                      : changed(Fleet.VICHY).withVichyArrived(!state.vichyArrived()))
          .onRow(vichy);
    }
    if (state.isAtSea(Fleet.VICHY)) {
      sheet
          .command(
              "refinery",
              "The refinery is destroyed, or it is standing after all.",
              List.of(REFINERY),
              v -> refinery(v.get(REFINERY).equals("destroyed")))
          .onRow(vichy);
    }
  }

  private TabletopState hold(String base, Holder holder) {
    String place = TaskRows.place(base).orElseThrow();
    Stream<String> offshore =
        Fleet.MAIN.stream()
            .filter(fleet -> state.progress().leg(fleet).destination().equals(place))
            .map(Fleet::toString);
    return changed(Stream.concat(Stream.of(base), offshore).collect(Collectors.toSet()))
        .held(place, holder);
  }

  /** On the sheet of moves the Vichy ships already have an order, so a change replaces it. */
  private TabletopState refinery(boolean destroyed) {
    TabletopState next = changed(Fleet.VICHY).withRefineryDestroyed(destroyed);
    if (destroyed == state.refineryDestroyed() || state.phase() != Phase.ALLIED_MOVEMENT) {
      return next;
    }
    Errand errand = destroyed ? Errand.LEAVE : Errand.RAID;
    Task move =
        new Task(
            Fleet.VICHY.toString(),
            "S9",
            "sail",
            "makes its best speed for " + errand.destination(),
            Facts.NONE.with("target", errand.destination()).with("errand", errand));
    step.report(
        "S9",
        () -> new Payload.Ordered(move.unit(), move.order(), errand.destination(), move.facts()),
        () ->
            "The refinery is %s, so the Vichy squadron %s instead."
                .formatted(destroyed ? "destroyed" : "standing", move.words()));
    return next.sendingVichy(errand)
        .withShown(
            Lists.transform(
                next.shown(), task -> task.facts().term("errand").isPresent() ? move : task));
  }

  private static Question<Fleet> fleets(Collection<Fleet> offered) {
    return Question.choice("fleet", List.copyOf(offered));
  }
}
