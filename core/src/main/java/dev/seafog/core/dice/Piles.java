package dev.seafog.core.dice;

import dev.seafog.core.odds.Distribution;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** The odds of picking from a list. */
final class Piles {
  private Piles() {}

  /** Returns an even draw of an index in which equal items all count as the first of them. */
  static Distribution<Integer> firstOfEachKind(List<?> items) {
    Map<Object, Integer> first = new HashMap<>();
    Distribution.Builder<Integer> odds = Distribution.builder();
    for (int i = 0; i < items.size(); i++) {
      odds.add(Objects.requireNonNullElse(first.putIfAbsent(items.get(i), i), i), 1);
    }
    return odds.build();
  }

  static <T> Distribution<T> weighted(List<T> items, ToIntFunction<? super T> weight) {
    Distribution.Builder<T> odds = Distribution.builder();
    items.forEach(item -> odds.add(item, weight.applyAsInt(item)));
    return odds.build();
  }
}
