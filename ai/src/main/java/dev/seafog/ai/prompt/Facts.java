package dev.seafog.ai.prompt;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.format.LeftOutIfEmpty;
import dev.seafog.core.Words;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Named values about an event, a counter or a row of a sheet, for programs to read. Immutable.
 *
 * <pre>{@code
 * Facts.NONE.with("strength", 12).with("order", Aim.PURSUIT).with("target", "G1")
 * }</pre>
 *
 * @param numbers the counts and measures
 * @param terms the ids, places and fixed words, such as {@code best-speed}; never a sentence
 */
@LeftOutIfEmpty
public record Facts(Map<String, Double> numbers, Map<String, String> terms) {
  /** No facts. */
  public static final Facts NONE = new Facts(Map.of(), Map.of());

  /** What a save from before there were facts holds. */
  static final Facts DEFAULTS = NONE;

  /** Copies the maps. */
  public Facts {
    numbers = ImmutableMap.copyOf(numbers);
    terms = ImmutableMap.copyOf(terms);
  }

  /** Returns these facts and a number. */
  public Facts with(String name, double number) {
    return new Facts(plus(numbers, Map.of(name, number)), terms);
  }

  /** Returns these facts and a term, unless that is empty. */
  public Facts with(String name, String term) {
    return term.isEmpty() ? this : new Facts(numbers, plus(terms, Map.of(name, term)));
  }

  /** Returns these facts and a constant, as a term such as {@code best-speed}. */
  public Facts with(String name, Enum<?> constant) {
    return with(name, Words.of(constant));
  }

  /** Returns these facts and the term {@code yes} or {@code no}. */
  public Facts with(String name, boolean yes) {
    return with(name, yes ? "yes" : "no");
  }

  /** Returns these facts and some more. */
  public Facts with(Facts more) {
    return new Facts(plus(numbers, more.numbers), plus(terms, more.terms));
  }

  private static <V> Map<String, V> plus(Map<String, V> map, Map<String, V> more) {
    return ImmutableMap.<String, V>builder().putAll(map).putAll(more).buildKeepingLast();
  }

  /** Returns a number, if there is one of that name. */
  public OptionalDouble number(String name) {
    Double number = numbers.get(name);
    return number == null ? OptionalDouble.empty() : OptionalDouble.of(number);
  }

  /** Returns a term, if there is one of that name. */
  public Optional<String> term(String name) {
    return Optional.ofNullable(terms.get(name));
  }
}
