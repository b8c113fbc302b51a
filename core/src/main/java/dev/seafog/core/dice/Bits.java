package dev.seafog.core.dice;

/**
 * The steps from a seed to random words, and from words to faces. What they give is promised never
 * to change, so they are written here rather than taken from a library that makes no such promise.
 *
 * <p>Words come from SplitMix64. A face is the high half of 32 random bits times the number of
 * sides. The few values that would favour some faces are thrown away (Lemire's method), so every
 * face is exactly as likely.
 */
final class Bits {
  static final long LOW = 0xFFFF_FFFFL;

  private long state;

  Bits(long seed) {
    state = seed;
  }

  long word() {
    state += 0x9E37_79B9_7F4A_7C15L;
    long word = (state ^ (state >>> 30)) * 0xBF58_476D_1CE4_E5B9L;
    word = (word ^ (word >>> 27)) * 0x94D0_49BB_1331_11EBL;
    return word ^ (word >>> 31);
  }

  /** Returns a face counted from 0. */
  int below(int sides) {
    long product = (word() >>> 32) * sides;
    while ((product & LOW) < sides && (product & LOW) < (1L << 32) % sides) {
      product = (word() >>> 32) * sides;
    }
    return (int) (product >>> 32);
  }

  /** Returns the total of some dice. */
  int total(int count, int sides) {
    int total = count;
    for (int i = 0; i < count; i++) {
      total += below(sides);
    }
    return total;
  }

  /** Mixes a seed and a number into an unrelated seed. */
  static long mix(long seed, long number) {
    return new Bits(new Bits(seed).word() ^ number).word();
  }
}
