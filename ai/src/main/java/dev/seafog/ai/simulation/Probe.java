package dev.seafog.ai.simulation;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Action;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * Looks for the best <em>rote plan</em>: fixed answers that never look at the game. If one wins far
 * more often than the side's doctrine does, the scenario is solved. It knows only the legal actions
 * that prompts offer, so it serves any game.
 *
 * <pre>{@code
 * Probe.Finding found = Probe.of(Setup.of(scenario, 1), "german").run(30_000, 1_000);
 * }</pre>
 *
 * <p>The finding follows from the set-up's seed, on any number of threads. A search can miss a
 * plan, so a low share is evidence and not proof. Immutable; threads may share it.
 */
public final class Probe {
  /**
   * The best plan found, and how it and others do in the same seat on fresh dice. Immutable.
   *
   * @param plan its orders, such as {@code turn 1, orders: all Harwich}: the question's name, then
   *     what to type if it is legal then. Anything else takes the usual answer, or the first option
   * @param planWins the plan's share of wins
   * @param doctrineWins the share for the side's doctrine
   * @param doctrineDraws the share of that doctrine's games that are drawn
   * @param idleWins the share for a player who always takes the usual answer
   * @param randomWins the share for random legal play
   */
  public record Finding(
      List<String> plan,
      Estimate planWins,
      Estimate doctrineWins,
      Estimate doctrineDraws,
      Estimate idleWins,
      Estimate randomWins) {
    /** Copies the plan. */
    public Finding {
      plan = List.copyOf(plan);
    }
  }

  /** Plays games side by side, and hands back their results in order. */
  final class Workers {
    private final ForkJoinPool pool = new ForkJoinPool(threads);

    <T> List<T> play(int games, IntFunction<T> game) {
      List<T> results =
          pool.submit(() -> IntStream.range(0, games).parallel().mapToObj(game).toList()).join();
      progress.accept(games);
      return results;
    }

    boolean isCancelled() {
      return Thread.currentThread().isInterrupted();
    }
  }

  private final Setup setup;
  private final String side;
  private final int threads;
  private final LongConsumer progress;

  private Probe(Setup setup, String side, int threads, LongConsumer progress) {
    this.setup = setup;
    this.side = side;
    this.threads = threads;
    this.progress = progress;
  }

  /**
   * Probes one side's seat in a set-up that has no player, against its other doctrines.
   *
   * @throws BadInputException if a person cannot play that side
   */
  public static Probe of(Setup setup, String side) {
    Simulation.checkUnattended(setup);
    String seat = setup.withPlayer(side).players().get(0);
    return new Probe(setup, seat, Runtime.getRuntime().availableProcessors(), games -> {});
  }

  /** Returns this probe on so many threads. By default it has one for each processor. */
  public Probe withThreads(int count) {
    return new Probe(setup, side, Require.range("The number of threads", count, 1, 256), progress);
  }

  /** Returns this probe telling a listener of each further batch of games. */
  public Probe withProgress(LongConsumer moreGames) {
    return new Probe(setup, side, threads, moreGames);
  }

  /**
   * Searches, and then measures. Interrupting the caller ends the search early.
   *
   * @param search about how many games to spend on searching
   * @param games how many fresh games to play for each of the four players measured
   * @throws BadInputException if the game cannot be played without a person
   */
  public Finding run(int search, int games) {
    Require.range("The number of games to search", search, 1, 100_000_000);
    Require.range("The number of games", games, 1, 1_000_000);
    Workers workers = new Workers();
    try {
      Setup seated = setup.withPlayer(side);
      setup.playOut();
      List<Result> doctrine = workers.play(games, game -> fresh(setup, game).playOut());
      double usualLead =
          doctrine.stream().limit(50).mapToDouble(r -> Math.abs(r.lead(side))).average().orElse(0);
      RotePlan plan = new PlanSearch(seated, usualLead == 0 ? 1 : usualLead, workers).run(search);
      return new Finding(
          Lists.transform(plan.orders(), Object::toString),
          wins(workers.play(games, game -> fresh(seated, game).playOut(plan.player()))),
          wins(doctrine),
          Intervals.share(doctrine.stream().filter(r -> r.winner().isEmpty()).count(), games),
          wins(workers.play(games, game -> fresh(seated, game).playOut(RotePlan.NOTHING.player()))),
          wins(workers.play(games, game -> playAtRandom(fresh(seated, game)))));
    } finally {
      workers.pool.shutdownNow();
    }
  }

  private static Setup fresh(Setup setup, int game) {
    return setup.withSeed(Dice.streamSeed(setup.seed(), game + 1L));
  }

  private static Result playAtRandom(Setup seated) {
    Dice dice = Dice.seeded(seated.seed());
    return seated.playOut(prompt -> prompt.finishAtRandom(Action.USUAL, dice));
  }

  private Estimate wins(List<Result> results) {
    return Intervals.share(
        results.stream().filter(r -> setup.wins(side, r)).count(), results.size());
  }
}
