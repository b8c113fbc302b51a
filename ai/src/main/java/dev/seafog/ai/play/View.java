package dev.seafog.ai.play;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import dev.seafog.core.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What one side sees of a game, in a form that one front end can draw for every game. Immutable.
 *
 * @param turn the turn
 * @param status the time, the weather and the like, in a line
 * @param counters what is on the map, or beside it
 * @param points the victory points that are known, by side
 */
public record View(int turn, String status, List<Counter> counters, Map<String, Double> points) {
  private static final Interner<Counter> COUNTERS = Interners.newWeakInterner();

  /** Copies the collections. */
  public View {
    counters = List.copyOf(counters);
    points = ImmutableMap.copyOf(points);
  }

  /** Returns an equal view for a replay, where most counters are as they were a turn before. */
  View sharingCounters() {
    return new View(turn, status, counters.stream().map(COUNTERS::intern).toList(), points);
  }

  /** Returns the points as text: {@code Allied 3.25, Axis 8}. */
  public String score() {
    return score(points);
  }

  static String score(Map<String, Double> points) {
    StringJoiner text = new StringJoiner(", ");
    points.forEach(
        (side, value) ->
            text.add(
                Words.capital(side)
                    + " "
                    + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()));
    return text.toString();
  }
}
