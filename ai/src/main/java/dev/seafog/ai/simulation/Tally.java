package dev.seafog.ai.simulation;

import com.google.common.base.Splitter;
import com.google.common.collect.DiscreteDomain;
import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Maps;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Simulation} found. Tallies of different games of one simulation add up, exactly, to
 * the tally of them all. Immutable; threads may share it.
 */
public final class Tally {
  private static final int MOST_REPLAYED = 5000;

  private final Subject subject;
  private final ImmutableRangeSet<Long> played;
  private final Ledger ledger;

  Tally(Subject subject, ImmutableRangeSet<Long> played, Ledger ledger) {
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

  /**
   * Returns a result's share of the games, which is 0 for a possible result that never came up.
   *
   * @throws BadInputException if no game had it, and it is not among the game's {@link
   *     dev.seafog.ai.play.Game#resultNames} or in the rule's exact odds
   */
  public Estimate share(String result) {
    if (!ledger.counts.containsKey(result)) {
      checkPossible(result);
    }
    return share(ledger.counts.getOrDefault(result, 0L));
  }

  private void checkPossible(String result) {
    Set<String> known = new TreeSet<>(subject.results().get());
    ledger.counts.keySet().forEach(seen -> known.addAll(parts(seen)));
    Require.that(
        parts(result).size() == (subject.paired() ? 2 : 1),
        "The results of a comparison are pairs, as in \"miss -> hit\". %s is not one.",
        Words.quote(result));
    for (String part : parts(result)) {
      if (!known.contains(part)) {
        throw Words.unknown("known result", part, known);
      }
    }
  }

  private List<String> parts(String result) {
    return Splitter.on(Outcome.ARROW).limit(subject.paired() ? 2 : 1).splitToList(result);
  }

  /** Returns the share of the games whose result's name meets a condition. */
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
    return Intervals.share(count, games);
  }

  /**
   * Returns the mean of each measure, in order of name: each side's points, as {@code british
   * points}, and the result's further figures. A rule's numeric result is {@code result}. A game
   * that lacks a measure counts as 0. A measure that was 0 or 1 in every game has the interval of a
   * share. Any other has Student's t interval, which for one game is endless.
   */
  public Map<String, Estimate> means() {
    Map<String, Estimate> means = new TreeMap<>();
    long games = games();
    ledger.sums.forEach((name, sums) -> means.put(name, mean(sums, games)));
    return Collections.unmodifiableMap(means);
  }

  private Estimate mean(Ledger.Sums sums, long games) {
    if (!sums.zeroOrOne()) {
      return Intervals.mean(sums.values(), sums.squares(), games);
    }
    long net = sums.values().longValue();
    long changed = sums.squares().longValue();
    return subject.paired()
        ? Intervals.changeInShare((changed + net) / 2, (changed - net) / 2, games)
        : Intervals.share(net, games);
  }

  /** Returns how many games threw an exception. They are in no share or mean. */
  public long failed() {
    return size(played) - games();
  }

  private static long size(ImmutableRangeSet<Long> games) {
    return games.asRanges().stream().mapToLong(r -> r.upperEndpoint() - r.lowerEndpoint()).sum();
  }

  /** Returns the first ten games that threw. */
  public List<Failure> failures() {
    return List.copyOf(ledger.failures);
  }

  /**
   * Adds the tally of other games of the same simulation.
   *
   * @throws BadInputException if what was simulated or the seed differs, or a game is in both
   */
  @SuppressWarnings("ReferenceEquality") // Runs of one simulation need no fingerprint.
  public Tally plus(Tally other) {
    if (subject != other.subject) {
      subject.checkSame(other.subject);
    }
    checkRoomFor(other.played);
    if (subject.isOld() != other.subject.isOld()) {
      return subject.isOld() ? replayedAs(other.subject).plus(other) : other.plus(this);
    }
    Ledger sum = new Ledger();
    sum.add(ledger);
    sum.add(other.ledger);
    return new Tally(subject, played.union(other.played), sum);
  }

  /** Format 1 has no fingerprint, so only its games can show that they are still played alike. */
  private Tally replayedAs(Subject now) {
    Require.that(
        now.play().isPresent() && size(played) <= MOST_REPLAYED,
        "A tally from Seafog 0.1.0 is checked by playing its games again, so it can be added only"
            + " to a new run, and only if it has 5,000 games at most.");
    Ledger again = new Ledger();
    played.asSet(DiscreteDomain.longs()).forEach(game -> again.play(game, now.play().get()));
    Tally replayed = new Tally(now, played, again);
    Map<String, Double> values = Maps.transformValues(replayed.means(), Estimate::value);
    Require.that(
        again.counts.equals(ledger.counts)
            && values
                .entrySet()
                .containsAll(Maps.transformValues(means(), Estimate::value).entrySet()),
        "This tally is from Seafog 0.1.0, in which its games were played differently.");
    return replayed;
  }

  /** Refuses games that this tally has already, or has no room for. */
  void checkRoomFor(ImmutableRangeSet<Long> games) {
    ImmutableRangeSet<Long> both = played.intersection(games);
    Require.that(
        both.isEmpty(),
        "Game %s is in both tallies.",
        both.isEmpty() ? "" : both.span().lowerEndpoint());
    Require.that(
        size(played) + size(games) <= Simulation.MAX_GAMES,
        "A tally holds 2,000,000,000 games at most.");
  }

  /** Writes the tally as JSON, to be added to others on another machine. */
  public String toJson() {
    return TallyFile.write(subject, played, ledger);
  }

  /**
   * Reads what {@link #toJson} wrote.
   *
   * @throws BadInputException if it is damaged, or is something else
   */
  public static Tally fromJson(String json) {
    return TallyFile.read(json);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Tally other && toJson().equals(other.toJson());
  }

  @Override
  public int hashCode() {
    return played.hashCode();
  }

  /** Returns the counts. */
  @Override
  public String toString() {
    return counts().toString();
  }
}
