package dev.seafog.ai.jutland.flow;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Engagement;
import dev.seafog.ai.jutland.Jutland;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Muster;
import dev.seafog.ai.jutland.Score;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.state.Battle;
import dev.seafog.ai.jutland.state.BattleState;
import dev.seafog.ai.jutland.state.Force;
import dev.seafog.ai.jutland.state.HitRecord;
import dev.seafog.ai.jutland.state.Phase;
import dev.seafog.ai.jutland.state.Ship;
import dev.seafog.ai.jutland.state.Variant;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.PhasedGame;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.tables.jutland.Weather;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The flow of a game that is one battle (J2, J12). A turn is a round. */
public final class BattleSequence extends PhasedGame<BattleState, Phase> {
  /** The tactical battle, which the variants leave to the boxed game. */
  public interface Tactics {
    Battle open(Set<String> ships, Weather weather, HitRecord hits, Step step);

    Battle round(Battle battle, Step step);
  }

  private final JutlandScenario scenario;
  private final Tactics tactics;
  private final List<Commander> commanders;

  public BattleSequence(JutlandScenario scenario, Tactics tactics, List<Commander> commanders) {
    super(Side.names(), Phase.OVER);
    this.scenario = scenario;
    this.tactics = tactics;
    this.commanders = commanders;
    setUp(Phase.SET_UP, this::open);
    eachTurn(
        Phase.BATTLE,
        (state, step) -> state.withBattle(Optional.of(tactics.round(battle(state), step))));
    atEnd(Phase.VICTORY, BattleSequence::close);
  }

  private static Battle battle(BattleState state) {
    return state.battle().orElseThrow();
  }

  /** J2: play opens as the screens sight each other. */
  private BattleState open(BattleState state, Step step) {
    List<String> british = britishForce(step);
    List<String> german = Lists.transform(scenario.ships(Side.GERMAN), Ship::name);
    reportForce(Side.BRITISH, british, step);
    reportForce(Side.GERMAN, german, step);
    Set<String> ships = ImmutableSet.copyOf(Iterables.concat(british, german));
    return state.withBattle(Optional.of(tactics.open(ships, Weather.CLEAR, HitRecord.CLEAN, step)));
  }

  /** J12. */
  private List<String> britishForce(Step step) {
    Map<String, Engagement.Strength> offered = new LinkedHashMap<>();
    for (Ship ship : scenario.ships(Side.BRITISH)) {
      offered.put(
          ship.name(),
          new Engagement.Strength(
              ship.broadside(),
              ship.protection(),
              ship.speed(),
              Map.of(ship.gunRange(), ship.broadside())));
    }
    return scenario.usualForce().isEmpty()
        ? List.copyOf(offered.keySet())
        : step.decide(
            Side.BRITISH.toString(), Jutland.FORCE, new Muster(offered, scenario.usualForce()));
  }

  private void reportForce(Side side, List<String> ships, Step step) {
    step.report(
        scenario.usualForce().isEmpty() ? "J2" : "J12",
        () -> new Payload.Noted("force", ships, Facts.NONE.with("side", side)),
        () -> "The " + side.title() + " side has " + Words.and(ships) + ".");
  }

  private static BattleState close(BattleState state, Step step) {
    Scoring.close(Variant.BATTLE, battle(state).hits().score(), step);
    return state;
  }

  @Override
  protected boolean isLastTurn(BattleState state) {
    return battle(state).over();
  }

  @Override
  protected Result score(BattleState state) {
    return Scoring.result(
        Variant.BATTLE,
        battle(state).hits().score(),
        Map.of("rounds", (double) battle(state).round()));
  }

  @Override
  public List<Commander> commanders(String side) {
    return commanders;
  }

  @Override
  public BattleState start() {
    return new BattleState(0, Phase.SET_UP, Optional.empty());
  }

  @Override
  public String aim(String side) {
    return "Sinking a capital ship scores her broadside, and more points wins. Each round, close by 2,000 yards, hold,"
        + " or break off by 2,000 or more"
        + scenario
            .smokePenalty()
            .map(penalty -> ", which takes " + penalty + " off your gunnery")
            .orElse("")
        + ". The battle ends when the range is greater than the visibility, or after 24 rounds.";
  }

  @Override
  public View view(BattleState state, String side) {
    if (state.battle().isEmpty()) {
      return new View(0, "The forces are gathering.", List.of(), Scoring.points(Score.NONE));
    }
    Battle battle = battle(state);
    List<Counter> counters = new ArrayList<>();
    for (Side owner : Side.values()) {
      for (Force force : scenario.forces(owner)) {
        List<Ship> ships =
            force.ships().stream().filter(ship -> battle.ships().contains(ship.name())).toList();
        if (!ships.isEmpty()) {
          Counter counter =
              Counters.force(owner, force, ships, battle.hits(), Counter.Symbol.FLEET, "");
          counters.add(
              counter.describing(
                  counter.detail(), counter.facts().with("order", battle.stance(owner))));
        }
      }
    }
    counters.add(Counters.battle(battle));
    return new View(state.turn(), battle.status(), counters, Scoring.points(battle.hits().score()));
  }
}
