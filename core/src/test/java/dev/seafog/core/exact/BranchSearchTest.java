package dev.seafog.core.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.odds.Distribution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** What a search charges to its budget, against the memory and the work that it really takes. */
class BranchSearchTest {
  private final Bench bench = new Bench();
  private final Budget budget = bench.budget;

  /** A face takes a boxed number, a weight and two references: some 4 words. */
  @Test
  void aForkIsHeldOnlyUntilItsLastWayHasBeenTaken() {
    List<Long> held = new ArrayList<>();
    bench.search(
        () -> {
          boolean rolled = bench.roll(2) == 1 && bench.roll(1_000) > 0;
          held.add(budget.held);
          return rolled;
        });
    assertThat(held.get(0)).isBetween(4_000L, 12_000L);
    assertThat(held.get(1_000)).isBetween(1L, 100L);
    assertThat(budget.held).isZero();
  }

  @Test
  void anOutcomeIsTakenToBeAsLargeAsItsBranchIsLong() {
    List<Long> held = new ArrayList<>();
    bench.search(
        () -> {
          List<Integer> faces = IntStream.range(0, 100).mapToObj(i -> bench.roll(1)).toList();
          List<Object> outcome = List.of(faces, bench.roll(2));
          held.add(budget.held);
          return outcome;
        });
    assertThat(held.get(1) - held.get(0)).isBetween(100L, 500L);
  }

  @Test
  void aLargeDieCostsWorkBeforeAnyOfItsBranchesIsRun() {
    List<Long> spent = new ArrayList<>();
    bench.search(() -> bench.roll(1_000) > 0 && spent.add(budget.spent));
    assertThat(spent.get(0)).isBetween(1_000L, 4_000L);
  }

  @Test
  void aLargeWeightTakesItsOwnLengthInMemory() {
    assertThat(Bench.rarely(100).words()).isBetween(2 * 100L, 2 * 120L);
  }

  @Test
  void manyOutcomesMergeAsFewDo() {
    BranchSearch.Tree tree = bench.search(() -> bench.roll(60) % 30);
    assertThat(tree.ways().weights()).hasSize(30).containsOnly(BigInteger.ONE);
  }

  @Test
  void forksAreKeptForTheGuardOnlyWhileThereIsRoom() {
    assertThat(budget.keep(3_000_000 - 100)).isTrue();
    Supplier<Object> twentyRolls = () -> IntStream.range(0, 20).map(i -> bench.roll(1)).sum();
    assertThat(forksKept(bench.search(twentyRolls))).isBetween(5, 10);
    assertThat(forksKept(bench.search(twentyRolls))).isEqualTo(1);
  }

  private static int forksKept(BranchSearch.Tree tree) {
    int kept = 0;
    for (Object next = tree.first(); next instanceof Fork fork; next = fork.next[0]) {
      kept++;
    }
    return kept;
  }

  @Test
  void aBudgetMayBeUsedUpButNotPassed() {
    Budget small = new Budget(10);
    small.spend(10);
    assertThatThrownBy(() -> small.spend(1)).isInstanceOf(Budget.Stop.class);
    assertThat(budget.keep(3_000_000)).isTrue();
    assertThat(budget.keep(1)).isFalse();
    budget.hold(14_000_000);
    bench.assertStops("too many branches", () -> budget.hold(1));
  }

  @Test
  void aLeakOnTheLastBranchOfAPartIsFoundWithoutTheGuard() {
    bench.assertStops(
        "outside itself",
        () ->
            bench.search(
                () -> {
                  int[] face = {0};
                  bench.explorer.merged(() -> (face[0] = bench.roll(6)) > 0);
                  return face[0];
                }));
  }

  @Test
  void oddsStayExactAsTheirTotalOutgrowsALong() {
    BranchSearch.Tree tree =
        bench.search(() -> (int) IntStream.range(0, 50).takeWhile(i -> bench.roll(3) == 3).count());
    Distribution<Integer> streak = tree.ways().distribution();
    for (int length = 0; length < 50; length++) {
      assertThat(streak.chance(length)).isEqualTo(BigFraction.of(1, 3).pow(length + 1).multiply(2));
    }
  }

  /** A unit of work is worth from 8 to 64 products of two words. */
  @Test
  void largeWeightsAreChargedByTheirLengthAndTheirProducts() {
    BranchWeights weights = new BranchWeights(budget);
    Fork fork = new Fork(0, Bench.rarely(100), null, null, false);
    weights.divide(null, fork.ways);
    assertThat(bench.workOf(() -> weights.add(fork, 0))).isBetween(100L * 100 / 64, 100L * 100 / 8);
    assertThat(budget.held).isEqualTo(100);
    weights.add(fork, 0);
    assertThat(budget.held).isEqualTo(100);

    // The outcome's weight and the fork's each grow by 50 words.
    fork.taken = 1;
    assertThat(bench.workOf(() -> weights.divide(fork, Bench.rarely(50))))
        .isBetween(2L * 100 * 50 / 64, 2L * 100 * 50 / 8);
    assertThat(budget.held).isEqualTo(100 + 2 * 50);
  }
}
