package dev.seafog.ai.farseas.chart;

import static dev.seafog.ai.farseas.flow.SequenceOfPlay.ALLIED;
import static dev.seafog.ai.farseas.flow.SequenceOfPlay.GERMAN;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.Allies;
import dev.seafog.ai.farseas.Allies.Duties;
import dev.seafog.ai.farseas.FarSeasScenario;
import dev.seafog.ai.farseas.Germans;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.farseas.Side;
import dev.seafog.ai.farseas.flow.Box;
import dev.seafog.ai.farseas.flow.PublishedRules;
import dev.seafog.ai.farseas.flow.SequenceOfPlay;
import dev.seafog.ai.farseas.quick.QuickRules;
import dev.seafog.ai.farseas.quick.World;
import dev.seafog.ai.farseas.state.AlliedForce;
import dev.seafog.ai.farseas.state.CommonState;
import dev.seafog.ai.farseas.state.Duty;
import dev.seafog.ai.farseas.state.GermanShip;
import dev.seafog.ai.farseas.state.Raider;
import dev.seafog.ai.farseas.state.Squadron;
import dev.seafog.ai.farseas.state.State;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Chart;
import dev.seafog.tables.farseas.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The box on a chart: positions are tracked, and {@link QuickRules} answer. */
public final class ChartBox implements Box<State> {
  private final FarSeasScenario scenario;
  private final World world;
  private final QuickRules quick;
  private final Situations situations;
  private final PublishedRules<State> rules = new PublishedRules<>(this);

  public ChartBox(FarSeasScenario scenario) {
    this.scenario = scenario;
    world = new World(scenario);
    quick = new QuickRules(world);
    situations = new Situations(world);
  }

  @Override
  public State start() {
    return State.first(scenario.player());
  }

  @Override
  public State setUp(State before, Step step) {
    State state =
        PublishedRules.score(
            before,
            "Q7",
            new Payload.Scored(ALLIED, scenario.alliedPoints(), "trade", List.of(), Facts.NONE),
            step,
            () ->
                "The Allies start with %s, for the trade that gets through."
                    .formatted(Words.count(scenario.alliedPoints(), "point")));
    List<Raider> raiders = rules.muster(world.germanShips, step);
    List<AlliedForce> squadrons = new ArrayList<>();
    for (Squadron squadron : scenario.squadrons()) {
      int area = world.chart.area(squadron.area()).number();
      squadrons.add(
          new AlliedForce(
              "A" + (squadrons.size() + 1),
              squadron.name(),
              List.copyOf(squadron.ships().keySet()),
              area,
              area,
              Duty.SEARCH));
    }
    return state
        .withRaiders(step.isPlayer(GERMAN) ? Lists.transform(raiders, this::atItsStart) : raiders)
        .withForces(squadrons)
        .withPile(shuffledPile(state, step));
  }

  private Raider atItsStart(Raider raider) {
    Optional<String> start =
        scenario.germans().get(world.germanShips.indexOf(raider.flagship())).area();
    return raider.withArea(
        start.map(area -> world.chart.area(area).number()).orElse(Germans.HOME_AREA));
  }

  /**
   * Uses dice that ask nobody and leave no rolls in the log, from which the order could be read.
   */
  private List<String> shuffledPile(State state, Step step) {
    List<String> pile =
        scenario.pile().keySet().stream().filter(ship -> !state.sunk().contains(ship)).toList();
    return pile.isEmpty() ? pile : step.secretDice(ALLIED).lookAhead().draw("", pile, pile.size());
  }

  @Override
  public State moveAllies(State state, Step step) {
    AlliedMoves moves = new AlliedMoves(world, state, step);
    return step.isPlayer(ALLIED)
        ? step.offer(ALLIED, moves.sheet())
        : moves.make(step.decide(ALLIED, Allies.MOVE, situations.hunt(state)));
  }

  @Override
  public State moveGermans(State state, Step step) {
    return step.offer(GERMAN, new OrdersSheet(world, situations, state).moves(rules, step));
  }

  @Override
  public State search(State state, Step step) {
    return SequenceOfPlay.each(state, state.raiders(), step, quick::search);
  }

  @Override
  public State fight(State state, Step step) {
    return SequenceOfPlay.each(state, state.germanAreas(), step, quick::combat);
  }

  @Override
  public State orderGermans(State state, Step step) {
    return state.raiders().isEmpty()
        ? state
        : step.offer(GERMAN, new OrdersSheet(world, situations, state).orders());
  }

