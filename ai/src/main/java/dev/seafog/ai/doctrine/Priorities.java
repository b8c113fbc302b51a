package dev.seafog.ai.doctrine;

import dev.seafog.core.Words;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Picks among candidates by named priorities, in order. A priority that would leave none is
 * skipped, and dice break the last tie. Each that narrows the field gives a reason.
 *
 * <pre>{@code
 * Optional<Ship> target = Priorities.<Ship>under("H2", Ship::name)
 *     .prefer("a carrier", Ship::isCarrier)
 *     .most("the most valuable", Ship::points)
 *     .choose(ships, dice);
 * }</pre>
 *
 * <p>Immutable; threads may share it.
 *
 * @param <T> the candidate
 */
public final class Priorities<T> {
  private record Priority<T>(String name, ToDoubleFunction<? super T> score) {}

  private final String rule;
  private final Function<? super T, String> naming;
  private final List<Priority<T>> priorities;

  private Priorities(
      String rule, Function<? super T, String> naming, List<Priority<T>> priorities) {
    this.rule = rule;
    this.naming = naming;
    this.priorities = priorities;
  }

  /** Starts with no priorities, given the rule that reasons cite and how they name a candidate. */
  public static <T> Priorities<T> under(String rule, Function<? super T, String> naming) {
    return new Priorities<>(rule, naming, List.of());
  }

  /** Adds a priority that keeps the candidates that meet a condition, if any do. */
  public Priorities<T> prefer(String name, Predicate<? super T> condition) {
    return most(name, candidate -> condition.test(candidate) ? 1 : 0);
  }

  /** Adds a priority that keeps the candidates with the highest score. */
  public Priorities<T> most(String name, ToDoubleFunction<? super T> score) {
    List<Priority<T>> more = new ArrayList<>(priorities);
    more.add(new Priority<>(name, score));
    return new Priorities<>(rule, naming, List.copyOf(more));
  }

  /** Adds a priority that keeps the candidates with the lowest score. */
  public Priorities<T> least(String name, ToDoubleFunction<? super T> score) {
    return most(name, candidate -> -score.applyAsDouble(candidate));
  }

  /** Picks one. Comes back empty only if there are no candidates. */
  public Optional<T> choose(List<T> candidates, Dice dice) {
    List<T> left = candidates;
    for (Priority<T> priority : priorities) {
      List<T> kept = best(left, priority.score());
      if (kept.size() < left.size()) {
        dice.because(rule, () -> Words.capital(priority.name()) + ": " + names(kept) + ".");
      }
      left = kept;
    }
    List<T> tied = left;
    if (tied.size() > 1) {
      dice.because(rule, () -> "Dice choose among " + names(tied) + ".");
    }
    return tied.isEmpty() ? Optional.empty() : Optional.of(dice.pick("tie", tied));
  }

  private List<T> best(List<T> candidates, ToDoubleFunction<? super T> score) {
    List<T> best = new ArrayList<>();
    double highest = Double.NEGATIVE_INFINITY;
    for (T candidate : candidates) {
      double value = score.applyAsDouble(candidate);
      if (Double.isNaN(value)) {
        throw new IllegalArgumentException("The score of " + naming.apply(candidate) + " is NaN.");
      } else if (value > highest) {
        highest = value;
        best.clear();
      }
      if (value == highest) {
        best.add(candidate);
      }
    }
    return best;
  }

  private String names(List<T> candidates) {
    return candidates.size() > 6
        ? candidates.size() + " candidates"
        : Words.and(candidates.stream().map(naming).toList());
  }
}
