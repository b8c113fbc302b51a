package dev.seafog.ai.simulation;

import dev.seafog.ai.play.Result;
import java.util.HashMap;
import java.util.Map;

/** What one game came to: its result's name, and its numbers by name. */
record Outcome(String result, Map<String, Double> measures) {
  static Outcome of(Result result) {
    Map<String, Double> measures = new HashMap<>(result.figures());
    result.points().forEach((side, points) -> measures.put(side + " points", points));
    return new Outcome(result.name(), measures);
  }

  static Outcome ofRule(Object result) {
    return new Outcome(
        result.toString(),
        result instanceof Number n ? Map.of("result", n.doubleValue()) : Map.of());
  }

  /** Returns this outcome with a measure that is 1, so that its mean is the share of such games. */
  Outcome counting(String measure) {
    Map<String, Double> more = new HashMap<>(measures);
    more.put(measure, 1.0);
    return new Outcome(result, more);
  }

  /** Returns the change from this outcome to another on the same dice. A missing measure is 0. */
  Outcome changeTo(Outcome other) {
    Map<String, Double> change = new HashMap<>(other.measures);
    measures.forEach((name, value) -> change.merge(name, -value, Double::sum));
    return new Outcome(result + " -> " + other.result, change);
  }
}
