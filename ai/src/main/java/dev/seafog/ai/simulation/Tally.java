package dev.seafog.ai.simulation;

import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Range;
import dev.seafog.ai.format.Binder;
import dev.seafog.ai.format.Document;
import dev.seafog.ai.format.Json;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;
import org.apache.commons.statistics.interval.NormalConfidenceInterval;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Simulation} found. Tallies of different games of one simulation add up, exactly, to
 * the tally of them all. Immutable; threads may share it.
 */
public final class Tally {
  private static final double ERROR_RATE = 0.05;

  private final String subject;
  private final ImmutableRangeSet<Long> played;
  private final Ledger ledger;

  /** A tally as text. Sums are decimal strings, since they are exact. */
  private record Stored(
      int format,
      String subject,
      List<Span> played,
      Map<String, Long> counts,
      Map<String, StoredSums> sums,
      List<Failure> failures) {}

  private record Span(long first, long end) {}

  private record StoredSums(String values, String squares) {}

  Tally(String subject, ImmutableRangeSet<Long> played, Ledger ledger) {
    this.subject = subject;
    this.played = played;
    this.ledger = ledger;
  }

  /** Returns how many games were finished, leaving out any that threw. */
  public long games() {
    return ledger.counts.values().stream().mapToLong(count -> count).sum();
  }

  /** Returns the number of the first game that was played, or 0 if none was. */
  public long firstGame() {
    return played.isEmpty() ? 0 : played.span().lowerEndpoint();
  }

  /** Returns how many games ended in each result, in order of name. */
  public Map<String, Long> counts() {
    return Collections.unmodifiableMap(new TreeMap<>(ledger.counts));
  }

  /** Returns a result's share of the games, with its Wilson interval. */
  public Estimate share(String result) {
    return share(ledger.counts.getOrDefault(result, 0L));
  }

  /**
   * Returns the share of the games whose result's name meets a condition, with its Wilson interval.
   */
  public Estimate shareThat(Predicate<String> result) {
    return share(
        ledger.counts.entrySet().stream()
            .filter(e -> result.test(e.getKey()))
            .mapToLong(Map.Entry::getValue)
            .sum());
  }

  private Estimate share(long count) {
    long games = games();
    Require.that(games > 0, "No game was finished.");
    Interval interval =
        BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(
            Math.toIntExact(games), (int) count, ERROR_RATE);
    return new Estimate(
        (double) count / games,
        count == 0 ? 0 : interval.getLowerBound(),
        count == games ? 1 : interval.getUpperBound());
  }

  /**
   * Returns the mean of each measure with its Student's t interval, in order of name: each side's
   * points, as {@code british points}, and the result's further figures. A rule's numeric result is
   * {@code result}. A game that lacks a measure counts as 0. One game gives an endless interval.
   */
  public Map<String, Estimate> means() {
    Map<String, Estimate> means = new TreeMap<>();
    long games = games();
    ledger.sums.forEach((name, sums) -> means.put(name, mean(sums, games)));
    return Collections.unmodifiableMap(means);
  }

  private static Estimate mean(Ledger.Sums sums, long games) {
    BigDecimal n = BigDecimal.valueOf(games);
    double mean = sums.values().divide(n, MathContext.DECIMAL128).doubleValue();
    if (games < 2) {
      return new Estimate(mean, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }
    double variance =
        sums.squares().multiply(n).subtract(sums.values().pow(2)).doubleValue()
            / games
            / (games - 1);
    Interval interval =
        NormalConfidenceInterval.MEAN.fromErrorRate(mean, variance, games, ERROR_RATE);
    return new Estimate(mean, interval.getLowerBound(), interval.getUpperBound());
  }

  /** Returns how many games threw an exception. They are in no share or mean. */
  public long failed() {
    return attempted() - games();
  }

  private long attempted() {
    return played.asRanges().stream().mapToLong(r -> r.upperEndpoint() - r.lowerEndpoint()).sum();
  }

  /** Returns the first ten games that threw. */
  public List<Failure> failures() {
    return List.copyOf(ledger.failures);
  }

  /**
   * Adds the tally of other games of the same simulation.
   *
   * @throws BadInputException if its scenario, doctrines or seed differ, or a game is in both
   */
  public Tally plus(Tally other) {
    Require.that(
        subject.equals(other.subject),
        "These tallies are of different simulations: %s, and %s.",
        subject,
        other.subject);
    ImmutableRangeSet<Long> both = played.intersection(other.played);
    Require.that(
        both.isEmpty(),
        "Game %s is in both tallies.",
        both.isEmpty() ? "" : both.span().lowerEndpoint());
    Require.that(
        attempted() + other.attempted() <= Simulation.MAX_GAMES,
        "A tally holds 2,000,000,000 games at most.");
    Ledger sum = new Ledger();
    sum.add(ledger);
    sum.add(other.ledger);
    return new Tally(subject, played.union(other.played), sum);
  }

  /** Writes the tally as JSON, to be added to others on another machine. */
  public String toJson() {
    Map<String, StoredSums> sums = new TreeMap<>();
    ledger.sums.forEach(
        (name, s) ->
            sums.put(
                name, new StoredSums(s.values().toPlainString(), s.squares().toPlainString())));
    List<Span> spans =
        played.asRanges().stream()
            .map(r -> new Span(r.lowerEndpoint(), r.upperEndpoint()))
            .toList();
    return Json.write(new Stored(1, subject, spans, counts(), sums, failures()));
  }

  /**
   * Reads what {@link #toJson} wrote.
   *
   * @throws BadInputException if it is damaged, or is something else
   */
  public static Tally fromJson(String json) {
    try {
      Document document = Json.readSave(json);
      document.checkFormat("tally", 1);
      Stored stored = new Binder().bind(document, Stored.class);
      Ledger ledger = new Ledger();
      ledger.counts.putAll(stored.counts());
      stored
          .sums()
          .forEach(
              (name, s) ->
                  ledger.sums.put(
                      name, new Ledger.Sums(decimal(s.values()), decimal(s.squares()))));
      stored.failures().forEach(ledger::add);
      List<Range<Long>> spans =
          stored.played().stream().map(s -> Range.closedOpen(s.first(), s.end())).toList();
      Tally tally = new Tally(stored.subject(), ImmutableRangeSet.copyOf(spans), ledger);
      Require.that(
          ledger.counts.values().stream()
                  .allMatch(count -> count > 0 && count <= Simulation.MAX_GAMES)
              && tally.failed() >= 0
              && tally.attempted() <= Simulation.MAX_GAMES,
          "Its counts do not add up.");
      return tally;
    } catch (IllegalArgumentException e) {
      throw new BadInputException("This is not a tally that this Seafog can read.", e);
    }
  }

  private static BigDecimal decimal(String text) {
    Require.that(text.matches("-?\\d{1,700}(\\.\\d{1,2200})?"), "A sum is not a number.");
    return new BigDecimal(text);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Tally other && toJson().equals(other.toJson());
  }

  @Override
  public int hashCode() {
    return Objects.hash(subject, played);
  }

  /** Returns the counts. */
  @Override
  public String toString() {
    return counts().toString();
  }
}
