package dev.seafog.core.dice;

import static dev.seafog.core.dice.Bits.LOW;

import java.util.Arrays;

/**
 * Rolls one die many times, taking a batch of faces from each half of a random word, turn about.
 * What it gives is promised never to change. Immutable.
 */
final class Bulk {
  /** The most combinations of faces taken from 32 bits, which keeps rejection under 1 in 64. */
  private static final long MAX_COMBINATIONS = 1 << 26;

  private static final int MAX_BATCH = 26;

  /** Up to this many sides, two faces are looked up at once. */
  private static final int MAX_PAIRED = 64;

  private final int[] byFace;
  private final int[] byPair;
  private final int batch;
  private final long combinations;
  private final long unfair;

  /** Takes what each face stands for, counting from 0. */
  Bulk(int[] byFace) {
    int sides = byFace.length;
    int faces = 1;
    long ways = sides;
    for (; ways * sides <= MAX_COMBINATIONS && faces < MAX_BATCH; faces++) {
      ways *= sides;
    }
    this.byFace = byFace;
    this.batch = faces;
    this.combinations = ways;
    this.unfair = (1L << 32) % ways;
    boolean paired = sides <= MAX_PAIRED && byFace[sides - 1] <= Character.MAX_VALUE;
    this.byPair = new int[paired ? sides * sides : 0];
    Arrays.setAll(byPair, pair -> byFace[pair / sides] << 16 | byFace[pair % sides]);
  }

  void fill(Bits source, int[] rolls) {
    int batched = rolls.length - rolls.length % (2 * batch);
    if (byPair.length > 0) {
      fillByPairs(source, rolls, batched);
    } else {
      fillByFaces(source, rolls, batched);
    }
    for (int i = batched; i < rolls.length; i++) {
      rolls[i] = byFace[source.below(byFace.length)];
    }
  }

  private long fairWord(Bits source) {
    long word;
    do {
      word = source.word();
    } while ((((word >>> 32) * combinations) & LOW) < unfair
        || ((word * combinations) & LOW) < unfair);
    return word;
  }

  // Each is one flat loop, since the compiler makes poor work of a short inner one.

  private void fillByFaces(Bits source, int[] rolls, int end) {
    long sides = byFace.length;
    long high = 0;
    long low = 0;
    for (int at = 0, left = 0; at < end; at += 2, left--) {
      if (left == 0) {
        low = fairWord(source);
        high = low >>> 32;
        left = batch;
      }
      high = (high & LOW) * sides;
      low = (low & LOW) * sides;
      rolls[at] = byFace[(int) (high >>> 32)];
      rolls[at + 1] = byFace[(int) (low >>> 32)];
    }
  }

  private void fillByPairs(Bits source, int[] rolls, int end) {
    int[] pairs = byPair;
    long ways = pairs.length;
    long high = 0;
    long low = 0;
    for (int at = 0, left = 0; at < end; left -= 2) {
      if (left <= 0) {
        low = fairWord(source);
        high = low >>> 32;
        left = batch;
      }
      high = (high & LOW) * ways;
      low = (low & LOW) * ways;
      int first = pairs[(int) (high >>> 32)];
      int second = pairs[(int) (low >>> 32)];
      rolls[at++] = first >>> 16;
      rolls[at++] = second >>> 16;
      // An odd batch ends on half a pair.
      if (left > 1) {
        rolls[at++] = (char) first;
        rolls[at++] = (char) second;
      }
    }
  }
}
