package dev.seafog.examples.speed;

import dev.seafog.core.dice.Dice;
import dev.seafog.tables.Table;
import dev.seafog.tables.gwas.Direction;
import dev.seafog.tables.gwas.GwasTables;
import java.util.List;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.MarsagliaTsangWangDiscreteSampler;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The direction table, beside Commons RNG's fastest sampler on the same generator. */
public class TableRolls extends Warmed {
  private static final int BULK = 1_000;

  private final Table<Direction> table = GwasTables.DEFAULTS.direction();
  private final Dice dice = Dice.seeded(1);
  private final Direction[] directions = Direction.values();
  private final DiscreteSampler sampler =
      MarsagliaTsangWangDiscreteSampler.Enumerated.of(
          new SplitMix64(1L), new double[] {7, 4, 4, 2, 2, 1});

  @Benchmark
  public Direction table() {
    return table.roll(dice);
  }

  @Benchmark
  public Direction tablePeer() {
    return directions[sampler.sample()];
  }

  @Benchmark
  @OperationsPerInvocation(BULK)
  public List<Direction> bulk() {
    return table.rollMany(dice, BULK);
  }

  /** Keeps row numbers, as Seafog's list does, which is quicker than storing each enum. */
  @Benchmark
  @OperationsPerInvocation(BULK)
  public int[] bulkPeer() {
    int[] rows = new int[BULK];
    for (int i = 0; i < BULK; i++) {
      rows[i] = sampler.sample();
    }
    return rows;
  }

  /** Both sides read every result, so neither gains by putting work off. */
  @Benchmark
  @OperationsPerInvocation(BULK)
  public int bulkRead() {
    int turned = 0;
    for (Direction direction : table.rollMany(dice, BULK)) {
      turned += direction.sixths();
    }
    return turned;
  }

  @Benchmark
  @OperationsPerInvocation(BULK)
  public int bulkReadPeer() {
    int turned = 0;
    for (int i = 0; i < BULK; i++) {
      turned += directions[sampler.sample()].sixths();
    }
    return turned;
  }
}
