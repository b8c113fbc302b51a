package dev.seafog.ai.farseas;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.doctrine.Priorities;
import dev.seafog.ai.farseas.Allies.Hunt;
import dev.seafog.ai.farseas.Allies.Sortie;
import dev.seafog.ai.play.Commander;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Optional;

/**
 * Our own Allied doctrine, {@code hunting}, which takes the player's place when nobody leads the
 * Allies. Stateless; threads may share it.
 */
final class Hunting {
  /** Covers trade with the turn's first move, and goes after a German with the second (H1, H2). */
  static final Doctrine<Hunt, Optional<Sortie>> MOVING = Hunting::move;

  /** That doctrine, under its name. */
  static final Commander COMMANDER =
      Commander.named(
              "hunting", "Ours: covers the trade routes, and goes after Germans that it outguns.")
          .with(Allies.MOVE, MOVING);

  /** The odds past which more strength makes a battle no surer. */
  private static final double BEST_ODDS = 3;

  private Hunting() {}

  private static Optional<Sortie> move(Hunt hunt, Dice dice) {
    List<Sortie> free =
        hunt.sorties().stream()
            .filter(s -> !hunt.germansPlaced() || s.from().germans() == 0)
            .toList();
    return hunt.germansPlaced()
        ? attack(free, dice).or(() -> cover(free, dice))
        : cover(free, dice);
  }

  private static Optional<Sortie> attack(List<Sortie> sorties, Dice dice) {
    return under("H2")
        .most("the greatest gain against a German", Hunting::gain)
        .least("the least force that will do", Sortie::strength)
        .choose(
            sorties.stream()
                .filter(s -> s.to().germans() > 0 && odds(s, s.strength()) >= 1.5 && gain(s) > 0)
                .toList(),
            dice);
  }

  private static double odds(Sortie sortie, int added) {
    return Math.min(BEST_ODDS, (double) (sortie.to().allies() + added) / sortie.to().germans());
  }

  private static double gain(Sortie sortie) {
    return (odds(sortie, sortie.strength()) - odds(sortie, 0)) * Math.sqrt(sortie.to().germans());
  }

  private static Optional<Sortie> cover(List<Sortie> sorties, Dice dice) {
    return under("H1")
        .most("the most trade brought under guard", Hunting::covered)
        .most("the strongest squadron", Sortie::strength)
        .choose(
            sorties.stream().filter(s -> s.to().allies() == 0 && covered(s) > 0).toList(), dice);
  }

  private static int covered(Sortie sortie) {
    boolean leavesItBare = sortie.from().allies() == sortie.strength();
    return sortie.to().trade() - (leavesItBare ? sortie.from().trade() : 0);
  }

  private static Priorities<Sortie> under(String rule) {
    return Priorities.under(rule, sortie -> sortie.squadron() + " to area " + sortie.to().area());
  }
}
