package dev.seafog.examples.speed;

import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Transition;
import dev.seafog.core.odds.Distribution;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The same odds as {@link ExactOdds}, once in each fresh JVM, with the loading of their classes.
 */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(7)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class FirstCalls {
  /** The chart, the fleet and the tables, which both sides have ready before the clock starts. */
  @State(Scope.Thread)
  public static class Ready {
    final Voyage voyage = new Voyage();
    final Transition<Hex> move = voyage.move();
  }

  @Benchmark
  public Distribution<Integer> sumFirst() {
    return ExactOdds.sumOdds();
  }

  @Benchmark
  public Distribution<Integer> keepFirst() {
    return ExactOdds.keepOdds();
  }

  @Benchmark
  public Distribution<Hex> forecastFirst(Ready ready) {
    return ExactOdds.forecastOdds(ready.move, ready.voyage.start);
  }
}
