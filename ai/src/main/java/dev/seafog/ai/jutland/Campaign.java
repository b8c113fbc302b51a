package dev.seafog.ai.jutland;

import com.google.common.base.Suppliers;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.core.chart.Chart;
import dev.seafog.tables.jutland.Weather;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Strategic movement (J3) and hidden search (J6 to J9) on a chart. A turn is an hour. */
final class Campaign implements Game<Sortie> {
  private final JutlandScenario scenario;
  private final Theatre theatre;
  private final Search search;
  private final Actions actions;
  private final Supplier<Tracker> tracker;

  Campaign(JutlandScenario scenario) {
    this.scenario = scenario;
    this.theatre = Theatre.of(scenario);
    this.search = new Search(scenario, theatre);
    this.actions = new Actions(scenario);
    this.tracker = Suppliers.memoize(() -> new Tracker(theatre));
  }

  @Override
  public List<String> sides() {
    return Side.names();
  }

  @Override
  public List<Commander> commanders(String side) {
    return Doctrines.of(Side.named(side), scenario.variant(), theatre, tracker);
  }

  @Override
  public Sortie start() {
    return new Sortie(
        0,
        Weather.CLEAR,
        Navy.atStart(scenario, Side.BRITISH),
        Navy.atStart(scenario, Side.GERMAN),
        Announcement.QUIET,
        List.of(),
        Ledger.CLEAN,
        Raids.NONE,
        Optional.empty(),
        List.of(),
        Optional.empty(),
        false);
  }

  @Override
  public int turn(Sortie state) {
    return state.turn();
  }

  @Override
  public Sortie step(Sortie state, Step step) {
    Sortie.Draft next = state.draft();
    if (state.turn() == 0) {
      step.report(
          "J10", () -> "There is no opening move: both fleets lie in port and must raise steam.");
    } else if (state.battle().isPresent()) {
      actions.fightRound(state.battle().get(), next, step);
    } else {
      playHour(state, next, step);
    }
    if (next.battle.isEmpty()) {
      actions.openBattle(next, step);
    }
    if (next.battle.isEmpty()) {
      endHour(next, step);
    }
    return next.build();
  }

  private void playHour(Sortie state, Sortie.Draft next, Step step) {
    for (Side side : Side.values()) {
      if (state.navy(side).nextOrders() <= state.turn()) {
        takeOrders(state.plot(theatre, side), next, step);
      }
    }
    for (Side side : Side.values()) {
      move(side, next, step);
    }
    announce(next, step);
    search.carryOut(next, step);
    scoreCoast(next, step);
    actions.submarinesAttack(next, step);
  }

  private static void takeOrders(Plot plot, Sortie.Draft next, Step step) {
    Side side = plot.side();
    Orders orders = step.decide(side.toString(), Jutland.ORDERS, plot);
    List<Unit> units = new ArrayList<>(plot.units());
    units.replaceAll(
        unit -> unit.steering(orders.courses().getOrDefault(unit.label(), unit.course())));
    next.set(side, next.navy(side).with(units).orderingOn(plot.turn() + orders.hours()));
    if (!orders.courses().isEmpty() && !step.isPlayer(side.toString())) {
      step.reportTo(side.toString(), "Q2", () -> OrderSheet.describe(plot, orders));
    }
  }

  private void move(Side side, Sortie.Draft next, Step step) {
    Sailing sailing = new Sailing(theatre, side, next.turn);
    List<Unit> before = next.units(side);
    List<Unit> after = new ArrayList<>(before);
    after.replaceAll(sailing::move);
    next.set(side, next.navy(side).with(after));
    if (sailing.report(before, after, step)) {
      next.alert(side);
    }
  }

