package dev.seafog.ai.jutland;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.core.Words;
import dev.seafog.tables.jutland.Weather;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A game that is one battle (J2, J12). A turn is a round. */
final class BattleGame implements Game<BattleGame.State> {
  /** The battle, once it has opened. */
  record State(Optional<Battle> battle) {}

  private static final List<Commander> COMMANDERS =
      List.of(
          Jutland.IN_PORT.renamed(
              "steady", "Closes when it is the stronger, and breaks off when far the weaker."));

  private final JutlandScenario scenario;
  private final QuickBattle rules;

  BattleGame(JutlandScenario scenario) {
    this.scenario = scenario;
    this.rules = new QuickBattle(scenario);
  }

  @Override
  public List<String> sides() {
    return Side.names();
  }

  @Override
  public List<Commander> commanders(String side) {
    return COMMANDERS;
  }

  @Override
  public State start() {
    return new State(Optional.empty());
  }

  @Override
  public int turn(State state) {
    return state.battle().map(battle -> battle.round() + (battle.over() ? 0 : 1)).orElse(0);
  }

  @Override
  public State step(State state, Step step) {
    Battle battle = state.battle().map(b -> rules.round(b, step)).orElseGet(() -> open(step));
    if (battle.over()) {
      Scorer.close(Variant.BATTLE, battle.ledger().score(), step);
    }
    return new State(Optional.of(battle));
  }

  private Battle open(Step step) {
    List<String> british = britishForce(step);
    List<String> german = Lists.transform(scenario.ships(Side.GERMAN), Ship::name);
    step.report(
        scenario.usualForce().isEmpty() ? "J2" : "J12",
        () ->
            "The British have %s. The Germans have %s."
                .formatted(Words.and(british), Words.and(german)));
    return rules.open(
        ImmutableSet.copyOf(Iterables.concat(british, german)), Weather.CLEAR, Ledger.CLEAN, step);
  }

  private List<String> britishForce(Step step) {
    List<Ship> offered = scenario.ships(Side.BRITISH);
    return scenario.usualForce().isEmpty()
        ? Lists.transform(offered, Ship::name)
        : step.decide(
            Side.BRITISH.toString(), Jutland.FORCE, new Muster(offered, scenario.usualForce()));
  }

  @Override
  public Optional<Result> result(State state) {
    return state
        .battle()
        .filter(Battle::over)
        .map(
            battle ->
                Scorer.result(
                    Variant.BATTLE,
                    battle.ledger().score(),
                    ImmutableMap.of("rounds", (double) battle.round())));
  }

  @Override
  public View view(State state, String side) {
    if (state.battle().isEmpty()) {
      return new View(0, "The forces are gathering.", List.of(), Score.NONE.points());
    }
    Battle battle = state.battle().get();
    List<Counter> counters = new ArrayList<>();
    for (Side owner : Side.values()) {
      for (Force force : scenario.forces(owner)) {
        List<String> ships =
            force.ships().stream()
                .filter(ship -> battle.ships().contains(ship.name()))
                .map(battle.ledger()::describe)
                .toList();
        if (!ships.isEmpty()) {
          counters.add(
              new Counter(
                  owner.toString(),
                  Counter.Symbol.FLEET,
                  force.label(),
                  force.name(),
                  "",
                  Words.and(ships),
                  List.of()));
        }
      }
    }
    return new View(turn(state), battle.status(), counters, battle.ledger().score().points());
  }
}
