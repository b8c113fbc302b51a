package dev.seafog.core.notation;

/** What a die must show to be counted or rolled again, such as {@code >=5}. */
record Condition(Operator comparison, int number) {
  boolean test(long value) {
    return comparison.apply(value, number) == 1;
  }

  String inWords() {
    return comparison.inWords(number);
  }

  @Override
  public String toString() {
    return comparison.toString() + number;
  }
}
