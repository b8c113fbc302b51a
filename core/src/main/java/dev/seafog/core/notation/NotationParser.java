package dev.seafog.core.notation;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import dev.seafog.core.notation.Die.Marking;
import dev.seafog.core.notation.Pool.Kept;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads dice notation. For one thread and one text.
 *
 * <pre>{@code
 * test    = sum [comparison operand]
 * sum     = product {("+" | "-") product}
 * product = operand {("*" | "/") operand}
 * operand = {"+" | "-"} (number | pool [comparison number] | "(" test ")")
 * }</pre>
 */
public final class NotationParser {
  /** The most sides that a die may have. */
  public static final int MAX_SIDES = 1_000_000;

  private static final int MAX_DICE = 10_000;
  private static final int MAX_SIDES_ROLLED_AGAIN = 1_000;
  private static final int USUAL_DEPTH = 9;
  private static final int MAX_DEPTH = 100;
  private static final int MAX_LENGTH = 200;
  private static final int MAX_TOTAL = 1_000_000_000;

  /** No text grows by more than this factor in its standard form. */
  private static final int MAX_GROWTH = 4;

  private static final int NONE = -1;
  private static final String EXAMPLES =
      "write it like d20, 2d6+1, 4d6kh3, 8d6>=5, (2d6+1)>=9, d% or d66";

  private final String text;
  private int at = -1;

  /** The character at {@link #at} in its standard form, or {@link #NONE} at the end. */
  private int next;

  private long dice;
  private boolean hasD66;

  /** Where the innermost test began, and whether it has had an operand that counts no dice. */
  private int testStart;

  private boolean afterValue;

  private NotationParser(String text) {
    this.text = text;
  }

  /** Reads the text, or refuses it with a {@link BadInputException}. */
  public static Expression parse(String text) {
    return new NotationParser(text).whole();
  }

  private Expression whole() {
    check(text.length() <= MAX_LENGTH, "it is longer than 200 characters");
    advance();
    Expression sum = test();
    check(next == NONE, EXAMPLES);
    check(sum.hasDice(), "it has no dice");
    check(!hasD66 || sum.isD66(), "d66 stands alone");
    check(
        text.length() <= MAX_LENGTH / MAX_GROWTH || sum.toString().length() <= MAX_LENGTH,
        "written in full, it is longer than 200 characters");
    return sum;
  }

  private Expression test() {
    testStart = at;
    afterValue = false;
    long diceBefore = dice;
    int start = at;
    Expression left = product();
    boolean oneProduct = next != '+' && next != '-';
    while (next == '+' || next == '-') {
      left = checked(left.plus(take('-') ? product().negated() : product()));
    }
    int end = at;
    Operator comparison = comparison();
    if (comparison == null) {
      return left;
    }
    boolean enclosed = oneProduct && text.substring(start, end).strip().endsWith(")");
    boolean clear = enclosed || dice - diceBefore <= 1;
    Expression right = operand();
    if (!clear) {
      throw refusal("to test the total, write (" + left + ")" + comparison + right.asOperand());
    }
    check(
        next == NONE || next == ')',
        "put each side of a test in parentheses, and the whole test too if more follows it");
    return joined(left, comparison, right);
  }

  private Expression product() {
    Expression left = operand();
    while (next == '*' || next == '/') {
      Operator operator = next == '*' ? Operator.TIMES : Operator.DIVIDED_BY;
      advance();
      Expression right = operand();
      check(
          operator == Operator.TIMES || right.min() > 0 || right.max() < 0,
          "a divisor must always be above zero, or always below it");
      left = joined(left, operator, right);
    }
    return left;
  }

  private Expression joined(Expression left, Operator operator, Expression right) {
    return checked(
        left.hasDice() || right.hasDice()
            ? Expression.of(Operation.of(left, operator, right))
            : Expression.of(operator.apply(left.constant(), right.constant())));
  }

