package dev.seafog.core.dice;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Pool.Reading;
import java.util.ArrayList;
import java.util.List;

/** Reads dice notation. */
final class NotationParser {
  private static final int MAX_LENGTH = 200;
  private static final long MAX_TOTAL = 1_000_000_000;

  private final String text;
  private final List<Pool> pools = new ArrayList<>(2);
  private int at;
  private long constant;
  private long dice;
  private long reach;

  NotationParser(String text) {
    this.text = text;
  }

  Notation parse() {
    check(text.length() <= MAX_LENGTH, "it is longer than 200 characters");
    int sign = sign();
    do {
      term(sign < 0 ? -1 : 1);
      sign = sign();
    } while (sign != 0);
    check(at == text.length(), "write it like d20, 2d6+1, 4d6kh3, d% or d66");
    check(!pools.isEmpty(), "it has no dice");
    check(reach <= MAX_TOTAL, "its total can pass a thousand million");
    for (Pool pool : pools) {
      check(
          pool.reading() != Reading.DIGITS
              || (pools.size() == 1 && constant == 0 && pool.sign() > 0),
          "d66 stands alone");
    }
    return new Notation(pools.toArray(new Pool[0]), (int) constant);
  }

  private void term(int sign) {
    long number = number();
    boolean fromZero = take('z');
    if (!fromZero && !take('d')) {
      check(number >= 0, "write it like d20, 2d6+1, 4d6kh3, d% or d66");
      constant += sign * number;
      reach += number;
      return;
    }
    long count = number < 0 ? 1 : number;
    long sides = take('%') ? 100 : number();
    dice += count;
    check(count >= 1 && dice <= Notation.MAX_DICE, "roll from 1 to 10,000 dice");
    check(sides >= 1 && sides <= Notation.MAX_SIDES, "a die has from 1 to 1,000,000 sides");
    reach += count * sides;
    Reading reading = fromZero ? Reading.FROM_ZERO : Reading.SUM;
    long keep = count;
    if (!fromZero && sides == 66) {
      check(count == 1, "d66 stands alone");
      pools.add(new Pool(sign, 2, 6, 2, Reading.DIGITS));
      return;
    } else if (!fromZero && take('k')) {
      reading = !take('h') && take('l') ? Reading.LOWEST : Reading.HIGHEST;
      long given = number();
      keep = given < 0 ? 1 : given;
      check(keep >= 1 && keep <= count, "keep at least one die, and no more than are rolled");
    }
    pools.add(new Pool(sign, (int) count, (int) sides, (int) keep, reading));
  }

  /** Returns 1 or -1 for a sign, or 0 if none comes next. */
  private int sign() {
    return take('+') ? 1 : take('-') || take('−') || take('–') ? -1 : 0;
  }

  /** Returns the next number, held just above any allowed, or -1 if none comes next. */
  private long number() {
    skipSpaces();
    long value = -1;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      value = Math.min(MAX_TOTAL + 1, Math.max(value, 0) * 10 + text.charAt(at++) - '0');
    }
    return value;
  }

  private boolean take(char wanted) {
    skipSpaces();
    if (at < text.length() && Character.toLowerCase(text.charAt(at)) == wanted) {
      at++;
      return true;
    }
    return false;
  }

  private void skipSpaces() {
    while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == '\u00a0')) {
      at++;
    }
  }

  private void check(boolean condition, String problem) {
    if (!condition) {
      throw new BadInputException("Cannot roll " + Words.quote(text) + ": " + problem + ".");
    }
  }
}
