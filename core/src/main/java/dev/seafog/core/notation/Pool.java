package dev.seafog.core.notation;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Like dice thrown together.
 *
 * @param keep how many of them score
 * @param counted what a die must show to score 1, or null if each scores its value
 */
record Pool(int sign, int count, Die die, Kept kept, int keep, @Nullable Condition counted)
    implements Term {
  /** Which dice score. */
  enum Kept {
    ALL,
    HIGHEST,
    LOWEST
  }

  Pool(int count, Die die) {
    this(1, count, die, Kept.ALL, count, null);
  }

  Pool counting(Condition condition) {
    return new Pool(sign, count, die, kept, keep, condition);
  }

  @Override
  public Pool negated() {
    return new Pool(-sign, count, die, kept, keep, counted);
  }

  @Override
  public long min() {
    return (long) keep * (counted == null ? die.min() : die.mustMeet(counted) ? 1 : 0);
  }

  @Override
  public long max() {
    return (long) keep * (counted == null ? die.max() : 1);
  }

  @Override
  public boolean hasNoGaps() {
    return counted != null || die.isEven();
  }

  @Override
  public boolean compares() {
    return counted != null;
  }

  /** Returns whether it only adds up faces. */
  boolean isPlain() {
    return keep == count && counted == null && die.isPlain();
  }

  int score(int value) {
    return counted == null ? value : counted.test(value) ? 1 : 0;
  }

  @Override
  public int roll(Faces faces, String label) {
    return isPlain() ? faces.total(label, count, die.sides()) : rollEach(faces, label);
  }

  private int rollEach(Faces faces, String label) {
    int[] values = new int[count];
    for (int i = 0; i < count; i++) {
      values[i] = die.roll(faces, label);
    }
    if (keep < count) {
      Arrays.sort(values);
    }
    int first = kept == Kept.HIGHEST ? count - keep : 0;
    int total = 0;
    for (int i = first; i < first + keep; i++) {
      total += score(values[i]);
    }
    return total;
  }

  @Override
  public String inWords() {
    String some = kept == Kept.HIGHEST ? "the highest " : "the lowest ";
    String dice =
        (keep == count ? "" : some + (keep == 1 ? "" : keep + " ") + "of ") + die.inWords(count);
    if (counted == null) {
      return keep == 1 ? dice : "the total of " + dice;
    }
    return keep == 1
        ? "1 if " + dice + " shows " + counted.inWords() + ", otherwise 0"
        : "how many of " + dice + " show " + counted.inWords();
  }

  @Override
  public String toString() {
    return (count == 1 ? "" : String.valueOf(count))
        + die
        + (kept == Kept.ALL ? "" : (kept == Kept.HIGHEST ? "kh" : "kl") + keep)
        + (counted == null ? "" : counted);
  }
}
