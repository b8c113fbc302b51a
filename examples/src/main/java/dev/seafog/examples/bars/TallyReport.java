package dev.seafog.examples.bars;

import com.google.common.base.Splitter;
import dev.seafog.ai.simulation.Estimate;
import dev.seafog.ai.simulation.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A simulation's tally made ready to show. Immutable. */
public final class TallyReport {
  private static final int MOST_BARS = 60;
  private static final String ARROW = " -> ";
  private static final Splitter PAIR = Splitter.on(ARROW);

  private final Tally tally;
  private final Map<String, Long> counts;
  private final List<String> results;

  /** Reports on a tally, with any results that are whole numbers in order. */
  public TallyReport(Tally tally) {
    this.tally = tally;
    this.counts = tally.counts();
    this.results = counts.keySet().stream().sorted(OddsReport.NUMBERS_FIRST).toList();
  }

  /** Returns a line of {@code result<TAB>games<TAB>low<TAB>high} for each result. */
  public Stream<String> tsv() {
    return results.stream()
        .map(
            result -> {
              Estimate share = tally.share(result);
              return format(
                  "%s\t%d\t%.6f\t%.6f",
                  result, counts.getOrDefault(result, 0L), share.low(), share.high());
            });
  }

  /** Returns a bar for each of the commonest results, with the means under them. */
  public Bars bars(String title, long seed, boolean compared) {
    Set<String> commonest =
        results.stream()
            .sorted(Comparator.comparingLong(result -> -counts.getOrDefault(result, 0L)))
            .limit(MOST_BARS)
            .collect(Collectors.toSet());
    List<Bar> bars =
        compared
            ? eachVersion()
            : results.stream().filter(commonest::contains).map(this::bar).toList();
    List<String> notes = new ArrayList<>();
    if (!compared && results.size() > bars.size()) {
      notes.add((results.size() - bars.size()) + " rarer results are left out; --tsv gives them.");
    }
    tally.means().entrySet().stream()
        .limit(MOST_BARS)
        .forEach(mean -> notes.add(note(mean.getKey(), mean.getValue(), compared)));
    notes.add(
        format(
            "%,d game%s from seed %d. Intervals are 95%%.",
            tally.games(), tally.games() == 1 ? "" : "s", seed));
    return new Bars(title, bars, notes);
  }

  /** A comparison's results are pairs; this gives each version's own share of each result. */
  private List<Bar> eachVersion() {
    List<Bar> bars = new ArrayList<>();
    for (String result :
        results.stream()
            .flatMap(PAIR::splitToStream)
            .distinct()
            .sorted()
            .sorted(OddsReport.NUMBERS_FIRST)
            .limit(MOST_BARS / 2)
            .toList()) {
      bars.add(bar(result + ", first", tally.shareThat(pair -> pair.startsWith(result + ARROW))));
      bars.add(bar(result + ", second", tally.shareThat(pair -> pair.endsWith(ARROW + result))));
    }
    return bars;
  }

  private Bar bar(String result) {
    return bar(result, tally.share(result));
  }

  private Bar bar(String result, Estimate share) {
    return new Bar(
        result,
        share.value(),
        format(
            "%.2f%% to %.2f%%, n=%d",
            100 * share.low(), 100 * share.high(), Math.round(share.value() * tally.games())));
  }

  /** Gives a mean with enough decimal places for its interval to show. */
  private static String note(String name, Estimate mean, boolean compared) {
    double margin = (mean.high() - mean.low()) / 2;
    int places = margin > 0 ? (int) Math.min(10, Math.max(3, Math.ceil(-Math.log10(margin)))) : 3;
    String pattern = (compared ? "%+." : "%.") + places + "f";
    DoubleFunction<String> number = value -> String.format(Locale.ROOT, pattern, value);
    String value = (compared ? "Change in " : "Mean ") + name + ": " + number.apply(mean.value());
    return Double.isFinite(mean.low())
        ? value + " (" + number.apply(mean.low()) + " to " + number.apply(mean.high()) + ")"
        : value;
  }

  @com.google.errorprone.annotations.FormatMethod
  private static String format(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}
