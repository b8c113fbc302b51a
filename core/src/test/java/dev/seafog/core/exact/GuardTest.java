package dev.seafog.core.exact;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class GuardTest {
  private final Bench bench = new Bench();
  private final Explorer explorer = bench.explorer;

  /** Returns the result of each run that the guard plays to its end. */
  private List<Object> guarded(Supplier<Object> rule) {
    BranchSearch.Tree tree = bench.search(rule);
    List<Object> results = new ArrayList<>();
    bench.guard(
        tree,
        () -> {
          Object result = rule.get();
          results.add(result);
          return result;
        });
    return results;
  }

  private int shots(int count) {
    return explorer.sum(count, () -> bench.roll(2) - 1);
  }

  @Test
  void aRuleIsPlayed24TimesOr200IfItHasParts() {
    assertThat(guarded(() -> bench.roll(6))).hasSize(24);
    assertThat(guarded(() -> shots(1))).hasSize(200);
  }

  /** A shot is a fork and a leaf, and so is the rule: 30 in a run, against 1,500 that are free. */
  @Test
  void aLongRuleIsPlayedLessUnlessItsSearchWasLongToo() {
    assertThat(guarded(() -> shots(100))).hasSize(24);
    assertThat(guarded(() -> shots(14))).hasSizeBetween(50, 52);
    bench.budget.spend(1_500 * 400);
    assertThat(guarded(() -> shots(14))).hasSizeBetween(100, 102);
  }

  /** By chance, one face of a d100 would never come up in half of 40 rolls. */
  @Test
  void everyOtherRunFavoursOneFaceWorkingInFromBothEnds() {
    List<Integer> faces = new ArrayList<>();
    Supplier<Object> rule = () -> explorer.sum(40, () -> faces.add(bench.roll(100)) ? 1 : 0);
    guarded(rule);
    List<Integer> favourites = new ArrayList<>();
    for (List<Integer> run : Lists.partition(faces.subList(100, faces.size()), 40)) {
      run.stream()
          .distinct()
          .filter(face -> Collections.frequency(run, face) >= 20)
          .forEach(favourites::add);
    }
    assertThat(favourites).containsExactly(1, 100, 2, 99, 3, 98, 4, 97, 5, 96, 6, 95);
  }

  @Test
  void aRerollIsTriedTwiceUnseenAsTypedDiceMayDo() {
    AtomicInteger attempts = new AtomicInteger();
    Supplier<Object> rule = () -> explorer.rollUntil(() -> attempts.incrementAndGet() > 0, x -> x);
    int runs = guarded(rule).size();
    assertThat(attempts).hasValue(1 + 3 * runs);
  }

  @Test
  void aRunIsGivenUpAfterAHundredAttemptsOrRounds() {
    assertThat(guarded(() -> explorer.repeatUntil(0, n -> n + 1, n -> n == 100))).hasSize(24);
    assertThat(guarded(() -> explorer.repeatUntil(0, n -> n + 1, n -> n == 101))).isEmpty();
    assertThat(guarded(() -> explorer.repeat(101, 0, n -> n + 1))).hasSize(24);
    assertThat(guarded(() -> explorer.rollUntil(() -> bench.roll(2_000), n -> n == 1_000)))
        .hasSizeLessThan(10);
  }

  @Test
  void aRunThatLeavesTheBranchesThatWereKeptIsGivenUp() {
    assertThat(bench.budget.keep(3_000_000)).isTrue();
    assertThat(guarded(() -> bench.roll(2) == 1 ? 0 : bench.roll(6))).containsOnly(0);
    assertThat(guarded(() -> explorer.repeat(2, 0, n -> bench.roll(2)))).isEmpty();
  }

  @Test
  void aRunOfMoreThanHalfAMillionForksIsGivenUp() {
    assertThat(guarded(() -> explorer.sum(300_000, () -> 1))).hasSize(1);
  }

  @Test
  void aRunThatRollsAnotherDieIsFoundOut() {
    BranchSearch.Tree tree = bench.search(() -> bench.roll(6) > 0);
    bench.assertStops("different ways", () -> bench.guard(tree, () -> bench.roll(8) > 0));
  }

  @Test
  void aRerollWhoseLegalFacesChangeIsFoundOut() {
    BranchSearch.Tree tree = bench.search(() -> explorer.rollUntil(6, face -> face < 3) > 0);
    bench.assertStops(
        "different ways",
        () -> bench.guard(tree, () -> explorer.rollUntil(6, face -> face < 4) > 0));
  }
}