  private Expression operand() {
    if (take('-')) {
      afterValue = true;
      return operand().negated();
    } else if (take('+')) {
      return operand();
    } else if (take('(')) {
      int outerStart = testStart;
      boolean outerValue = afterValue;
      Expression inner = test();
      check(take(')'), next == NONE ? "a parenthesis is not closed" : EXAMPLES);
      testStart = outerStart;
      afterValue = outerValue || !(inner.onlyTerm() instanceof Pool pool && pool.compares());
      return inner;
    }
    int start = at;
    int number = number();
    if (next != 'd' && next != 'z') {
      check(number != NONE, EXAMPLES);
      afterValue = true;
      return checked(Expression.of(number));
    }
    Pool pool = pool(number == NONE ? 1 : number);
    Condition counted = conditionOnDice();
    afterValue |= counted == null;
    return checked(Expression.of(counted == null ? pool : counting(pool, counted, start)));
  }

  /** Reads the comparison with a number that may follow a pool. */
  private @Nullable Condition conditionOnDice() {
    Operator comparison = comparison();
    if (comparison == null) {
      return null;
    }
    boolean negative = !take('+') && take('-');
    int number = number();
    check(
        number != NONE && next != 'd' && next != 'z',
        "compare dice with a number, as in 8d6>=5, or totals in parentheses, as in (2d6)>(2d6)");
    check(number <= MAX_TOTAL, "its total can pass a thousand million");
    return new Condition(comparison, negative ? -number : number);
  }

  /** Counts the dice that meet a condition, unless a test of their total may have been meant. */
  private Pool counting(Pool pool, Condition condition, int start) {
    if (afterValue) {
      String before = text.substring(testStart, start).strip();
      throw refusal(
          "to test the total, write (%s%s)%s; to count dice, write %s(%s)"
              .formatted(before, pool, condition, before, pool.counting(condition)));
    }
    Operation total =
        Operation.of(
            Expression.of(pool), condition.comparison(), Expression.of(condition.number()));
    boolean totalInDoubt = total.min() < total.max();
    if (!pool.die().canMeet(condition) || (pool.die().mustMeet(condition) && totalInDoubt)) {
      throw refusal(
          "it counts the dice that show %s, and %s. To test the total, write %s"
              .formatted(
                  condition.inWords(),
                  pool.die().canMeet(condition) ? "every die does" : "no die can",
                  total));
    }
    return pool.counting(condition);
  }

  private Pool pool(int count) {
    Die die = die();
    dice += count;
    check(count >= 1 && dice <= MAX_DICE, "roll from 1 to 10,000 dice");
    Pool pool = new Pool(count, die);
    if (die.marking() == Marking.D66) {
      check(count == 1 && (next == NONE || "+-)".indexOf(next) >= 0), "d66 stands alone");
    }
    while (next == 'k' || next == 'd' || next == 'r' || next == '!') {
      pool =
          next == 'k' || next == 'd'
              ? keeping(pool)
              : new Pool(1, count, rollingOn(pool.die()), pool.kept(), pool.keep(), null);
    }
    if (!pool.die().rerolled().isEmpty()) {
      dice += (long) count * (die.sides() / pool.die().standing().length - 1);
      check(dice <= MAX_DICE, "with its rerolls, it would take more than 10,000 dice");
    }
    return pool;
  }

  private Die die() {
    boolean fromZero = next == 'z';
    advance();
    if (!fromZero && take('f')) {
      return new Die(3, Marking.FUDGE);
    }
    int sides = take('%') ? 100 : number();
    check(sides >= 1 && sides <= MAX_SIDES, "a die has from 1 to 1,000,000 sides");
    if (!fromZero && sides == 66) {
      hasD66 = true;
      return new Die(6, Marking.D66);
    }
    return new Die(sides, fromZero ? Marking.FROM_ZERO : Marking.NUMBERED);
  }

  /** Reads k, kh, kl, dh or dl, and a number. */
  private Pool keeping(Pool pool) {
    check(pool.kept() == Kept.ALL, "keep or drop dice only once");
    boolean drop = next == 'd';
    advance();
    boolean lowest = take('l');
    check(lowest || take('h') || !drop, "to drop dice, write dl or dh, as in 4d6dl1");
    int given = number();
    int named = given == NONE ? 1 : given;
    int keep = drop ? pool.count() - named : named;
    check(keep >= 1 && keep <= pool.count(), "keep at least one die, and no more than are rolled");
    return new Pool(
        1, pool.count(), pool.die(), lowest == drop ? Kept.HIGHEST : Kept.LOWEST, keep, null);
  }

