package dev.seafog.examples.speed;

import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Transition;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** A fleet's 24 turns through the movement rule, beside the same voyage as a bare loop. */
public class FleetTurns extends Warmed {
  private final Voyage voyage = new Voyage();
  private final Transition<Hex> move = voyage.move();
  private final Dice dice = Dice.seeded(1);
  private final IntLoop loop = new IntLoop(voyage, 1);

  @Setup
  public void compareVoyages() {
    for (int i = 0; i < 1_000; i++) {
      checkSame(fleet(), voyage.chart.hexes().get(fleetPeer()));
    }
  }

  @Benchmark
  public Hex fleet() {
    Hex at = voyage.start;
    for (int turn = 0; turn < Voyage.TURNS; turn++) {
      at = move.next(at, dice);
    }
    return at;
  }

  @Benchmark
  public int fleetPeer() {
    return loop.sail();
  }
}
