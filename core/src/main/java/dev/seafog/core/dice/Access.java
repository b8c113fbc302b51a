package dev.seafog.core.dice;

import dev.seafog.core.internal.DiceAccess;
import dev.seafog.core.internal.TableDice;
import java.util.List;

/** Hands Seafog's other modules what this package keeps from users. */
final class Access extends DiceAccess {
  @Override
  public TableDice tableDice(String label, Notation die, int[] highs, List<String> names) {
    return new Bands(label, die, highs, names);
  }

  @Override
  public <T> Explained<T> takeNotes(Dice dice, T result) {
    return dice.takeNotes(result);
  }

  @Override
  public void reseed(Dice dice, long seed) {
    dice.reseed(seed);
  }

  @Override
  public void seedLookAhead(Dice dice, long seed) {
    dice.seedLookAhead(seed);
  }
}