  /** Reads a reroll or an explosion. */
  private Die rollingOn(Die die) {
    check(
        die.marking() == Marking.NUMBERED && die.sides() <= MAX_SIDES_ROLLED_AGAIN,
        "r, ro and ! are for dice numbered from 1, of up to 1,000 sides");
    Die changed = take('!') ? exploding(die) : rerolling(die);
    int[] standing = changed.standing();
    check(standing.length > 0, "every face would be rolled again");
    check(
        changed.depth() == 0 || (standing.length > 1 && changed.stands(die.sides())),
        "a die that explodes must be able to show its top face, and another");
    return changed;
  }

  private Die exploding(Die die) {
    int given = number();
    check(given != NONE || next != '=', "there is no != comparison; use =, < or >");
    int depth = given == NONE ? USUAL_DEPTH : given;
    check(
        die.depth() == 0 && depth >= 1 && depth <= MAX_DEPTH,
        "write ! once, perhaps with a depth from 1 to 100, as in d6!3");
    return new Die(die.sides(), die.marking(), die.rerolled(), die.once(), depth);
  }

  private Die rerolling(Die die) {
    advance();
    boolean once = take('o');
    check(die.rerolled().isEmpty() || once == die.once(), "use r or ro, not both");
    Operator comparison = comparison();
    Condition faces = new Condition(comparison == null ? Operator.EQUALS : comparison, number());
    check(
        faces.number() != NONE && new Die(die.sides(), die.marking()).canMeet(faces),
        "name a face of the die to roll again, as in d6r1 or d6ro<3");
    List<Condition> rerolled = new ArrayList<>(die.rerolled());
    rerolled.add(faces);
    return new Die(die.sides(), die.marking(), List.copyOf(rerolled), once, die.depth());
  }

  private @Nullable Operator comparison() {
    if (take('>')) {
      return take('=') ? Operator.AT_LEAST : Operator.ABOVE;
    } else if (take('<')) {
      return take('=') ? Operator.AT_MOST : Operator.BELOW;
    } else if (take('=')) {
      take('=');
      return Operator.EQUALS;
    }
    return take('≥') ? Operator.AT_LEAST : take('≤') ? Operator.AT_MOST : null;
  }

  /** Returns the next number, held just above any allowed, or {@link #NONE}. */
  private int number() {
    if (next < '0' || next > '9') {
      return NONE;
    }
    long value = Character.digit(next, 10);
    while (at + 1 < text.length() && text.charAt(at + 1) >= '0' && text.charAt(at + 1) <= '9') {
      value = Math.min(MAX_TOTAL + 1L, value * 10 + text.charAt(++at) - '0');
    }
    advance();
    return (int) value;
  }

  private boolean take(char wanted) {
    if (next != wanted) {
      return false;
    }
    advance();
    return true;
  }

  private void advance() {
    do {
      next = ++at < text.length() ? standard(text.charAt(at)) : NONE;
    } while (next == ' ');
  }

  private static char standard(char typed) {
    if (typed < 'A') {
      return typed < ' ' ? ' ' : typed;
    }
    return switch (typed) {
      case '\u00a0' -> ' ';
      case '−', '–' -> '-';
      case 'x', 'X', '×' -> '*';
      case '÷' -> '/';
      default -> Character.toLowerCase(typed);
    };
  }

  private Expression checked(Expression sum) {
    check(
        sum.min() >= -MAX_TOTAL && sum.max() <= MAX_TOTAL && Math.abs(sum.constant()) <= MAX_TOTAL,
        "its total can pass a thousand million");
    return sum;
  }

  private void check(boolean condition, String problem) {
    if (!condition) {
      throw refusal(problem);
    }
  }

  private BadInputException refusal(String problem) {
    return new BadInputException("Cannot roll " + Words.quote(text) + ": " + problem + ".");
  }
}
