package dev.seafog.examples.speed;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.simulation.Simulation;
import dev.seafog.ai.simulation.Tally;
import java.lang.management.ManagementFactory;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Warmup;

/** Whole games of the North Sea scenario on two threads, beside the same games on one. */
@Fork(1)
@Warmup(iterations = 6, time = 2)
@Measurement(iterations = 4, time = 2)
public class WholeGames extends Warmed {
  private static final int GAMES = 512;

  private final Simulation simulation = northSea();

  private static Simulation northSea() {
    return Simulation.of(Setup.of(Games.scenario("gwas/north-sea"), 1));
  }

  @Benchmark
  @OperationsPerInvocation(GAMES)
  public Tally games() {
    return simulation.withThreads(2).run(GAMES);
  }

  @Benchmark
  @OperationsPerInvocation(GAMES)
  public Tally gamesPeer() {
    return simulation.withThreads(1).run(GAMES);
  }

  /** Returns the live heap at two points of one run, the second ten times as far in. */
  static String memory() {
    AtomicLong played = new AtomicLong();
    StringJoiner text = new StringJoiner(", ", "Live heap during one simulation: ", ".");
    northSea()
        .withThreads(1)
        .withProgress(
            more -> {
              long games = played.addAndGet(more);
              if (games == GAMES || games == 10 * GAMES) {
                ManagementFactory.getMemoryMXBean().gc();
                long bytes = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
                text.add(bytes / 1024 + " KB after " + games + " games");
              }
            })
        .run(10 * GAMES);
    return text.toString();
  }
}
