package dev.seafog.examples.speed;

import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Notation;
import dev.seafog.core.dice.Transition;
import dev.seafog.core.odds.Distribution;
import org.openjdk.jmh.annotations.Benchmark;

/** Exact odds, worked out afresh on every call. Their peer, icepool, is timed outside the JVM. */
public class ExactOdds extends Warmed {
  private final Voyage voyage = new Voyage();

  @Benchmark
  public Distribution<Integer> sum() {
    return sumOdds();
  }

  @Benchmark
  public Distribution<Integer> keep() {
    return keepOdds();
  }

  @Benchmark
  public Distribution<Hex> forecast() {
    return forecastOdds(voyage.move(), voyage.start);
  }

  static Distribution<Integer> sumOdds() {
    return Notation.parse("100d6").odds();
  }

  static Distribution<Integer> keepOdds() {
    return Notation.parse("50d10kh10").odds();
  }

  static Distribution<Hex> forecastOdds(Transition<Hex> move, Hex start) {
    return move.forecast(start, Voyage.TURNS).get(Voyage.TURNS);
  }
}
