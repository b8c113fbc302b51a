package dev.seafog.core.notation;

/** What joins two numbers, other than adding. A comparison gives 1 if it holds, and otherwise 0. */
enum Operator {
  TIMES("*", "times %s"),
  DIVIDED_BY("/", "divided by %s and rounded down"),
  AT_LEAST(">=", "%s or more"),
  AT_MOST("<=", "%s or less"),
  ABOVE(">", "more than %s"),
  BELOW("<", "less than %s"),
  EQUALS("=", "%s");

  private final String symbol;
  private final String words;

  Operator(String symbol, String words) {
    this.symbol = symbol;
    this.words = words;
  }

  long apply(long left, long right) {
    return switch (this) {
      case TIMES -> left * right;
      case DIVIDED_BY -> Math.floorDiv(left, right);
      case AT_LEAST -> left >= right ? 1 : 0;
      case AT_MOST -> left <= right ? 1 : 0;
      case ABOVE -> left > right ? 1 : 0;
      case BELOW -> left < right ? 1 : 0;
      case EQUALS -> left == right ? 1 : 0;
    };
  }

  boolean compares() {
    return this != TIMES && this != DIVIDED_BY;
  }

  String inWords(Object right) {
    return words.formatted(right);
  }

  @Override
  public String toString() {
    return symbol;
  }
}
