package dev.seafog.core.dice;

import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * The step from a seed's raw bits to faces. What it gives is promised never to change, so it is
 * written here rather than taken from a library that makes no such promise.
 *
 * <p>A face is the high half of 32 random bits times the number of sides. The few values that would
 * favour some faces are thrown away (Lemire's method), so every face is exactly as likely.
 */
final class Bits {
  private static final long LOW = 0xFFFF_FFFFL;

  /** The most combinations of faces taken from 32 bits, which keeps rejection under 1 in 64. */
  private static final long MAX_BATCH = 1 << 26;

  private Bits() {}

  /** Returns a face counted from 0. */
  static int below(SplitMix64 source, int sides) {
    long product = (source.next() >>> 32) * sides;
    while ((product & LOW) < sides && (product & LOW) < (1L << 32) % sides) {
      product = (source.next() >>> 32) * sides;
    }
    return (int) (product >>> 32);
  }

  /** Fills an array with rolls looked up by face, taking several from each half of a word. */
  static void fill(SplitMix64 source, int[] byFace, int[] rolls) {
    int sides = byFace.length;
    int batch = 1;
    long combinations = sides;
    while (combinations * sides <= MAX_BATCH && batch < 26) {
      combinations *= sides;
      batch++;
    }
    long unfair = (1L << 32) % combinations;
    int done = 0;
    while (done <= rolls.length - 2 * batch) {
      long word = source.next();
      long high = word >>> 32;
      long low = word & LOW;
      if (((high * combinations) & LOW) < unfair || ((low * combinations) & LOW) < unfair) {
        continue;
      }
      for (int end = done + 2 * batch; done < end; done += 2) {
        high = (high & LOW) * sides;
        low = (low & LOW) * sides;
        rolls[done] = byFace[(int) (high >>> 32)];
        rolls[done + 1] = byFace[(int) (low >>> 32)];
      }
    }
    while (done < rolls.length) {
      rolls[done++] = byFace[below(source, sides)];
    }
  }

  /** Mixes a seed and a number into an unrelated seed. */
  static long mix(long seed, long number) {
    return new SplitMix64(new SplitMix64(seed).next() ^ number).next();
  }
}
