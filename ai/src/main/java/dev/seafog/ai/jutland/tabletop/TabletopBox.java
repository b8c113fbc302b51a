package dev.seafog.ai.jutland.tabletop;

import dev.seafog.ai.jutland.Hours;
import dev.seafog.ai.jutland.JutlandAtTable;
import dev.seafog.ai.jutland.Score;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Steam;
import dev.seafog.ai.jutland.flow.Box;
import dev.seafog.ai.jutland.flow.Scoring;
import dev.seafog.ai.jutland.state.Phase;
import dev.seafog.ai.jutland.state.TabletopState;
import dev.seafog.ai.jutland.state.Variant;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The box at the table: movement, search and battle stay on the player's board. */
public final class TabletopBox implements Box<TabletopState> {
  private static final int LAST_TURN = 9_999;

  private final JutlandAtTable scenario;
  private final int lastTurn;

  public TabletopBox(JutlandAtTable scenario) {
    this.scenario = scenario;
    this.lastTurn = scenario.hours().map(Hours::game).orElse(LAST_TURN);
  }

  @Override
  public TabletopState start() {
    return new TabletopState(0, Phase.SET_UP, Variant.STRATEGIC, List.of(), 0, 0, List.of());
  }

  @Override
  public TabletopState setUp(TabletopState state, Step step) {
    return state.withVariant(
        step.ask(
            Question.choice("Which variant are you playing?", List.of(Variant.values()))
                .named("variant")
                .usually(Variant.STRATEGIC)));
  }

  @Override
  public Variant variant(TabletopState state) {
    return state.variant();
  }

  @Override
  public TabletopState move(
      TabletopState state, Step step, UnaryOperator<TabletopState> restOfTurn) {
    return step.offer(
        new TurnSheet(scenario, lastTurn, state, step)
            .build(() -> restOfTurn.apply(state.afterMoving())));
  }

  @Override
  public List<Steam> heavyBoilers(TabletopState state) {
    return state.announcedBoilers();
  }

  @Override
  public int squadronsOffCoast(TabletopState state) {
    return state.offCoast();
  }

  @Override
  public TabletopState shownOffCoast(TabletopState state, int squadrons) {
    return state.withCoastTurns(state.coastTurns() + squadrons);
  }

  /** A force that has left port is the board's business from now on. */
  @Override
  public TabletopState aftermath(TabletopState state, Step step) {
    return state.withInPort(state.inPort().stream().filter(berth -> !berth.sails()).toList());
  }

  @Override
  public boolean isLastTurn(TabletopState state) {
    return state.variant() != Variant.BATTLE && state.turn() >= lastTurn;
  }

  @Override
  public Score score(TabletopState state) {
    return state.score();
  }

  @Override
  public String aim(Side side) {
    return "Play on your own board, and Seafog keeps the steam and the score. "
        + Scoring.CAMPAIGN_AIM
        + scenario
            .hours()
            .map(
                hours ->
                    " The game lasts %d turns. British ships can stay out for %d, German for %d, and Zeppelins for %d."
                        .formatted(
                            hours.game(),
                            hours.britishEndurance(),
                            hours.germanEndurance(),
                            hours.zeppelin()))
            .orElse("");
  }

  @Override
  public View view(TabletopState state, Side side) {
    return reveal(state);
  }

  @Override
  public View reveal(TabletopState state) {
    List<Counter> counters = new ArrayList<>();
    for (TabletopState.Berth berth : state.inPort()) {
      counters.add(
          counter(berth.side(), berth.name())
              .describing(TurnSheet.doing(berth), TurnSheet.facts(berth)));
    }
    for (TabletopState.Wreck wreck : state.sunk()) {
      counters.add(
          counter(wreck.side(), wreck.name())
              .describing(
                  "sunk, factor " + wreck.broadside(),
                  Facts.NONE.with("status", "sunk").with("strength", wreck.broadside())));
    }
    return new View(
        state.turn(), "Turn " + state.turn() + ".", counters, Scoring.points(state.score()));
  }

  private static Counter counter(Side side, String name) {
    return Counter.of(
        name, side.toString(), Counter.Symbol.FLEET, side.title().substring(0, 1), name, "");
  }
}
