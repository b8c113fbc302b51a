package dev.seafog.ai.simulation;

import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Range;
import dev.seafog.ai.play.Setup;
import dev.seafog.core.Require;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;

/**
 * Plays a scenario, or rolls a rule, many times.
 *
 * <pre>{@code
 * Tally tally = Simulation.of(Setup.of(scenario, 1)).run(10_000);
 * tally.shareThat(result -> result.startsWith("british"));
 * }</pre>
 *
 * <p>Games are numbered from 1, and a game's dice depend only on the seed and its number. So the
 * tally is the same on any number of threads, any game can be played again alone, and ranges of
 * games may be run apart and added up. Immutable; threads may share it.
 */
public final class Simulation {
  static final long MAX_GAMES = 2_000_000_000;

  private final Trial trial;
  private final int threads;
  private final LongConsumer progress;
  private final BooleanSupplier cancelled;
  private final Optional<Tally> earlier;

  private Simulation(
      Trial trial,
      int threads,
      LongConsumer progress,
      BooleanSupplier cancelled,
      Optional<Tally> earlier) {
    this.trial = trial;
    this.threads = threads;
    this.progress = progress;
    this.cancelled = cancelled;
    this.earlier = earlier;
  }

  private Simulation(Trial trial) {
    this(
        trial,
        Runtime.getRuntime().availableProcessors(),
        games -> {},
        () -> false,
        Optional.empty());
  }

  /**
   * Simulates a set-up in which doctrines play every side, from that set-up's seed. To start from a
   * game's present position, pass {@link dev.seafog.ai.play.Session#whatIf}.
   */
  public static Simulation of(Setup setup) {
    checkUnattended(setup);
    return new Simulation(Trial.of(setup));
  }

  /** Simulates a rule. Its results are counted by their {@code toString}. */
  public static Simulation of(Rule<?> rule, long seed) {
    return new Simulation(Trial.of(rule, seed));
  }

  /**
   * Plays each game under two set-ups on the same dice, from the first's seed. The tally's {@link
   * Tally#means} are differences, second less first: in points, in figures, and in each side's
   * share of wins, as {@code british wins}. Its results are pairs, as {@code draw ->
   * british-victory}.
   */
  public static Simulation comparing(Setup first, Setup second) {
    checkUnattended(first);
    checkUnattended(second);
    return new Simulation(Trial.comparing(first, second));
  }

  /**
   * Rolls two rules, such as two versions of a table, on the same dice. The tally's {@link
   * Tally#means} are differences, second less first, in each result's share, as {@code share of
   * hit}.
   */
  public static Simulation comparing(Rule<?> first, Rule<?> second, long seed) {
    return new Simulation(Trial.comparing(first, second, seed));
  }

  static void checkUnattended(Setup setup) {
    Require.that(
        setup.players().isEmpty() && !setup.hasTypedDice(),
        "A simulation has no player and no typed dice.");
  }

  /**
   * Returns this simulation adding a tally of its other games to what it plays.
   *
   * @throws dev.seafog.core.BadInputException as {@link Tally#plus} does, but before the run
   */
  public Simulation plus(Tally tally) {
    Tally none = new Tally(trial.subject(), ImmutableRangeSet.of(), new Ledger());
    Tally sum = earlier.orElse(none).plus(tally);
    return new Simulation(trial, threads, progress, cancelled, Optional.of(sum));
  }

  /** Returns this simulation on so many threads. By default it has one for each processor. */
  public Simulation withThreads(int count) {
    return new Simulation(
        trial, Require.range("The number of threads", count, 1, 256), progress, cancelled, earlier);
  }

  /**
   * Returns this simulation telling a listener, from any of its threads, of each further batch of
   * games.
   */
  public Simulation withProgress(LongConsumer moreGames) {
    return new Simulation(trial, threads, moreGames, cancelled, earlier);
  }

  /**
   * Returns this simulation stopping early, with the games so far, once a test from any thread
   * holds.
   */
  public Simulation stoppingWhen(BooleanSupplier cancel) {
    return new Simulation(trial, threads, progress, cancel, earlier);
  }

  /**
   * Returns the seed with which {@link Setup#withSeed} or {@link Dice#seeded} plays one game alone.
   */
  public long seedOf(long game) {
    return Dice.streamSeed(trial.seed(), game);
  }

  /** Plays games 1 to {@code games}. */
  public Tally run(long games) {
    return run(1, games);
  }

  /** Plays a range of games, and waits for them. Interrupting the caller stops it early too. */
  public Tally run(long first, long games) {
    Require.that(
        games >= 1 && games <= MAX_GAMES, "Play from 1 to 2,000,000,000 games, not %s.", games);
    Require.that(
        first >= 1 && first <= Long.MAX_VALUE / 2,
        "Games are numbered from 1, so there is no game %s.",
        first);
    Range<Long> planned = Range.closedOpen(first, first + games);
    earlier.ifPresent(tally -> tally.checkRoomFor(ImmutableRangeSet.of(planned)));
    Shift shift = new Shift(first, first + games);
    List<CompletableFuture<Ledger>> others = new ArrayList<>();
    for (int i = 1; i < threads; i++) {
      others.add(
          CompletableFuture.supplyAsync(
              shift::work, task -> new Thread(task, "seafog-simulation").start()));
    }
    Ledger ledger = shift.work();
    try {
      others.forEach(other -> ledger.add(other.join()));
    } catch (CompletionException e) {
      com.google.common.base.Throwables.throwIfUnchecked(
          Objects.requireNonNullElse(e.getCause(), e));
      throw e;
    }
    Range<Long> played = Range.closedOpen(first, Math.min(shift.next.get(), shift.end));
    Tally tally = new Tally(trial.subject(), ImmutableRangeSet.of(played), ledger);
    return earlier.map(tally::plus).orElse(tally);
  }

  /** One run. Threads take batches in order and finish each, so the games played have no holes. */
  private final class Shift {
    final AtomicLong next;
    final long end;
    private final Thread caller = Thread.currentThread();
    private final AtomicBoolean over = new AtomicBoolean();

    Shift(long first, long end) {
      this.next = new AtomicLong(first);
      this.end = end;
    }

    Ledger work() {
      Ledger ledger = new Ledger();
      LongFunction<Outcome> play = trial.subject().play().orElseThrow();
      try {
        while (!over.get() && !caller.isInterrupted() && !cancelled.getAsBoolean()) {
          // Batches shrink toward the end, so that the threads finish together.
          long batch = Math.max(1, Math.min(trial.batch(), (end - next.get()) / (4L * threads)));
          long first = next.getAndAdd(batch);
          if (first >= end) {
            break;
          }
          long last = Math.min(end, first + batch);
          for (long game = first; game < last; game++) {
            ledger.play(game, play);
          }
          progress.accept(last - first);
        }
      } finally {
        over.set(true);
      }
      return ledger;
    }
  }
}
