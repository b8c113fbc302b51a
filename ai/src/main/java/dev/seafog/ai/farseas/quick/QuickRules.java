package dev.seafog.ai.farseas.quick;

import static dev.seafog.ai.farseas.flow.SequenceOfPlay.ALLIED;
import static dev.seafog.ai.farseas.flow.SequenceOfPlay.GERMAN;

import com.google.common.collect.Maps;
import dev.seafog.ai.farseas.Side;
import dev.seafog.ai.farseas.flow.PublishedRules;
import dev.seafog.ai.farseas.flow.SequenceOfPlay;
import dev.seafog.ai.farseas.state.CommonState;
import dev.seafog.ai.farseas.state.Duty;
import dev.seafog.ai.farseas.state.Raider;
import dev.seafog.ai.farseas.state.Raider.Mark;
import dev.seafog.ai.farseas.state.State;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.tables.farseas.Action;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Our stand-ins for the boxed game's searches, combat, captures, raids and blockade (Q2-Q7). */
public final class QuickRules {
  private static final int MOST_SEARCH_BONUS = 2;

  /** How much of an area's traffic a capture sends into port. One comes out again each turn. */
  private static final int ALARM = 2;

  private final World world;
  private final Battles battles;

  public QuickRules(World world) {
    this.world = world;
    this.battles = new Battles(world);
  }

  /** Q7, for the player. */
  public String aim() {
    return ("The side with more points after %s wins, and the Allies start with %d%s. The Germans score 1 for a merchant,"
            + " and for wrecked stations and convoy attacks. A sunk ship scores its strength. A German ship is worth"
            + " %d more, and scores for the Germans if it gets home from area 2.")
        .formatted(
            Words.count(world.scenario.turns(), "turn"),
            world.scenario.alliedPoints(),
            world
                .scenario
                .alliedPointsAgainstPlayer()
                .map(points -> " (" + points + " if a person leads the Germans)")
                .orElse(""),
            Battles.RAIDER_BOUNTY);
  }

  /** Q7. */
  public State startScore(State state, Step step) {
    int points =
        world
            .scenario
            .alliedPointsAgainstPlayer()
            .filter(more -> step.isPlayer(SequenceOfPlay.GERMAN))
            .orElse(world.scenario.alliedPoints());
    Payload.Scored trade = new Payload.Scored(ALLIED, points, "trade", List.of(), Facts.NONE);
    Supplier<String> text =
        () -> "The Allies start with " + Words.count(points, "point") + " for trade.";
    return PublishedRules.score(state, "Q7", trade, step, text);
  }

  /** Q7. */
  public static void sumUp(State state, Step step) {
    String why = state.raiders().isEmpty() ? "No German is left at sea." : "The last turn is over.";
    String merchants = Words.count(state.merchants(), "merchant");
    String stations = Words.count(state.wrecked().size(), "station");
    Facts facts =
        Facts.NONE.with("groups", state.raiders().size()).with("merchants", state.merchants());
    step.report(
        "Q7",
        () ->
            new Payload.Noted(
                "game-over", List.of(), facts.with("stations", state.wrecked().size())),
        () -> why + " The Germans have taken " + merchants + " and wrecked " + stations + ".");
  }

  /** Q2: one roll for a German group, with one added for each further searcher. */
  public State search(State state, Raider raider, Step step) {
    List<String> searchers = state.alliesIn(raider.area(), Duty.SEARCH);
    if (searchers.isEmpty()) {
      return state;
    }
    Area area = world.chart.area(raider.area());
    int bonus = Math.min(MOST_SEARCH_BONUS, searchers.size() - 1);
    if (!step.dice().about(raider.name(), world.tables.search().modified(bonus))) {
      note("Q2", "eluded", raider, step, () -> " eludes the search in " + area);
      return state;
    }
    List<String> units = CommonState.joined(List.of(raider.id()), searchers);
    step.report(
        "Q2",
        () -> PublishedRules.met(area.number(), units, "search", Facts.NONE),
        () -> "The Allies find " + raider.name() + " in " + area + ".");
    return state.changing(raider, r -> r.marked(Mark.FOUND));
  }

