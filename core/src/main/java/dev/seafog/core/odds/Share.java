package dev.seafog.core.odds;

import java.math.BigInteger;

/** A running sum of fractions that is never reduced, since reducing costs more than it saves. */
final class Share {
  BigInteger numerator;
  BigInteger denominator;

  Share(BigInteger numerator, BigInteger denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  void add(BigInteger otherNumerator, BigInteger otherDenominator) {
    BigInteger common = lcm(denominator, otherDenominator);
    numerator = over(common).add(rescale(otherNumerator, otherDenominator, common));
    denominator = common;
  }

  /** Returns the numerator over a multiple of the denominator. */
  BigInteger over(BigInteger common) {
    return rescale(numerator, denominator, common);
  }

  static BigInteger rescale(BigInteger numerator, BigInteger denominator, BigInteger common) {
    return denominator.equals(common) ? numerator : numerator.multiply(common.divide(denominator));
  }

  static BigInteger lcm(BigInteger a, BigInteger b) {
    return a.equals(b) || a.mod(b).signum() == 0 ? a : a.multiply(b.divide(a.gcd(b)));
  }
}
