package dev.seafog.core.notation;

import java.util.LongSummaryStatistics;

/** A product, a quotient, or a test of one total against another. */
record Operation(int sign, Expression left, Operator operator, Expression right, long min, long max)
    implements Term {
  /** Joins two sums. A divisor may not reach or straddle zero. */
  static Operation of(Expression left, Operator operator, Expression right) {
    LongSummaryStatistics ends = new LongSummaryStatistics();
    for (long a : new long[] {left.min(), left.max()}) {
      ends.accept(operator.apply(a, right.min()));
      ends.accept(operator.apply(a, right.max()));
    }
    if (operator == Operator.EQUALS && left.min() <= right.max() && right.min() <= left.max()) {
      ends.accept(1);
    }
    return new Operation(1, left, operator, right, ends.getMin(), ends.getMax());
  }

  @Override
  public Operation negated() {
    return new Operation(-sign, left, operator, right, min, max);
  }

  @Override
  public boolean hasNoGaps() {
    return false;
  }

  @Override
  public boolean compares() {
    return operator.compares();
  }

  @Override
  public int roll(Faces faces, String label) {
    return (int) operator.apply(left.roll(faces, label), right.roll(faces, label));
  }

  @Override
  public String inWords() {
    String rest = operator.inWords(right.inWordsAsPart());
    return compares()
        ? "1 if " + left.inWordsAsPart() + " is " + rest + ", otherwise 0"
        : left.inWordsAsPart() + " " + rest;
  }

  @Override
  public String toString() {
    // Without parentheses, a comparison would count dice.
    return (compares() ? "(" + left + ")" : left.asOperand()) + operator + right.asOperand();
  }
}
