package dev.seafog.core.dice;

import dev.seafog.core.Require;
import dev.seafog.core.counting.ThrowCounts;
import dev.seafog.core.exact.Explorer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Like dice thrown together, whose order does not matter. In play each die is rolled in turn. Exact
 * odds branch once for each answer, and not for each order of the faces.
 *
 * <pre>{@code
 * Handful.of(3, 6).roll(dice);                                 // [6, 4, 4]
 * Handful.of(9, 8).largestSet().odds().chanceThat(n -> n >= 4);
 * Handful.of(3, 6).against(Handful.of(2, 6)).roll(dice).won();
 * }</pre>
 *
 * <p>Immutable; threads may share it.
 */
public final class Handful implements Rule<List<Integer>> {
  private static final int MAX_DICE = 10_000;

  /**
   * How one handful's dice fared against another's. Immutable.
   *
   * @param won the pairs in which its die was the higher
   * @param tied the pairs of equal dice
   * @param lost the pairs in which its die was the lower
   */
  public record Pairs(int won, int tied, int lost) {}

  private final String label;
  private final int count;
  private final int sides;

  private Handful(String label, int count, int sides) {
    this.label = label;
    this.count = Require.range("The number of dice in a handful", count, 0, MAX_DICE);
    this.sides = Notation.checkSides(sides);
  }

  /** Returns so many dice with so many sides. */
  public static Handful of(int count, int sides) {
    return of("", count, sides);
  }

  /** Returns so many dice with so many sides, saying what they are rolled for. */
  public static Handful of(String label, int count, int sides) {
    return new Handful(label, count, sides);
  }

  /** Returns the faces, from the highest down. */
  @Override
  public List<Integer> roll(Dice dice) {
    return highest(count).roll(dice);
  }

  /** Returns the rule that gives only the highest faces, from the highest down. */
  public Rule<List<Integer>> highest(int keep) {
    int kept = Math.min(count, Require.range("The number to keep", keep, 0, Integer.MAX_VALUE));
    return dice -> {
      Explorer explorer = dice.explorer();
      if (explorer == null) {
        return List.copyOf(faces(dice).subList(0, kept));
      }
      explorer.advise(
          "To pair two handfuls, use Handful.against; for less than every face, Handful.highest,"
              + " sets or largestSet; and in place of a loop, Dice.repeat or Dice.repeatUntil.");
      return explorer.chooseBy(
          List.of("highest", count, sides, kept), () -> ThrowCounts.highest(count, sides, kept));
    };
  }

  /**
   * Returns the rule that gives the size of each set of like faces, from the largest down. A full
   * house is {@code [3, 2]}, and a die that matches none is a set of 1.
   */
  public Rule<List<Integer>> sets() {
    return dice -> {
      Explorer explorer = dice.explorer();
      if (explorer != null) {
        return explorer.chooseBy(
            List.of("sets", count, sides), () -> ThrowCounts.sets(count, sides));
      }
      List<Integer> faces = faces(dice);
      List<Integer> sizes = new ArrayList<>();
      for (int first = 0; first < count; first += sizes.get(sizes.size() - 1)) {
        sizes.add(faces.lastIndexOf(faces.get(first)) - first + 1);
      }
      sizes.sort(Comparator.reverseOrder());
      return List.copyOf(sizes);
    };
  }

  /** Returns the rule that gives the most dice that show one face. */
  public Rule<Integer> largestSet() {
    return dice -> {
      Explorer explorer = dice.explorer();
      if (explorer != null) {
        return explorer.chooseBy(
            List.of("largest", count, sides), () -> ThrowCounts.largestSet(count, sides));
      }
      return count == 0 ? 0 : Collections.max(sets().roll(dice));
    };
  }

  /**
   * Returns the rule that rolls these dice and then the other's, and pairs them from the highest
   * down. The lowest dice of the larger handful are left over, and count for nothing.
   */
  public Rule<Pairs> against(Handful other) {
    return dice -> {
      Explorer explorer = dice.explorer();
      if (explorer != null) {
        return explorer.chooseBy(
            List.of("against", count, sides, other.count, other.sides),
            () -> ThrowCounts.paired(count, sides, other.count, other.sides, Pairs::new));
      }
      List<Integer> mine = faces(dice);
      List<Integer> theirs = other.faces(dice);
      int pairs = Math.min(count, other.count);
      int won = 0;
      int lost = 0;
      for (int i = 0; i < pairs; i++) {
        won += mine.get(i) > theirs.get(i) ? 1 : 0;
        lost += mine.get(i) < theirs.get(i) ? 1 : 0;
      }
      return new Pairs(won, pairs - won - lost, lost);
    };
  }

  private List<Integer> faces(Dice dice) {
    List<Integer> faces = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      faces.add(dice.roll(label, sides));
    }
    faces.sort(Comparator.reverseOrder());
    return faces;
  }

  /** Returns, for example, {@code 3d6}. */
  @Override
  public String toString() {
    return count + "d" + sides;
  }
}
