package dev.seafog.core.internal;

import dev.seafog.core.dice.Dice;
import java.util.function.IntPredicate;

/**
 * The dice side of a table: the totals of a roll, cut into bands that are numbered from 0. Totals
 * past either end fall in the end band. Made by {@link DiceAccess#tableDice}.
 *
 * <p>Immutable; threads may share it.
 */
public abstract class TableDice {
  /** For the one subclass. Calls on a class with one subclass cost no check of its type. */
  protected TableDice() {}

  /** Returns the band in which a total falls. */
  public abstract int bandOf(int total);

  /** Returns the sides if the roll is one small plain die, or else 0. */
  public abstract int smallDie();

  /**
   * Rolls that die and returns its face from 0, if there is one and the dice are seeded with nobody
   * listening. Otherwise makes no roll and returns -1.
   */
  public abstract int quickFace(Dice dice, int smallDie);

  /** Rolls with a modifier and returns the band. */
  public abstract int roll(Dice dice, int modifier);

  /** Rolls until the band is legal and returns it, or -1 with no roll made if none can be. */
  public abstract int rollUntil(Dice dice, int modifier, IntPredicate legal);

  /** Rolls many times and returns each band. From a seed, these differ from single rolls. */
  public abstract int[] rollMany(Dice dice, int count);
}
