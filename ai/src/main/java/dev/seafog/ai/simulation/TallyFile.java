package dev.seafog.ai.simulation;

import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Range;
import dev.seafog.ai.format.Json;
import dev.seafog.ai.format.JsonFile;
import dev.seafog.ai.format.JsonReader;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A tally as JSON. Format 1 lacks the fingerprint, the results, and the marks of kind. */
record TallyFile(
    int format,
    String subject,
    Optional<String> fingerprint,
    boolean paired,
    List<String> results,
    List<Span> played,
    Map<String, Long> counts,
    Map<String, Sums> sums,
    List<Failure> failures) {
  private static final int FORMAT = 2;

  record Span(long first, long end) {}

  /** Sums are decimal strings, since they are exact. */
  record Sums(String values, String squares, boolean zeroOrOne) {}

  static String write(Subject subject, ImmutableRangeSet<Long> played, Ledger ledger) {
    Map<String, Sums> sums = new TreeMap<>();
    ledger.sums.forEach(
        (name, s) ->
            sums.put(
                name,
                new Sums(s.values().toPlainString(), s.squares().toPlainString(), s.zeroOrOne())));
    return Json.write(
        new TallyFile(
            FORMAT,
            subject.title().get(),
            Optional.of(subject.fingerprint().get()).filter(digest -> !digest.isEmpty()),
            subject.paired(),
            subject.results().get().stream().limit(Ledger.MAX_NAMES).toList(),
            played.asRanges().stream()
                .map(range -> new Span(range.lowerEndpoint(), range.upperEndpoint()))
                .toList(),
            new TreeMap<>(ledger.counts),
            sums,
            ledger.failures));
  }

  static Tally read(String json) {
    try {
      JsonFile document = JsonFile.parse(json);
      document.checkFormat("tally", FORMAT);
      return new JsonReader().bind(document.keys(), TallyFile.class).tally();
    } catch (IllegalArgumentException | ArithmeticException e) {
      throw new BadInputException("This is not a tally that this Seafog can read.", e);
    }
  }

  private Tally tally() {
    boolean pairs =
        format == 1 ? counts.keySet().stream().allMatch(r -> r.contains(Outcome.ARROW)) : paired;
    long games = counts.values().stream().reduce(0L, Math::addExact);
    Ledger ledger = new Ledger();
    ledger.counts.putAll(counts);
    sums.forEach(
        (name, s) -> {
          BigDecimal values = decimal(s.values());
          BigDecimal squares = decimal(s.squares());
          boolean fits = couldCount(values, squares, games, pairs);
          Require.that(fits || !s.zeroOrOne(), "Its sums do not add up.");
          boolean amount = pairs && (name.equals("result") || name.endsWith(" points"));
          ledger.sums.put(
              name,
              new Ledger.Sums(values, squares, format == 1 ? fits && !amount : s.zeroOrOne()));
        });
    failures.forEach(ledger::add);
    Tally tally =
        new Tally(
            new Subject(
                () -> subject,
                () -> fingerprint.orElse(""),
                () -> results,
                pairs,
                Optional.empty()),
            ImmutableRangeSet.copyOf(
                played.stream().map(span -> Range.closedOpen(span.first(), span.end())).toList()),
            ledger);
    Require.that(
        counts.values().stream().allMatch(count -> count > 0)
            && tally.failed() >= 0
            && games + tally.failed() <= Simulation.MAX_GAMES,
        "Its counts do not add up.");
    return tally;
  }

  /** Returns whether these could be the sums of a figure that is 0 or 1, or of changes in one. */
  private static boolean couldCount(
      BigDecimal values, BigDecimal squares, long games, boolean paired) {
    return values.stripTrailingZeros().scale() <= 0
        && squares.subtract(values).remainder(BigDecimal.valueOf(2)).signum() == 0
        && values.abs().compareTo(squares) <= 0
        && squares.compareTo(BigDecimal.valueOf(games)) <= 0
        && (paired || values.compareTo(squares) == 0);
  }

  private static BigDecimal decimal(String text) {
    Require.that(text.matches("-?\\d{1,700}(\\.\\d{1,2200})?"), "A sum is not a number.");
    return new BigDecimal(text);
  }
}
