package dev.seafog.ai.simulation;

import dev.seafog.ai.play.Result;
import java.util.HashMap;
import java.util.Map;

/**
 * What one game came to.
 *
 * @param result its result's name
 * @param measures its numbers by name or, in a comparison, the changes in them
 * @param before in a comparison, the numbers that the changes start from
 */
record Outcome(String result, Map<String, Double> measures, Map<String, Double> before) {
  /** Joins the two results of a comparison. */
  static final String ARROW = " -> ";

  static Outcome of(Result result) {
    Map<String, Double> measures = new HashMap<>(result.figures());
    result.points().forEach((side, points) -> measures.put(side + " points", points));
    return new Outcome(result.name(), measures, Map.of());
  }

  static Outcome ofRule(Object result) {
    return new Outcome(
        result.toString(),
        result instanceof Number n ? Map.of("result", n.doubleValue()) : Map.of(),
        Map.of());
  }

  Outcome with(String measure, double value) {
    Map<String, Double> more = new HashMap<>(measures);
    more.put(measure, value);
    return new Outcome(result, more, before);
  }

  /** Returns whether a measure with this value, or this change, was 0 or 1 throughout. */
  boolean isZeroOrOne(String measure, double value) {
    double from = before.getOrDefault(measure, 0.0);
    return (from == 0 || from == 1) && (from + value == 0 || from + value == 1);
  }

  /** Returns the change from this outcome to another on the same dice. A missing measure is 0. */
  Outcome changeTo(Outcome other) {
    Map<String, Double> change = new HashMap<>(other.measures);
    measures.forEach((name, value) -> change.merge(name, -value, Double::sum));
    return new Outcome(result + ARROW + other.result, change, measures);
  }
}
