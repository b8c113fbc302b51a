package dev.seafog.core.dice;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import java.util.List;
import java.util.function.IntPredicate;

/** Ways of reading two dice as one number. Stateless; threads may share its rules. */
public final class Throws {
  private static final List<Integer> TENS = List.of(0, 10, 10, 20, 20, 30);

  private static final String NO_AREA = "The area roll can reach no area of this map.";

  private Throws() {}

  /** Reads a d10 with a d6 as a d20 (G1): a d6 of 4-6 adds ten, and a d10's 0 is 10. */
  public static int d20(int d10, int d6) {
    Require.range("A d10", d10, 0, 10);
    Require.range("A d6", d6, 1, 6);
    return (d10 == 0 ? 10 : d10) + (d6 >= 4 ? 10 : 0);
  }

  /** Returns the rule that rolls a d10 and then a d6 for a d20 (G1). */
  public static Rule<Integer> d20FromD10AndD6() {
    return dice -> d20(dice.roll(10), dice.roll(6));
  }

  /**
   * Returns the two-dice area roll (F3). The first d6 gives the tens (1 is 0, 2-3 are 1, 4-5 are 2
   * and 6 is 3) and the second the units. If there is no such area, only the second die is rolled
   * again; the first is rolled again only if no second die could give an area.
   *
   * @param exists whether the map has an area of this number
   * @throws BadInputException if the roll can reach no area of the map
   */
  public static Rule<Integer> area(IntPredicate exists) {
    Require.that(
        TENS.stream().anyMatch(tens -> leadsToArea(tens, Notation.die(6), exists)), NO_AREA);
    Rule<List<Integer>> parts =
        tensAndUnits(dice -> TENS.get(dice.roll("tens die", 6) - 1), Notation.die(6), exists);
    return dice -> parts.roll(dice).stream().mapToInt(Integer::intValue).sum();
  }

  /**
   * Returns an {@link #area} roll on any two dice. Its result is the tens and then the units, which
   * add up to the area. Rolling it is refused if it can reach no area.
   */
  public static Rule<List<Integer>> tensAndUnits(
      Rule<Integer> first, Notation second, IntPredicate exists) {
    return dice -> {
      int tens =
          dice.rollUntil(first, t -> leadsToArea(t, second, exists))
              .orElseThrow(() -> new BadInputException(NO_AREA));
      return List.of(
          tens,
          dice.rollUntil(d -> d.roll("units die", second), u -> exists.test(tens + u))
              .orElseThrow());
    };
  }

  private static boolean leadsToArea(int tens, Notation second, IntPredicate exists) {
    return second.odds().outcomes().stream().anyMatch(units -> exists.test(tens + units));
  }
}