  /** J11. An announcement that nothing stirs is logged only when it is news. */
  private void announce(Sortie.Draft next, Step step) {
    List<Steam> boilers = new ArrayList<>();
    List<Unit> units = next.units(Side.GERMAN);
    for (int i = 0; i < units.size(); i++) {
      Steam steam = units.get(i).steam();
      if (steam.activity() != Steam.Activity.NONE && heavySquadrons(i, next.ledger) > 0) {
        boilers.add(steam);
      }
    }
    Announcement announcement = Announcement.of(boilers);
    boolean news = !announcement.equals(next.announcement);
    if (news || !boilers.isEmpty() || next.turn == 1) {
      step.report("J11", announcement::toString);
    }
    if (news && !boilers.isEmpty()) {
      next.alert(Side.BRITISH);
    }
    next.announcement = announcement;
  }

  /** Counts a German force's squadrons that have a battleship or battlecruiser afloat. */
  private int heavySquadrons(int force, Ledger ledger) {
    return (int)
        scenario.german().get(force).squadrons().stream()
            .filter(s -> s.ships().stream().anyMatch(x -> x.type().isHeavy() && ledger.isAfloat(x)))
            .count();
  }

  private void scoreCoast(Sortie.Draft next, Step step) {
    List<Unit> units = next.units(Side.GERMAN);
    int squadrons = 0;
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      int shown =
          unit.isShips() && unit.isOut() && theatre.isCoast(unit.hex())
              ? heavySquadrons(i, next.ledger)
              : 0;
      if (shown > 0) {
        squadrons += shown;
        next.raids = next.raids.showing(unit.label());
      }
    }
    next.ledger = next.ledger.with(Scorer.offTheCoast(next.ledger.score(), squadrons, step));
  }

  private void endHour(Sortie.Draft next, Step step) {
    next.fought = List.of();
    if (next.turn >= scenario.hours().game() || !germansMaySail(next)) {
      next.over = true;
      step.report("Q10", () -> "No German ships are left at sea, and the operation is over.");
      Scorer.close(scenario.variant(), next.ledger.score(), step);
      return;
    }
    if (next.turn % scenario.hours().weather() == 0) {
      Weather weather = scenario.tables().weather().roll(step.dice());
      int until = Math.min(scenario.hours().game(), next.turn + scenario.hours().weather());
      step.report("Q1", () -> "The weather will be " + weather + " through hour " + until + ".");
      next.weather = weather;
    }
    next.turn++;
    if (scenario.variant() == Variant.HIDDEN_SEARCH && step.isPlayer(Side.BRITISH.toString())) {
      Plot plot = next.build().plot(theatre, Side.BRITISH);
      next.belief =
          Optional.of(tracker.get().update(next.belief.orElse(Whereabouts.IN_PORT), plot));
    }
  }

  private static boolean germansMaySail(Sortie.Draft next) {
    for (Unit unit : next.units(Side.GERMAN)) {
      if (unit.isShips() && (unit.isOut() || unit.takesOrders())) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Optional<Result> result(Sortie state) {
    return state.over()
        ? Optional.of(
            Scorer.result(scenario.variant(), state.ledger().score(), state.raids().figures()))
        : Optional.empty();
  }

  @Override
  public List<String> resultNames() {
    return scenario.variant() == Variant.BATTLE
        ? Game.super.resultNames()
        : Stream.of(Victory.values()).map(Victory::toString).toList();
  }

  @Override
  public View view(Sortie state, String side) {
    return new Counters(scenario, state).seenBy(Side.named(side));
  }

  @Override
  public View reveal(Sortie state) {
    return new Counters(scenario, state).all();
  }

  @Override
  public List<Overlay> overlays(Sortie state, String side) {
    List<Overlay> overlays = new ArrayList<>();
    if (Side.named(side) == Side.BRITISH && !state.over()) {
      state.belief().map(tracker.get()::overlay).ifPresent(overlays::add);
    }
    return overlays;
  }

  @Override
  public Optional<Chart> chart() {
    return Optional.of(theatre.chart());
  }

  @Override
  public List<Class<? extends Payload>> payloads() {
    return List.of(Sailed.class);
  }
}