  /** Q3. */
  public State combat(State state, int area, Step step) {
    return battles.combat(state, area, step);
  }

  /** Q4 and Q5: a group must first beat any ships that guard its target. */
  public State carryOut(State before, Raider raider, Action action, Step step) {
    if (action == Action.HIDE) {
      note("Q4", "hid", raider, step, () -> " lies low");
      return before;
    } else if (action == Action.RAID && world.stationCount(before, raider.area()) == 0) {
      note("Q5", "no-station", raider, step, () -> " finds no station left to raid");
      return before;
    }
    State state = before;
    List<String> guards = world.guards(before, raider.area(), action);
    if (!guards.isEmpty()) {
      state = battles.battle(before, raider.area(), raider.ships(), guards, false, step);
      if (Collections.disjoint(state.sunk(), guards)) {
        return state;
      }
    }
    return action == Action.RAID ? raid(state, raider, step) : capture(state, raider, step);
  }

  private State capture(State state, Raider raider, Step step) {
    Area area = world.chart.area(raider.area());
    int trade = world.trade(state, area.number());
    int taken = step.dice().about(raider.name(), world.tables.prizes().modified(trade));
    if (taken == 0) {
      note("Q4", "no-merchants", raider, step, () -> " finds no merchants in " + area);
      return state;
    }
    Map<Integer, Integer> alarm = new TreeMap<>(state.alarm());
    alarm.put(
        area.number(), Math.min(area.traffic(), alarm.getOrDefault(area.number(), 0) + ALARM));
    return PublishedRules.score(
        state.withAlarm(alarm).withMerchants(state.merchants() + taken),
        "Q4",
        PublishedRules.won(raider, taken, "merchants"),
        step,
        () -> raider.name() + " captures " + Words.count(taken, "merchant") + " in " + area + ".");
  }

  /** Q4: the alarms as they stand a turn later. */
  public static State calm(State state) {
    return state.withAlarm(
        Maps.transformValues(Maps.filterValues(state.alarm(), n -> n > 1), n -> n - 1));
  }

  private State raid(State state, Raider raider, Step step) {
    List<String> stations = world.chart.area(raider.area()).stations();
    String station = stations.stream().filter(s -> !state.wrecked().contains(s)).toList().get(0);
    Facts facts = PublishedRules.in(raider.area()).with("station", station);
    int points = step.dice().about(raider.name(), world.tables.raid());
    if (points == 0) {
      step.report(
          "Q5",
          () -> new Payload.Noted("driven-off", List.of(raider.id()), facts),
          () -> raider.name() + " raids " + station + " and is driven off.");
      return state;
    }
    return PublishedRules.score(
        state.withWrecked(CommonState.joined(state.wrecked(), List.of(station))),
        "Q5",
        new Payload.Scored(GERMAN, points, "stations", List.of(raider.id()), facts),
        step,
        () ->
            "%s wrecks the station at %s, for %s."
                .formatted(raider.name(), station, Words.count(points, "point")));
  }

  /** Q6. */
  public State tryForHome(State state, Raider raider, Step step) {
    return switch (step.dice().about(raider.name(), world.tables.homecoming())) {
      case SUNK -> {
        note("Q6", "caught", raider, step, () -> " is caught by the blockade");
        yield battles.sink(state, Side.GERMAN, raider.ships(), step);
      }
      case TURNED_BACK -> {
        note("Q6", "turned-back", raider, step, () -> " sights the blockade and turns back");
        yield state;
      }
      case HOME -> {
        int points = battles.worth(Side.GERMAN, raider.ships());
        yield PublishedRules.score(
            state
                .withRaiders(Raider.without(state.raiders(), raider.ships()))
                .withHome(CommonState.joined(state.home(), raider.ships())),
            "Q6",
            PublishedRules.won(raider, points, "ships-home"),
            step,
            () -> raider.name() + " reaches Germany, for " + points + " points.");
      }
    };
  }

  private static void note(
      String rule, String what, Raider raider, Step step, Supplier<String> text) {
    step.report(
        rule,
        () -> new Payload.Noted(what, List.of(raider.id()), PublishedRules.in(raider.area())),
        () -> raider.name() + text.get() + ".");
  }
}
