package dev.seafog.core.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** An explorer with no dice in front of it, so that a test can watch its budget. */
final class Bench {
  final Explorer explorer;
  final Budget budget;

  Bench() {
    this(Explorer.Merging.USUAL);
  }

  Bench(Explorer.Merging merging) {
    this.explorer = new Explorer(merging, Long.MAX_VALUE);
    this.budget = explorer.budget;
  }

  /** Returns the outcomes 0 and 1, where 0 has one chance in 2 to the power of so many words. */
  static Ways rarely(int words) {
    BigInteger rest = BigInteger.ONE.shiftLeft(Long.SIZE * words).subtract(BigInteger.ONE);
    return Ways.of(List.of(0, 1), List.of(BigInteger.ONE, rest));
  }

  int roll(int sides) {
    return explorer.roll(sides);
  }

  int choose(Ways ways) {
    return explorer.choose(0, () -> ways);
  }

  BranchSearch.Tree search(Supplier<Object> rule) {
    return explorer.search(BranchSearch.Use.MERGED, 0, none -> rule.get());
  }

  /** Has the guard play a rule against the branches that were found for it, or for another. */
  void guard(BranchSearch.Tree tree, Supplier<Object> rule) {
    Guard.check(explorer, new Attempt(explorer, tree, false), 0, none -> rule.get());
  }

  Rounds rounds(IntFunction<Object> round) {
    return new Rounds(explorer, 0, state -> round.apply((Integer) state), BranchSearch.Use.MERGED);
  }

  /** Plays rounds from the state 0 until one leads below it. */
  Endings untilNegative(IntFunction<Integer> round) {
    return rounds(state -> done(round.apply(state))).untilDone();
  }

  static Object done(int state) {
    return state < 0 ? new RoundState.Done(state) : state;
  }

  long workOf(Runnable job) {
    long before = budget.spent;
    job.run();
    return budget.spent - before;
  }

  void assertStops(String why, ThrowingCallable job) {
    assertThatThrownBy(job).isInstanceOf(Budget.Stop.class);
    assertThat(budget.failure()).hasMessageContaining(why);
  }
}
