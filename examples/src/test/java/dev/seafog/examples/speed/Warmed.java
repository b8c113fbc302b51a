package dev.seafog.examples.speed;

import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Notation;
import dev.seafog.core.dice.Rule;
import dev.seafog.core.dice.Transition;
import dev.seafog.tables.gwas.GwasTables;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What every steady-state benchmark shares. Each fork first uses the dice in every other mode, as
 * an application would, so that the compiler cannot assume that they are only ever seeded.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(2)
@Warmup(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Warmed {
  private static final int ROUNDS = 3_000;

  @Setup
  public void useTheOtherModes() {
    useEveryMode();
  }

  static void useEveryMode() {
    Voyage voyage = new Voyage();
    Transition<Hex> move = voyage.move();
    GwasTables tables = GwasTables.DEFAULTS;
    List<Rule<?>> rules =
        List.of(
            tables.direction(),
            Notation.parse("3d6+2"),
            dice -> tables.fleetSpeed().rollMany(dice, 3).get(0),
            dice -> tables.fleetSpeed().rollUntil(dice, speed -> speed.zones(2) > 0),
            dice -> move.next(voyage.start, dice));
    Dice generator = Dice.from(new Random(1));
    Random person = new Random(2);
    Dice typed = Dice.typed(request -> request.read("" + (1 + person.nextInt(request.sides()))));
    Dice seeded = Dice.seeded(3);
    for (int i = 0; i < ROUNDS; i++) {
      for (Rule<?> rule : rules) {
        rule.roll(generator);
        rule.roll(typed);
        rule.roll(Dice.scripted(1, 2, 3));
        seeded.explain(rule);
        rule.odds();
      }
    }
  }

  /** Stops the run if the two sides do not do the same work. */
  static void checkSame(Object seafog, Object peer) {
    if (!seafog.equals(peer)) {
      throw new IllegalStateException("Seafog gives " + seafog + ", but its peer " + peer + ".");
    }
  }
}
