package dev.seafog.core;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * Changed copies of the collections that a game's states are made of. Each keeps its order, and
 * cannot be modified. Stateless.
 */
public final class Immutables {
  private Immutables() {}

  /** Returns a list with one more item at its end. */
  public static <T> List<T> plus(List<T> list, T item) {
    return joined(list, List.of(item));
  }

  /** Returns a set with one more item. */
  public static <T> Set<T> plus(Set<T> set, T item) {
    return ImmutableSet.<T>builder().addAll(set).add(item).build();
  }

  /** Returns a map with one entry added or replaced. */
  public static <K, V> Map<K, V> plus(Map<K, V> map, K key, V value) {
    return ImmutableMap.<K, V>builder().putAll(map).put(key, value).buildKeepingLast();
  }

  /** Returns the items of one list and then those of another. */
  public static <T> List<T> joined(List<? extends T> first, List<? extends T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return List.copyOf(both);
  }

  /** Returns a list without any item that equals the given one. */
  public static <T> List<T> minus(List<T> list, T item) {
    return where(list, other -> !other.equals(item));
  }

  /** Returns a list with an item in place of each that passes a test. */
  public static <T> List<T> replacing(List<T> list, Predicate<? super T> old, T item) {
    List<T> copy = new ArrayList<>(list);
    copy.replaceAll(each -> old.test(each) ? item : each);
    return List.copyOf(copy);
  }

  /** Returns the items that pass a test. */
  public static <T> List<T> where(Collection<T> items, Predicate<? super T> wanted) {
    List<T> found = new ArrayList<>();
    for (T item : items) {
      if (wanted.test(item)) {
        found.add(item);
      }
    }
    return List.copyOf(found);
  }

  /** Returns the last item of a list that is not empty. */
  public static <T> T last(List<T> items) {
    return items.get(items.size() - 1);
  }

  /** Returns the first item that passes a test. */
  public static <T> Optional<T> first(Collection<T> items, Predicate<? super T> wanted) {
    for (T item : items) {
      if (wanted.test(item)) {
        return Optional.of(item);
      }
    }
    return Optional.empty();
  }

  /** Applies a rule for each item in turn, to the state that the one before left. */
  public static <S, T> S fold(S state, Collection<T> items, BiFunction<S, T, S> rule) {
    S next = state;
    for (T item : items) {
      next = rule.apply(next, item);
    }
    return next;
  }
}
