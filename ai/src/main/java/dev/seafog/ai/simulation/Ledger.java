package dev.seafog.ai.simulation;

import dev.seafog.core.BadInputException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/** Running totals. Sums are exact, so the order in which games are added never shows. */
final class Ledger {
  static final int FAILURES_KEPT = 10;
  static final int MAX_NAMES = 100_000;

  /** The sum of a measure, and of its square; and whether it has been 0 or 1 in every game. */
  record Sums(BigDecimal values, BigDecimal squares, boolean zeroOrOne) {
    Sums plus(Sums other) {
      return new Sums(
          values.add(other.values), squares.add(other.squares), zeroOrOne && other.zeroOrOne);
    }
  }

  final Map<String, Long> counts = new HashMap<>();
  final Map<String, Sums> sums = new HashMap<>();
  final List<Failure> failures = new ArrayList<>();

  /** Plays a game, and adds its outcome or its failure. */
  void play(long game, LongFunction<Outcome> play) {
    Outcome outcome;
    try {
      outcome = play.apply(game);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      add(new Failure(game, e.toString()));
      return;
    }
    add(outcome);
  }

  private void add(Outcome outcome) {
    outcome
        .measures()
        .forEach(
            (name, value) -> {
              BigDecimal exact = new BigDecimal(value);
              sums.merge(
                  name,
                  new Sums(exact, exact.multiply(exact), outcome.isZeroOrOne(name, value)),
                  Sums::plus);
            });
    counts.merge(outcome.result(), 1L, Long::sum);
    if (counts.size() > MAX_NAMES) {
      throw new BadInputException(
          "There are more than 100,000 different results. Return only what you want counted.");
    }
  }

  void add(Failure failure) {
    failures.add(failure);
    failures.sort(Comparator.comparingLong(Failure::game));
    failures.subList(Math.min(FAILURES_KEPT, failures.size()), failures.size()).clear();
  }

  void add(Ledger other) {
    other.counts.forEach((name, count) -> counts.merge(name, count, Long::sum));
    other.sums.forEach((name, more) -> sums.merge(name, more, Sums::plus));
    other.failures.forEach(this::add);
  }
}
