package dev.seafog.ai.testing;

import com.google.common.base.Ascii;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.play.Decision;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Explained;
import dev.seafog.core.dice.Rule;
import dev.seafog.core.odds.Distribution;
import dev.seafog.core.odds.OddsLimitException;
import dev.seafog.tables.testing.OddsAssertions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * One-line assertions on a single {@link Doctrine} in one situation, with no game running. Give
 * them situations of your own, or from {@link Situations} and {@link GwasSituations}.
 *
 * <pre>{@code
 * assertLegal(cautious, mover, Gwas.DIRECTION::allows);
 * assertPure(cautious, mover);
 * assertOdds(cautious, mover, Map.of(Optional.of(Direction.DESIRED), "1"));
 * }</pre>
 *
 * <p>{@link Doctrine#given} makes a rule that all of {@link OddsAssertions} take. A failure is an
 * {@link AssertionError}; this class does not need jqwik. Stateless; threads may share it.
 */
public final class DoctrineAssertions {
  private static final int SEEDS = 32;

  private DoctrineAssertions() {}

  /**
   * Asserts that every order that a doctrine can give is legal, however rare, by going down every
   * branch of its rolls.
   *
   * @param legal such as a {@link Decision#allows}
   * @throws OddsLimitException if there are too many branches
   */
  public static <S, O> void assertLegal(
      Doctrine<S, O> doctrine, S situation, BiPredicate<? super S, ? super O> legal) {
    // Legal orders all merge, so they need no equals and may be any number.
    Rule<Optional<O>> illegal =
        dice ->
            Optional.of(doctrine.decide(situation, dice)).filter(o -> !legal.test(situation, o));
    Distribution<Optional<O>> odds = illegal.odds();
    for (Optional<O> order : odds.outcomes()) {
      if (order.isPresent()) {
        throw new AssertionError(
            "The doctrine can give an illegal order."
                + in(situation)
                + "\nexpected: a legal order\nactual:   "
                + order.get()
                + ", with a chance of "
                + Distribution.format(odds.chance(order)));
      }
    }
  }

  /**
   * Asserts that the same dice give the same order, rolls and reasons, whatever was decided before
   * and whether or not anybody listens, and that the situation is left as it was. It tries 32
   * seeds, so it may miss a fault that shows only on rare rolls. Orders need {@code equals}.
   */
  public static <S, O> void assertPure(Doctrine<S, O> doctrine, S situation) {
    String before = String.valueOf(situation);
    String where = in(before);
    List<Explained<O>> first = new ArrayList<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      first.add(doctrine.explain(situation, Dice.seeded(seed)));
      Checks.same(before, String.valueOf(situation), "The doctrine changed its situation.");
    }
    for (int seed = SEEDS - 1; seed >= 0; seed--) {
      String impure = "The doctrine is not pure: seed " + seed;
      Explained<O> again = doctrine.explain(situation, Dice.seeded(seed));
      Checks.same(first.get(seed).result(), again.result(), impure + " gave two orders." + where);
      Checks.same(first.get(seed).why(), again.why(), impure + " gave two explanations." + where);
      Checks.same(
          again.result(),
          doctrine.decide(situation, Dice.seeded(seed)),
          impure + " gave another order when nobody listened." + where);
    }
  }

  /**
   * Asserts that a doctrine gives exactly these orders, with exactly these chances.
   *
   * @see OddsAssertions#assertOdds
   */
  public static <S, O> void assertOdds(
      Doctrine<S, O> doctrine, S situation, Map<? extends O, String> chances) {
    try {
      OddsAssertions.assertOdds(doctrine.given(situation), chances);
    } catch (AssertionError e) {
      throw new AssertionError(e.getMessage() + in(situation), e);
    }
  }

  private static String in(Object situation) {
    return "\nsituation: " + Ascii.truncate(String.valueOf(situation), 2_000, "...");
  }
}
