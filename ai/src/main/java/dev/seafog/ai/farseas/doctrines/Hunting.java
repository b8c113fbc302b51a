package dev.seafog.ai.farseas.doctrines;

import static dev.seafog.core.Immutables.where;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.doctrine.Priorities;
import dev.seafog.ai.farseas.Allies;
import dev.seafog.ai.farseas.Allies.Hunt;
import dev.seafog.ai.farseas.Allies.SquadronMove;
import dev.seafog.ai.play.Commander;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Our own Allied doctrine, {@code hunting}, which takes the player's place when nobody leads the
 * Allies. Stateless; threads may share it.
 */
public final class Hunting {
  /** Covers trade with the turn's first move, and goes after a German with the second (H1, H2). */
  public static final Doctrine<Hunt, Optional<SquadronMove>> MOVING = Hunting::move;

  /** That doctrine, under its name. */
  public static final Commander COMMANDER =
      Commander.named(
              "hunting", "Ours: covers the trade routes, and goes after Germans that it outguns.")
          .with(Allies.MOVE, MOVING);

  /** The odds past which more strength makes a battle no surer. */
  private static final double BEST_ODDS = 3;

  private Hunting() {}

  private static Optional<SquadronMove> move(Hunt hunt, Dice dice) {
    if (!hunt.germansPlaced()) {
      return cover(hunt.moves(), dice);
    }
    List<SquadronMove> free = where(hunt.moves(), move -> move.from().germans() == 0);
    return attack(free, dice).or(() -> cover(free, dice));
  }

  private static Optional<SquadronMove> attack(List<SquadronMove> moves, Dice dice) {
    Predicate<SquadronMove> pays =
        m -> m.to().germans() > 0 && odds(m, m.strength()) >= 1.5 && gain(m) > 0;
    return under("H2")
        .most("the greatest gain against a German", Hunting::gain)
        .least("the least force that will do", SquadronMove::strength)
        .choose(where(moves, pays), dice);
  }

  private static double odds(SquadronMove move, int added) {
    return Math.min(BEST_ODDS, (double) (move.to().allies() + added) / move.to().germans());
  }

  private static double gain(SquadronMove move) {
    return (odds(move, move.strength()) - odds(move, 0)) * Math.sqrt(move.to().germans());
  }

  private static Optional<SquadronMove> cover(List<SquadronMove> moves, Dice dice) {
    return under("H1")
        .most("the most trade brought under guard", Hunting::covered)
        .most("the strongest squadron", SquadronMove::strength)
        .choose(moves.stream().filter(s -> s.to().allies() == 0 && covered(s) > 0).toList(), dice);
  }

  private static int covered(SquadronMove move) {
    boolean leavesItBare = move.from().allies() == move.strength();
    return move.to().trade() - (leavesItBare ? move.from().trade() : 0);
  }

  private static Priorities<SquadronMove> under(String rule) {
    return Priorities.under(rule, move -> move.squadron() + " to area " + move.to().area());
  }
}
