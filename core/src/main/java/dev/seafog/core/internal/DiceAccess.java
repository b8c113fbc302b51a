package dev.seafog.core.internal;

import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Explained;
import dev.seafog.core.dice.Notation;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets Seafog's other modules reach the parts of {@link Dice} that are not public. Stateless;
 * threads may share it.
 */
public abstract class DiceAccess {
  private static volatile @Nullable DiceAccess installed;

  /** For the one subclass, which is in the package of the dice. */
  protected DiceAccess() {}

  /** Called once, as the class {@link Dice} is loaded. */
  public static void install(DiceAccess access) {
    installed = access;
  }

  /** Returns the one instance. */
  public static DiceAccess get() {
    if (installed == null) {
      Dice unused = Dice.seeded(0); // Loads the class.
    }
    return Objects.requireNonNull(installed);
  }

  /**
   * Cuts a roll into bands.
   *
   * @param label what the roll is for
   * @param highs the highest total of each band, rising
   * @param names what each band is called in an explanation
   */
  public abstract TableDice tableDice(String label, Notation die, int[] highs, List<String> names);

  /** Returns a result with the rolls and reasons since the last call, and listens from now on. */
  public abstract <T> Explained<T> takeNotes(Dice dice, T result);

  /** Makes the rolls from now on follow from another seed. */
  public abstract void reseed(Dice dice, long seed);

  /** Sets the seed behind {@link Dice#lookAhead}. */
  public abstract void seedLookAhead(Dice dice, long seed);
}
