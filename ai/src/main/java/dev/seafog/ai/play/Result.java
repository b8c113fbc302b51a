package dev.seafog.ai.play;

import com.google.common.collect.ImmutableMap;
import dev.seafog.core.Words;
import java.util.Map;
import java.util.Optional;

/**
 * How a game ended. Immutable.
 *
 * @param winner the winning side, or empty for a draw
 * @param name the result in a word or two, starting with the winner's name: {@code german-marginal}
 * @param points each side's victory points; quarters are exact
 * @param figures any further counts that a simulation should average, by name
 */
public record Result(
    Optional<String> winner, String name, Map<String, Double> points, Map<String, Double> figures) {
  /** Copies the maps and checks the name. */
  public Result {
    points = ImmutableMap.copyOf(points);
    figures = ImmutableMap.copyOf(figures);
    if (!name.startsWith(winner.orElse(""))) {
      throw new IllegalArgumentException("The result " + name + " must start with its winner.");
    }
  }

  /** Returns the result in which more points win, as {@code british-victory}, and equal draw. */
  public static Result onPoints(String side, double points, String other, double otherPoints) {
    Optional<String> winner =
        points == otherPoints ? Optional.empty() : Optional.of(points > otherPoints ? side : other);
    return new Result(
        winner,
        winner.map(name -> name + "-victory").orElse("draw"),
        ImmutableMap.of(side, points, other, otherPoints),
        Map.of());
  }

  /** Returns a side's points less the other sides'. */
  public double lead(String side) {
    return points.entrySet().stream()
        .mapToDouble(each -> each.getKey().equals(side) ? each.getValue() : -each.getValue())
        .sum();
  }

  /** Returns, for example, {@code British victory (British 14, German 8)}. */
  @Override
  public String toString() {
    return Words.capital(name.replace('-', ' '))
        + (points.isEmpty() ? "" : " (" + View.score(points) + ")");
  }
}
