package dev.seafog.ai.jutland.doctrines;

import com.google.common.collect.ContiguousSet;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.jutland.Engagement;
import dev.seafog.ai.jutland.Jutland;
import dev.seafog.ai.jutland.Stance;
import dev.seafog.ai.jutland.quick.QuickBattle;
import dev.seafog.ai.jutland.state.Battle;
import dev.seafog.ai.play.Commander;
import dev.seafog.core.dice.Dice;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * Fights a single battle for its points: gets to the range that suits its guns, and leaves once it
 * leads.
 */
public final class Tactician implements Doctrine<Engagement, Stance> {
  /** The doctrines that can play either side of a battle, the default first. */
  public static final List<Commander> COMMANDERS =
      List.of(
          Jutland.IN_PORT
              .renamed(
                  "tactician",
                  "Fights at the range that suits its guns, and breaks off once it leads.")
              .with(Jutland.STANCE, new Tactician()),
          Jutland.IN_PORT.renamed(
              "steady", "Closes when it is the stronger, and breaks off when far the weaker."));

  /**
   * How far inside the visibility it keeps the range: to fight, to open the range, and when behind.
   */
  private static final int IN_SIGHT = 2;

  private static final int ROOM_TO_OPEN = 4;
  private static final int IN_PURSUIT = 5;

  private Tactician() {}

  @Override
  public Stance decide(Engagement battle, Dice dice) {
    int room = battle.visibility() - battle.range();
    if (battle.lead() > 0) {
      dice.because("tactician", () -> "It leads on points, and wins if it gets out of sight.");
      return Stance.BREAK_OFF;
    } else if (battle.lead() < 0 && room <= IN_PURSUIT) {
      dice.because(
          "tactician", () -> "It is behind on points, and loses if the enemy gets out of sight.");
      return Stance.CLOSE;
    }
    int best = bestRange(battle);
    Supplier<String> fire =
        () -> battle.own().fireAt(best) + " against " + battle.enemy().fireAt(best);
    dice.because(
        "tactician",
        () -> "Its fire compares best at " + Battle.yards(best) + ": " + fire.get() + ".");
    if (battle.range() > best) {
      return Stance.CLOSE;
    } else if (battle.range() < best && room < ROOM_TO_OPEN) {
      dice.because("tactician", () -> "Turning away now might lose the enemy.");
      return Stance.HOLD;
    }
    return battle.range() < best ? Stance.BREAK_OFF : Stance.HOLD;
  }

  /** Returns the range in sight at which its fire compares best; of several, the nearest. */
  private static int bestRange(Engagement battle) {
    int furthest = Math.max(QuickBattle.NEAREST, battle.visibility() - IN_SIGHT);
    Comparator<Integer> better =
        Comparator.comparingDouble(r -> battle.own().fireAt(r) / (battle.enemy().fireAt(r) + 1.0));
    return Collections.max(
        ContiguousSet.closed(QuickBattle.NEAREST, furthest),
        better.thenComparing(range -> -Math.abs(range - battle.range())));
  }
}
