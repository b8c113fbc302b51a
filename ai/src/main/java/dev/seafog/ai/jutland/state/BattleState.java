package dev.seafog.ai.jutland.state;

import dev.seafog.ai.play.PhasedGame;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;

/**
 * A game that is one battle. A turn is a round.
 *
 * @param battle the battle, once it has opened
 */
@RecordBuilder
public record BattleState(int turn, Phase phase, Optional<Battle> battle)
    implements BattleStateBuilder.With, PhasedGame.Timed<BattleState, Phase> {
  @Override
  public BattleState at(int turn, Phase phase) {
    return withTurn(turn).withPhase(phase);
  }

  public Battle underWay() {
    return battle.orElseThrow();
  }
}
