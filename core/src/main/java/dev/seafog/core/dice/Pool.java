package dev.seafog.core.dice;

import java.util.Arrays;

/** Like dice thrown together: one term of a {@link Notation}. */
record Pool(int sign, int count, int sides, int keep, Reading reading) {
  /** How the faces become a number. */
  enum Reading {
    SUM,
    HIGHEST,
    LOWEST,
    /** A sum in which the top face counts as zero, as a d10's 0 may. */
    FROM_ZERO,
    /** Two d6 as tens and units. */
    DIGITS
  }

  int least() {
    return reading == Reading.DIGITS ? 11 : reading == Reading.FROM_ZERO ? 0 : keep;
  }

  long most() {
    return reading == Reading.DIGITS ? 66 : least() + (long) keep * (sides - 1);
  }

  /** Rolls the pool and returns its signed total. */
  int roll(Dice dice, String label) {
    int total = 0;
    if (keep < count) {
      int[] faces = new int[count];
      for (int i = 0; i < count; i++) {
        faces[i] = dice.face(label, sides);
      }
      Arrays.sort(faces);
      int first = reading == Reading.HIGHEST ? count - keep : 0;
      for (int i = first; i < first + keep; i++) {
        total += faces[i];
      }
    } else if (reading == Reading.DIGITS) {
      total = 10 * dice.face(label, sides) + dice.face(label, sides);
    } else {
      int zero = reading == Reading.FROM_ZERO ? sides : 0;
      for (int i = 0; i < count; i++) {
        int face = dice.face(label, sides);
        total += face == zero ? 0 : face;
      }
    }
    return sign * total;
  }

  @Override
  public String toString() {
    String dice = count == 1 ? "" : String.valueOf(count);
    return switch (reading) {
      case SUM -> dice + "d" + sides;
      case HIGHEST -> dice + "d" + sides + "kh" + keep;
      case LOWEST -> dice + "d" + sides + "kl" + keep;
      case FROM_ZERO -> dice + "z" + sides;
      case DIGITS -> "d66";
    };
  }
}
