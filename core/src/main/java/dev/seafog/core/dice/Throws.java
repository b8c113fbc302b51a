package dev.seafog.core.dice;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Ways of reading two dice as one number. Stateless; threads may share its rules. */
public final class Throws {
  private static final List<Integer> TENS = List.of(0, 10, 10, 20, 20, 30);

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
    IntPredicate leadsToArea =
        first -> IntStream.rangeClosed(1, 6).anyMatch(u -> exists.test(TENS.get(first - 1) + u));
    Require.that(
        IntStream.rangeClosed(1, 6).anyMatch(leadsToArea),
        "The area roll can reach no area of this map.");
    return dice -> {
      int tens = TENS.get(dice.rollUntil("tens die", 6, leadsToArea).orElseThrow() - 1);
      return tens + dice.rollUntil("units die", 6, u -> exists.test(tens + u)).orElseThrow();
    };
  }
}
