package dev.seafog.core.counting;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * Whole numbers of one width, side by side in one array, so that adding a product to one of them
 * allocates nothing. Each is a run of unsigned 32-bit digits, the lowest first. For one thread.
 */
public final class Weights extends AbstractList<BigInteger> implements RandomAccess {
  private static final long DIGIT = 0xFFFF_FFFFL;

  /** The digits in each number. */
  public final int width;

  private final int[] digits;

  /** Makes some zeros, each with room for numbers up to the greatest. */
  public Weights(int size, BigInteger greatest) {
    this.width = width(greatest);
    this.digits = new int[size * width];
  }

  /** Takes numbers that are small enough for one digit. */
  public Weights(int[] digits) {
    this.width = 1;
    this.digits = digits;
  }

  /** Holds numbers, none more than the greatest. */
  public static Weights of(List<BigInteger> numbers, BigInteger greatest) {
    Weights weights = new Weights(numbers.size(), greatest);
    for (int i = 0; i < numbers.size(); i++) {
      weights.put(i, numbers.get(i));
    }
    return weights;
  }

  /** Returns the digits that a number needs. */
  public static int width(BigInteger number) {
    return (number.bitLength() + Integer.SIZE - 1) / Integer.SIZE;
  }

  void put(int index, BigInteger number) {
    if (width == 1) {
      digits[index] = number.intValue();
      return;
    }
    byte[] bytes = number.toByteArray();
    for (int i = 0; i < Math.min(bytes.length, Integer.BYTES * width); i++) {
      int value = Byte.toUnsignedInt(bytes[bytes.length - 1 - i]);
      digits[index * width + i / Integer.BYTES] |= value << (Byte.SIZE * (i % Integer.BYTES));
    }
  }

  boolean isZero(int index) {
    for (int at = index * width; at < (index + 1) * width; at++) {
      if (digits[at] != 0) {
        return false;
      }
    }
    return true;
  }

  /** Sets every number to 0. */
  public void zero() {
    Arrays.fill(digits, 0);
  }

  /** Adds {@code a[i]} times {@code b[j]} to one of these numbers, which must have room for it. */
  public void addProduct(int index, Weights a, int i, Weights b, int j) {
    int end = (index + 1) * width;
    for (int place = 0; place < Math.min(b.width, width); place++) {
      long factor = b.digits[j * b.width + place] & DIGIT;
      int at = index * width + place;
      int length = Math.min(a.width, end - at);
      int from = i * a.width;
      long carry = 0;
      for (int k = 0; k < length; k++) {
        carry += (a.digits[from + k] & DIGIT) * factor + (digits[at + k] & DIGIT);
        digits[at + k] = (int) carry;
        carry >>>= Integer.SIZE;
      }
      for (int k = at + length; carry != 0 && k < end; k++) {
        carry += digits[k] & DIGIT;
        digits[k] = (int) carry;
        carry >>>= Integer.SIZE;
      }
    }
  }

  @Override
  public BigInteger get(int index) {
    Objects.checkIndex(index, size());
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * width);
    for (int k = width - 1; k >= 0; k--) {
      bytes.putInt(digits[index * width + k]);
    }
    return new BigInteger(1, bytes.array());
  }

  @Override
  public int size() {
    return digits.length / width;
  }
}
