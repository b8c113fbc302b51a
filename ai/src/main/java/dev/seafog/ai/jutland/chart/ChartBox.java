package dev.seafog.ai.jutland.chart;

import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Jutland;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Score;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Steam;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.flow.Box;
import dev.seafog.ai.jutland.flow.Scoring;
import dev.seafog.ai.jutland.quick.QuickRules;
import dev.seafog.ai.jutland.state.Phase;
import dev.seafog.ai.jutland.state.Raids;
import dev.seafog.ai.jutland.state.State;
import dev.seafog.ai.jutland.state.Variant;
import dev.seafog.ai.jutland.state.Whereabouts;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.jutland.Weather;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The box on a chart: positions are tracked, and {@link QuickRules} sail and fight. A turn is an
 * hour.
 */
public final class ChartBox implements Box<State> {
  /** Works out, from the British plot alone, where the German heavy ships may be. */
  public interface Tracking {
    Whereabouts update(Whereabouts before, Plot plot);

    Overlay overlay(Whereabouts whereabouts);
  }

  private final JutlandScenario scenario;
  private final Theatre theatre;
  private final Supplier<Tracking> tracking;
  private final Search search;
  private final QuickRules rules;
  private final ChartCounters counters;

  public ChartBox(JutlandScenario scenario, Theatre theatre, Supplier<Tracking> tracking) {
    this.scenario = scenario;
    this.theatre = theatre;
    this.tracking = tracking;
    this.search = new Search(scenario, theatre);
    this.rules = new QuickRules(scenario, theatre);
    this.counters = new ChartCounters(scenario, theatre);
  }

  @Override
  public State start() {
    return State.first(scenario);
  }

  @Override
  public State setUp(State state, Step step) {
    return endHour(state, step);
  }

  @Override
  public Variant variant(State state) {
    return scenario.variant();
  }

  @Override
  public State move(State before, Step step, UnaryOperator<State> restOfTurn) {
    State state = before;
    for (Side side : Side.values()) {
      if (state.navy(side).nextOrders() <= state.turn()
          && state.units(side).stream().anyMatch(Unit::takesOrders)) {
        state = takeOrders(state, side, step);
      }
    }
    for (Side side : Side.values()) {
      state = rules.sail(state, side, step);
    }
    return restOfTurn.apply(state);
  }

  private State takeOrders(State state, Side side, Step step) {
    Orders orders =
        step.decide(
            side.toString(),
            Jutland.ORDERS,
            state.plot(theatre, side),
            draft -> obeying(state, side, draft));
    if (!step.isPlayer(side.toString())) {
      report(side, orders, step);
    }
    return obeying(state, side, orders);
  }

  private static State obeying(State state, Side side, Orders orders) {
    List<Unit> units = new ArrayList<>(state.units(side));
    units.replaceAll(unit -> OrdersSheet.obeying(unit, orders));
    return state.withNavy(
        side, state.navy(side).withUnits(units).withNextOrders(state.turn() + orders.hours()));
  }

  /** Logs a doctrine's orders, with its rolls and reasons. */
  private static void report(Side side, Orders orders, Step step) {
    if (orders.courses().isEmpty()) {
      step.reportTo(
          side.toString(),
          "Q2",
          () -> new Payload.Noted("orders-stand", List.of(), Facts.NONE.with("side", side)),
          () -> "The " + side.title() + " orders stand.");
    }
    step.eachUnit(
        List.copyOf(orders.courses().keySet()),
        label -> {
          List<Hex> course = orders.courses().getOrDefault(label, List.of());
          step.reportTo(
              side.toString(),
              "Q2",
              () -> ChartCounters.ordered(label, course),
              () ->
                  label
                      + (course.isEmpty()
                          ? " is to stay."
                          : " is to steer for " + ChartCounters.via(course) + "."));
        });
  }

  @Override
  public List<Steam> heavyBoilers(State state) {
    List<Steam> boilers = new ArrayList<>();
    for (Unit unit : state.units(Side.GERMAN)) {
      if (unit.steam().activity() != Steam.Activity.NONE && heavySquadrons(unit, state) > 0) {
        boilers.add(unit.steam());
      }
    }
    return boilers;
  }

  /** Counts a German force's squadrons that have a battleship or battlecruiser afloat. */
  private int heavySquadrons(Unit unit, State state) {
    return (int)
        scenario.force(Side.GERMAN, unit.label()).squadrons().stream()
            .filter(
                s ->
                    s.ships().stream()
                        .anyMatch(x -> x.type().isHeavy() && state.hits().isAfloat(x)))
            .count();
  }

