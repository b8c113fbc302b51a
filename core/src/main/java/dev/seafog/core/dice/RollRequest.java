package dev.seafog.core.dice;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One die that a person is asked to roll, put in terms of dice that people own: d6, d10, d20, and
 * d10s read as digits. One in seven is a d10 with 8-10 rolled again; one in three is a d6 on which
 * 4-6 count as 1-3. Immutable.
 *
 * @param label what the roll is for; may be empty
 * @param sides the number of equally likely faces that the rule needs
 * @param again whether it takes the place of a roll that did not stand
 */
public record RollRequest(String label, int sides, boolean again) {
  private static final Pattern TYPED = Pattern.compile("(\\d{1,7})(?:[/+](\\d{1,7}))?");

  /** Checks the number of sides. */
  public RollRequest {
    Notation.checkSides(sides);
  }

  /** Asks for a first roll. */
  public RollRequest(String label, int sides) {
    this(label, sides, false);
  }

  /** Returns the sides of the real die to pick up. */
  public int realDie() {
    if (sides <= 20) {
      return sides <= 6 ? 6 : sides <= 10 ? 10 : 20;
    }
    int die = 100;
    while (die < sides) {
      die *= 10;
    }
    return die;
  }

  /** Returns, for example, {@code d20} or {@code d10, rolling 8-10 again}. */
  public String instruction() {
    int die = realDie();
    int firstSpare = highestUsable() + 1;
    String spare = firstSpare == die ? String.valueOf(die) : firstSpare + "-" + die;
    return "d" + die + (firstSpare > die ? "" : ", rolling " + spare + " again");
  }

  /**
   * Reads what a person rolled and returns the face, from 1 to {@link #sides}. A d10's 0 is 10, and
   * 00 is 100. In place of a d20, {@code 7/5} is a d10 of 7 with a d6 of 5.
   *
   * @throws BadInputException if the die cannot show that, or it is to be rolled again
   */
  public int read(String typed) {
    int die = realDie();
    Matcher match = TYPED.matcher(typed.strip());
    Require.that(
        match.matches() && (match.group(2) == null || die == 20),
        "%s is not a roll of a d%s.",
        Words.quote(typed),
        die);
    int shown = Integer.parseInt(match.group(1));
    if (match.group(2) != null) {
      shown = Throws.d20(shown, Integer.parseInt(match.group(2)));
    } else if (shown == 0 && die != 6 && die != 20) {
      shown = die;
    }
    Require.that(shown >= 1 && shown <= die, "A d%s cannot show %s.", die, shown);
    Require.that(shown <= highestUsable(), "Roll the %s again: use a %s.", shown, instruction());
    return (shown - 1) % sides + 1;
  }

  private int highestUsable() {
    return realDie() - realDie() % sides;
  }
}
