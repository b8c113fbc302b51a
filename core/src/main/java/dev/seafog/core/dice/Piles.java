package dev.seafog.core.dice;

import dev.seafog.core.Require;
import dev.seafog.core.counting.HandCounts;
import dev.seafog.core.exact.Explorer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Picking and drawing from a list, in each mode of the dice. */
final class Piles {
  private static final int[] EVEN = {};

  private Piles() {}

  static int index(Dice dice, String label, List<?> items) {
    Require.that(!items.isEmpty(), "There is nothing to pick from.");
    Explorer explorer = dice.explorer();
    return items.size() == 1
        ? 0
        : explorer != null ? explorer.pick(items, EVEN) : dice.roll(label, items.size()) - 1;
  }

  static <T> T weighted(Dice dice, String label, List<T> items, ToIntFunction<? super T> weight) {
    List<T> possible = new ArrayList<>();
    int[] shares = new int[items.size()];
    int total = 0;
    for (T item : items) {
      int share = Require.range("A weight", weight.applyAsInt(item), 0, Notation.MAX_SIDES);
      Require.that(share <= Notation.MAX_SIDES - total, "Weights may total 1,000,000 at most.");
      if (share > 0) {
        total += share;
        shares[possible.size()] = share;
        possible.add(item);
      }
    }
    Explorer explorer = dice.explorer();
    if (possible.size() <= 1) {
      return dice.pick(label, possible);
    } else if (explorer != null) {
      return possible.get(explorer.pick(possible, shares));
    }
    int picked = -1;
    for (int left = dice.roll(label, total); left > 0; left -= shares[picked]) {
      picked++;
    }
    return possible.get(picked);
  }

  static <T> List<T> draw(Dice dice, String label, List<T> pile, int count) {
    int drawing = drawing(pile, count);
    Explorer explorer = dice.explorer();
    if (explorer != null && drawing > 1) {
      explorer.advise(
          "Where the order of a draw does not matter, use Dice.drawHand or Dice.drawTotal, and in"
              + " place of a loop, Dice.repeat or Dice.repeatUntil.");
    }
    List<T> left = new ArrayList<>(pile);
    List<T> drawn = new ArrayList<>();
    while (drawn.size() < drawing) {
      int place = index(dice, label, left);
      if (explorer != null) {
        // Whichever of some equal items is drawn, the rest of the pile must then read the same.
        int first = left.indexOf(left.get(place));
        Collections.swap(left, first, place);
        place = first;
      }
      drawn.add(left.remove(place));
    }
    return List.copyOf(drawn);
  }

  static <T> List<T> hand(Dice dice, String label, List<T> pile, int count) {
    int drawing = drawing(pile, count);
    Map<T, Integer> kindOf = new HashMap<>();
    List<List<T>> kinds = new ArrayList<>();
    List<Integer> kindOfEach = new ArrayList<>(pile.size());
    for (T item : pile) {
      int kind = kindOf.computeIfAbsent(item, first -> kinds.size());
      if (kind == kinds.size()) {
        kinds.add(new ArrayList<>());
      }
      kinds.get(kind).add(item);
      kindOfEach.add(kind);
    }
    int[] drawn;
    Explorer explorer = dice.explorer();
    if (explorer != null && drawing < pile.size()) {
      List<Integer> sizes = new ArrayList<>(kinds.size());
      kinds.forEach(kind -> sizes.add(kind.size()));
      explorer.spend(pile.size());
      drawn = explorer.chooseBy(List.of(sizes, drawing), () -> HandCounts.hands(sizes, drawing));
    } else {
      List<Integer> rolled = explorer != null ? kindOfEach : draw(dice, label, kindOfEach, drawing);
      drawn = rolled.stream().mapToInt(Integer::intValue).sorted().toArray();
    }
    List<T> hand = new ArrayList<>(drawing);
    for (int i = 0, firstOfKind = 0; i < drawing; i++) {
      firstOfKind = drawn[i] == drawn[firstOfKind] ? firstOfKind : i;
      hand.add(kinds.get(drawn[i]).get(i - firstOfKind));
    }
    return List.copyOf(hand);
  }

  static <T> int total(
      Dice dice, String label, List<T> pile, int count, ToIntFunction<? super T> value) {
    int drawing = drawing(pile, count);
    List<Integer> values = new ArrayList<>(pile.size());
    for (T item : pile) {
      int worth = value.applyAsInt(item);
      Require.that(
          Math.abs((long) worth) * drawing <= Integer.MAX_VALUE,
          "A hand of items worth %s could total more than an int holds.",
          worth);
      values.add(worth);
    }
    Explorer explorer = dice.explorer();
    if (explorer == null || drawing == 0) {
      return draw(dice, label, values, drawing).stream().mapToInt(Integer::intValue).sum();
    }
    Map<Integer, Integer> counts = new TreeMap<>();
    values.forEach(worth -> counts.merge(worth, 1, Integer::sum));
    List<Integer> different = List.copyOf(counts.keySet());
    List<Integer> sizes = List.copyOf(counts.values());
    explorer.spend(pile.size());
    return explorer.chooseBy(
        List.of(different, sizes, drawing), () -> HandCounts.totals(different, sizes, drawing));
  }

  /** Returns how many items a draw takes. */
  private static int drawing(List<?> pile, int count) {
    return Math.min(
        Require.range("The number to draw", count, 0, Integer.MAX_VALUE),
        Require.range("The size of a pile", pile.size(), 0, 100_000));
  }
}
