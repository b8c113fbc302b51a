package dev.seafog.core.exact;

import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about a rule's exact odds. It merges branches as the rule allows, and checks
 * the answer against real runs. If they disagree it merges less, and refuses the rule only when no
 * way is both right and within the limits. For one thread.
 */
public abstract class Exact {
  /** The usual budget, in units of about one roll run again: some seconds in all. */
  public static final long MAX_WORK = 60_000_000;

  /** The budget of a try that another can stand in for: some hundredths of a second. */
  static final long LITTLE_WORK = 1_000_000;

  private final long work;
  private boolean hadParts;
  private boolean hadTwins;

  /** Takes a budget for each try. */
  protected Exact(long work) {
    this.work = work;
  }

  /** Has an explorer answer the dice's rolls from now on, or with null gives them back. */
  protected abstract void handRollsTo(@Nullable Explorer explorer);

  /** Returns the odds of a rule's results. */
  public <T> Distribution<T> odds(Supplier<T> rule) {
    UnaryOperator<Object> step = none -> rule.get();
    return answer(
            explorer -> {
              BranchSearch.Tree tree =
                  explorer.search(BranchSearch.Use.ANSWER, Explorer.NO_STATE, step);
              Guard.check(explorer, new Attempt(explorer, tree, false), Explorer.NO_STATE, step);
              return tree.ways();
            })
        .distribution();
  }

  /** Returns the odds of each state at the start and after each turn. */
  public <S> List<Distribution<S>> forecast(S start, UnaryOperator<S> turn, int turns) {
    UnaryOperator<Object> step = Explorer.cast(turn);
    return answer(
        explorer -> {
          Rounds rounds = new Rounds(explorer, start, step, BranchSearch.Use.ANSWER);
          Forecast<S> forecast = new Forecast<>(rounds, turns);
          Guard.check(explorer, rounds, start, step);
          for (RoundState state : rounds.states) {
            Distribution.certain(state.value); // Refuses what cannot be an outcome.
          }
          return forecast;
        });
  }

  /** Returns the odds of where rounds end that take a state that is not done to one that is. */
  public <S> Distribution<S> endings(S start, UnaryOperator<S> round, Predicate<? super S> done) {
    Endings endings = untilDone(start, Explorer.marking(round, done));
    List<Object> states = new ArrayList<>();
    for (RoundState end : endings.states()) {
      states.add(((RoundState.Done) end.value).state());
    }
    return Ways.of(states, endings.weights()).distribution();
  }

  /** Returns the mean number of those rounds. */
  public <S> BigFraction meanRounds(S start, UnaryOperator<S> round, Predicate<? super S> done) {
    return untilDone(start, Explorer.marking(round, done)).meanRounds();
  }

  private Endings untilDone(Object start, UnaryOperator<Object> step) {
    return answer(
        explorer -> {
          Rounds rounds = new Rounds(explorer, start, step, BranchSearch.Use.ANSWER);
          Endings endings = rounds.untilDone();
          Guard.check(explorer, rounds, start, step);
          return endings;
        });
  }

  /** Returns whether a rule can come out true, or empty if that cannot be told. */
  public Optional<Boolean> canSucceed(Supplier<Boolean> rule) {
    try {
      return Optional.of(odds(rule).outcomes().contains(true));
    } catch (OddsLimitException | Budget.Impure untold) {
      return Optional.empty();
    }
  }

  private <A> A answer(Function<Explorer, A> question) {
    RuntimeException failure;
    try {
      return ask(question, Explorer.Merging.USUAL, work);
    } catch (RuntimeException e) {
      failure = e;
    }
    if (failure instanceof OddsLimitException && hadTwins) {
      try {
        return ask(question, Explorer.Merging.MOST, work);
      } catch (RuntimeException e) {
        failure = e;
      }
    }
    if (failure instanceof OddsLimitException
        || !hadParts
        || failure instanceof Budget.Impure.Lasting) {
      throw failure;
    }
    // The rule's own exception, too, may come only of a part that was run more often than in play.
    long allowed = failure instanceof Budget.Impure ? work : Math.min(work, LITTLE_WORK);
    try {
      return ask(question, Explorer.Merging.NONE, allowed);
    } catch (OddsLimitException tooLarge) {
      try {
        return ask(question, Explorer.Merging.LITTLE, allowed);
      } catch (OddsLimitException stillTooLarge) {
        throw failure;
      }
    }
  }

  private <A> A ask(Function<Explorer, A> question, Explorer.Merging merging, long allowed) {
    Explorer explorer = new Explorer(merging, allowed);
    handRollsTo(explorer);
    try {
      A answer = question.apply(explorer);
      explorer.budget.spend(0); // Stops again, if the rule caught a stop and went on.
      return answer;
    } catch (Budget.Stop | RuntimeException e) {
      RuntimeException failure = explorer.budget.failure();
      if (failure != null) {
        throw failure;
      }
      throw e;
    } finally {
      handRollsTo(null);
      hadParts = explorer.hasParts();
      hadTwins = explorer.hasTwins();
    }
  }
}