  @Override
  public boolean isSilenceNews(State state) {
    return state.turn() == 1 || !state.announcement().equals(Announcement.QUIET);
  }

  @Override
  public State announced(State state, Announcement said) {
    if (said.equals(state.announcement())) {
      return state;
    }
    State next = state.withAnnouncement(said);
    return said.equals(Announcement.QUIET) ? next : next.alerting(Side.BRITISH);
  }

  @Override
  public State search(State state, Step step) {
    return search.carryOut(rules.passUnawares(state, step), step);
  }

  @Override
  public int squadronsOffCoast(State state) {
    int squadrons = 0;
    for (Unit unit : state.units(Side.GERMAN)) {
      squadrons += shownBy(unit, state);
    }
    return squadrons;
  }

  private int shownBy(Unit unit, State state) {
    return unit.isShips() && unit.isOut() && theatre.isCoast(unit.hex())
        ? heavySquadrons(unit, state)
        : 0;
  }

  @Override
  public State shownOffCoast(State state, int squadrons) {
    Raids raids = state.raids();
    for (Unit unit : state.units(Side.GERMAN)) {
      raids = shownBy(unit, state) > 0 ? raids.showing(unit.label()) : raids;
    }
    return state
        .withRaids(raids)
        .withHits(state.hits().withScore(score(state).offTheCoast(squadrons)));
  }

  @Override
  public State aftermath(State state, Step step) {
    return nextBattle(
        rules.coastalSubmarinesAttack(rules.submarinesAttack(state, step), step), step);
  }

  @Override
  public State fight(State before, Step step) {
    if (before.battle().isEmpty()) {
      return before;
    }
    State fought = rules.fightRound(before, step);
    State state = fought.battle().isPresent() ? fought : nextBattle(fought, step);
    if (state.battle().isPresent()) {
      step.stay();
    }
    return state;
  }

  /** Opens the hour's next battle or, if there is none, ends the hour. */
  private State nextBattle(State before, Step step) {
    State state = rules.openBattle(before, step);
    return state.battle().isPresent() ? state : endHour(state.withFought(List.of()), step);
  }

  private State endHour(State before, Step step) {
    if (rules.isOver(before)) {
      step.report(
          "Q10",
          () -> new Payload.Noted("operation-over", List.of(), Facts.NONE),
          () -> "No German ships are left at sea, and the operation is over.");
      return before;
    }
    State state = rules.changeWeather(before, step);
    if (scenario.variant() != Variant.HIDDEN_SEARCH || !step.isPlayer(Side.BRITISH.toString())) {
      return state;
    }
    Plot next = state.withTurn(state.turn() + 1).plot(theatre, Side.BRITISH);
    return state.withBelief(
        Optional.of(tracking.get().update(state.belief().orElse(Whereabouts.IN_PORT), next)));
  }

  @Override
  public boolean isLastTurn(State state) {
    return rules.isOver(state);
  }

  @Override
  public Score score(State state) {
    return state.hits().score();
  }

  @Override
  public Map<String, Double> figures(State state) {
    return state.raids().figures();
  }

  @Override
  public String aim(Side side) {
    return (side == Side.BRITISH
            ? "Keep the Germans from your coast, or bring them to battle. "
            : "Raid the British coast, and get home. ")
        + Scoring.CAMPAIGN_AIM
        + (theatre.coast().stream().anyMatch(hex -> theatre.invitesAttack(hex, Weather.CLEAR))
            ? " In clear weather, submarines attack ships off the coast."
            : "")
        + (scenario.hours().warning() > 0
            ? " A battle needs a sighting of the Germans in the "
                + Words.count(scenario.hours().warning(), "hour")
                + " before."
            : "")
        + " The game ends when the German ships are home, by hour "
        + scenario.hours().game()
        + ".";
  }

  @Override
  public View view(State state, Side side) {
    return counters.seenBy(state, side);
  }

  @Override
  public View reveal(State state) {
    return counters.all(state);
  }

  @Override
  public List<Overlay> overlays(State state, Side side) {
    return side == Side.BRITISH && state.phase() != Phase.OVER
        ? state.belief().map(belief -> tracking.get().overlay(belief)).stream().toList()
        : List.of();
  }

  @Override
  public List<Counter> landmarks() {
    return counters.landmarks();
  }

  @Override
  public Optional<Chart> chart() {
    return Optional.of(theatre.chart());
  }
}
