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
  static final long LOW = 0xFFFF_FFFFL;

  private Bits() {}

  /** Returns a face counted from 0. */
  static int below(SplitMix64 source, int sides) {
    long product = (source.next() >>> 32) * sides;
    while ((product & LOW) < sides && (product & LOW) < (1L << 32) % sides) {
      product = (source.next() >>> 32) * sides;
    }
    return (int) (product >>> 32);
  }

  /** Mixes a seed and a number into an unrelated seed. */
  static long mix(long seed, long number) {
    return new SplitMix64(new SplitMix64(seed).next() ^ number).next();
  }
}