  @Override
  public State endTurn(State before, Step step) {
    if (isLastTurn(before)) {
      step.report(
          "Q7",
          () ->
              new Payload.Noted(
                  "game-over",
                  List.of(),
                  Facts.NONE
                      .with("groups", before.raiders().size())
                      .with("merchants", before.merchants())
                      .with("stations", before.wrecked().size())),
          () ->
              "%s The Germans have taken %s and wrecked %s."
                  .formatted(
                      before.raiders().isEmpty()
                          ? "No German is left at sea."
                          : "The last turn is over.",
                      Words.count(before.merchants(), "merchant"),
                      Words.count(before.wrecked().size(), "station")));
    }
    State state =
        QuickRules.calm(before)
            .withRaiders(Lists.transform(before.raiders(), Raider::rested))
            .withMoved(Optional.empty());
    // F10: survivors go back into the pile.
    return state.lead() == Side.GERMAN
        ? state.withPile(shuffledPile(state, step)).withForces(List.of())
        : state;
  }

  @Override
  public String idOf(String flagship) {
    return GermanShip.id(scenario.germans(), flagship);
  }

  @Override
  public String nameOf(int area) {
    return world.chart.area(area).toString();
  }

  @Override
  public Passage passage(State state, Raider raider) {
    return situations.passage(state, raider);
  }

  @Override
  public Opportunity opportunity(State state, Raider raider) {
    return situations.opportunity(state, raider);
  }

  @Override
  public Optional<Integer> turnsLeft(State state) {
    return Optional.of(world.turnsLeft(state));
  }

  @Override
  public int alliedShips(State state, int area) {
    return state.alliesIn(area, Duty.SEARCH).size() + world.convoyEscorts(state, area).size();
  }

  @Override
  public boolean hasConvoy(State state, int area) {
    return world.hasConvoy(state, area);
  }

  @Override
  public int stations(State state, int area) {
    return world.stationCount(state, area);
  }

  @Override
  public int pile(State state) {
    return state.pile().size();
  }

  @Override
  public State draw(State state, int area, Duties duties, Step step) {
    List<AlliedForce> drawn = new ArrayList<>();
    int taken = 0;
    for (Duty duty : Duty.values()) {
      List<String> ships = state.pile().subList(taken, taken + duty.shipsOf(duties));
      taken += ships.size();
      if (!ships.isEmpty()) {
        drawn.add(
            new AlliedForce(
                "A" + (state.forces().size() + drawn.size() + 1),
                "Allies " + duty.doing,
                ships,
                area,
                area,
                duty));
      }
    }
    step.report(
        "F11",
        () -> {
          Facts facts = Duty.facts(duties).with("by", "presence");
          for (AlliedForce force : drawn) {
            facts = facts.with(Words.of(force.duty()) + "-strength", world.strength(force.ships()));
          }
          return new Payload.Met(
              Integer.toString(area), state.pile().subList(0, duties.ships()), facts);
        },
        () ->
            drawn.stream()
                .map(force -> world.describe(force.ships()) + " " + force.duty().doing)
                .collect(Collectors.joining("; ", "In " + nameOf(area) + ": ", ".")));
    return state
        .withForces(CommonState.joined(state.forces(), drawn))
        .withPile(state.pile().subList(taken, state.pile().size()));
  }

  @Override
  public State carryOut(State state, Raider raider, Action action, Step step) {
    return quick.carryOut(state, raider, action, step);
  }

  @Override
  public State tryForHome(State state, Raider raider, Step step) {
    return quick.tryForHome(state, raider, step);
  }

  @Override
  public boolean isLastTurn(State state) {
    return world.turnsLeft(state) <= 0 || state.raiders().isEmpty();
  }

  @Override
  public Result result(State state) {
    Result result = Counters.standing(state);
    double germansSunk = state.sunk().stream().filter(world.germanShips::contains).count();
    return new Result(
        result.winner(),
        result.name(),
        result.points(),
        ImmutableMap.of(
            "merchants taken",
            (double) state.merchants(),
            "stations wrecked",
            (double) state.wrecked().size(),
            "German ships sunk",
            germansSunk,
            "German ships home",
            (double) state.home().size(),
            "Allied ships sunk",
            state.sunk().size() - germansSunk));
  }

  @Override
  public View view(State state) {
    return new Counters(world).view(state);
  }

  @Override
  public String aim(String side) {
    return quick.aim()
        + (side.equals(ALLIED)
            ? " Sheets give strengths in brackets."
            : " On sheets, 22 (5**) is area 22, with trade 5 and two stations.");
  }

  /** The published rules have dice lead the other side. */
  @Override
  public List<String> playable() {
    return List.of(scenario.player().toString());
  }

  @Override
  public Optional<Chart> chart() {
    return Optional.of(world.chart);
  }

  @Override
  public List<Counter> landmarks() {
    return new Counters(world).landmarks();
  }
}
