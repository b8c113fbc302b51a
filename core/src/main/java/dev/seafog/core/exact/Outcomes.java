package dev.seafog.core.exact;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.purity.Watch;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The different results of a whole rule, or of one part. Equal results are one outcome. */
final class Outcomes {
  private static final int WORDS_OF_AN_OUTCOME = 16;
  private static final String TOO_MANY =
      "There are more than 250,000 different outcomes. Return only what you want the odds of, as a"
          + " value with equals (a number, an enum, a record). ";

  /** The watch on all that the part captures, or null if this is the whole rule. */
  final @Nullable Watch watch;

  /** How many searches have added to these outcomes. */
  int searches;

  private final Explorer explorer;
  private final Map<Object, Outcome> byResult = new HashMap<>();

  /** Results that hold objects which the part captured, keyed by both, and the results alone. */
  private @Nullable Map<List<Object>, Outcome> byCaptured;

  private @Nullable Set<Object> holders;
  private int size;
  private @Nullable String tooMany;

  Outcomes(Explorer explorer, @Nullable Watch watch) {
    this.explorer = explorer;
    this.watch = watch;
  }

  /** Sets what is said when there are too many. */
  Outcomes limitedBy(String problem) {
    tooMany = problem;
    return this;
  }

  /**
   * Returns a result's outcome. The rule can tell two captured objects apart even if they are
   * equal, as with two empty lists, so results that hold different ones are twins.
   */
  Outcome of(Object result) {
    List<Integer> captured =
        watch == null || explorer.mergesTwins || result instanceof Thrown
            ? List.of()
            : watch.capturedIn(result);
    if (captured.isEmpty()) {
      Outcome known = byResult.get(result);
      if (known == null) {
        known = add(result, false);
        byResult.put(result, known);
      }
      return known;
    } else if (byCaptured == null || holders == null) {
      byCaptured = new HashMap<>();
      holders = new HashSet<>();
    }
    List<Object> key = Arrays.asList(result, captured);
    Outcome known = byCaptured.get(key);
    if (known == null) {
      known = add(result, true);
      byCaptured.put(key, known);
      if (!holders.add(result)) {
        explorer.keepTwinsApart();
      }
    }
    return known;
  }

  private Outcome add(Object result, boolean holdsCaptured) {
    if (size == Distribution.MAX_OUTCOMES) {
      throw explorer.budget.limit(tooMany != null ? tooMany : TOO_MANY + explorer.budget.advice());
    }
    explorer.budget.hold(WORDS_OF_AN_OUTCOME);
    return new Outcome(result, size++, holdsCaptured);
  }
}
