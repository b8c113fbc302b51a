package dev.seafog.core.counting;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts the hands that can be drawn from a pile, without listing every order. Stateless. */
public final class HandCounts {
  private static final int MAX_KINDS_IN_A_HAND = 1_000;

  /** Limits in 32-bit digits: those multiplied, and those held. */
  private static final double MAX_WORK = 2e9;

  private static final double MAX_DIGITS = 12e6;

  private HandCounts() {}

  /**
   * Counts by the hand itself: an array of the kind of each item, from the lowest up.
   *
   * @param sizes how many of each kind the pile has, at least the count in all
   */
  public static Counted hands(List<Integer> sizes, int count) {
    Counted counted =
        new Counted(
            "There are too many different hands for exact odds. Dice.drawTotal gives a hand's"
                + " total, or with values of 1 and 0 how many it has of some kind.");
    counted.require(Math.min(count, sizes.size()) <= MAX_KINDS_IN_A_HAND);
    int[] left = new int[sizes.size() + 1];
    BigInteger[][] choices = new BigInteger[sizes.size()][];
    for (int kind = sizes.size() - 1; kind >= 0; kind--) {
      left[kind] = left[kind + 1] + sizes.get(kind);
      choices[kind] = choices(counted, sizes.get(kind), count);
    }
    new Dealer(counted, left, choices, new int[count]).deal(0, 0, BigInteger.ONE);
    return counted;
  }

  private static BigInteger[] choices(Counted counted, int size, int count) {
    counted.require(Math.pow(Math.min(size, count), 2) / 4 <= MAX_DIGITS);
    return Numbers.binomials(size, count);
  }

  private static final class Dealer {
    private final Counted counted;

    /** How many items the pile has from each kind on. */
    private final int[] left;

    private final BigInteger[][] choices;
    private final int[] hand;

    Dealer(Counted counted, int[] left, BigInteger[][] choices, int[] hand) {
      this.counted = counted;
      this.left = left;
      this.choices = choices;
      this.hand = hand;
    }

    /** Fills the hand from a place on, with the kinds from the first on. */
    void deal(int from, int first, BigInteger ways) {
      int wanted = hand.length - from;
      if (wanted == 0) {
        counted.add(hand.clone(), hand.length, ways);
        return;
      }
      for (int kind = first; left[kind] >= wanted; kind++) {
        int most = Math.min(wanted, choices[kind].length - 1);
        Arrays.fill(hand, from, from + most, kind);
        for (int taken = most; taken > 0 && left[kind + 1] >= wanted - taken; taken--) {
          deal(from + taken, kind + 1, ways.multiply(choices[kind][taken]));
        }
      }
    }
  }

  /**
   * Counts by the hand's total.
   *
   * @param values the different values in the pile, from the lowest up
   * @param sizes how many items have each value, at least the count in all
   */
  public static Counted totals(List<Integer> values, List<Integer> sizes, int count) {
    Counted counted =
        new Counted("These hands have too many totals for exact odds. Use smaller values.");
    long low = values.get(0);
    long stride = 0;
    int pile = 0;
    double moves = 0;
    for (int kind = 0; kind < values.size(); kind++) {
      stride = Numbers.gcd(stride, values.get(kind) - low);
      pile += sizes.get(kind);
      moves += Math.min(count, sizes.get(kind)) + 1;
    }
    stride = Math.max(1, stride);
    long span = (values.get(values.size() - 1) - low) / stride * count + 1;
    double digits = Math.min(pile, Numbers.bits(count, pile)) / Integer.SIZE + 1;
    double cells = (count + 1.0) * (double) span;
    if (cells * digits > MAX_DIGITS || cells / 2 * moves * (digits + 2) > MAX_WORK) {
      return totalsOfHands(values, hands(sizes, count), counted);
    }
    int row = (int) span;
    // The ways of making each total, less the lowest, with each number of items.
    BigInteger greatest = Numbers.binomials(pile, count)[Math.min(count, pile / 2)];
    Weights ways = new Weights((count + 1) * row, greatest);
    ways.put(0, BigInteger.ONE);
    for (int kind = 0; kind < values.size(); kind++) {
      BigInteger[] choices = choices(counted, sizes.get(kind), count);
      BigInteger most = choices[Math.min(choices.length - 1, sizes.get(kind) / 2)];
      addKind(
          ways,
          row,
          (int) ((values.get(kind) - low) / stride),
          Weights.of(Arrays.asList(choices), most));
    }
    for (int total = 0; total < row; total++) {
      counted.add((int) (low * count + total * stride), 0, ways.get(count * row + total));
    }
    return counted;
  }

  /** Goes from the fullest hands down, so that no hand takes from this kind twice. */
  private static void addKind(Weights ways, int row, int value, Weights choices) {
    int count = ways.size() / row - 1;
    for (int held = count - 1; held >= 0; held--) {
      int most = Math.min(choices.size() - 1, count - held);
      for (int from = held * row; from <= held * (row + value); from++) {
        for (int taken = ways.isZero(from) ? 0 : most; taken > 0; taken--) {
          ways.addProduct(from + taken * (row + value), ways, from, choices, taken);
        }
      }
    }
  }

  private static Counted totalsOfHands(List<Integer> values, Counted hands, Counted counted) {
    Map<Integer, BigInteger> totals = new TreeMap<>();
    for (int i = 0; i < hands.outcomes().size(); i++) {
      int total = Arrays.stream((int[]) hands.outcomes().get(i)).map(values::get).sum();
      totals.merge(total, hands.ways().get(i), BigInteger::add);
    }
    totals.forEach((total, ways) -> counted.add(total, 0, ways));
    return counted;
  }
}
