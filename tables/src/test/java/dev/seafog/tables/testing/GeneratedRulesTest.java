package dev.seafog.tables.testing;

import static dev.seafog.tables.testing.OddsAssertions.assertFits;
import static dev.seafog.tables.testing.OddsAssertions.assertReachesEveryRow;
import static dev.seafog.tables.testing.OddsAssertions.assertSameOdds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Notation;
import dev.seafog.core.dice.Rule;
import dev.seafog.core.dice.Throws;
import dev.seafog.core.odds.Distribution;
import dev.seafog.tables.Table;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.fraction.BigFraction;

/** What must hold of every table, and of every rule that is put together from tables. */
class GeneratedRulesTest {
  /** A rule, with its odds found from the tables' rows rather than by running it. */
  record Sample(String text, Rule<Integer> rule, Distribution<Integer> odds) {
    static Sample of(Table<Integer> table) {
      return new Sample(table.toString(), table, table.die().odds().map(n -> lookUp(table, n)));
    }

    Sample plus(Sample other) {
      return new Sample(
          "(" + text + ") plus (" + other.text + ")",
          dice -> rule.roll(dice) + other.rule.roll(dice),
          odds.combine(other.odds, Integer::sum));
    }

    Sample ifOdd(Sample other) {
      return new Sample(
          "(" + text + ") if odd (" + other.text + ")",
          rule.then(n -> n % 2 == 0 ? dice -> n : other.rule),
          odds.then(n -> n % 2 == 0 ? Distribution.certain(n) : other.odds));
    }

    Sample untilEven() {
      Predicate<Integer> even = n -> n % 2 == 0;
      return new Sample(
          "(" + text + ") until even",
          dice -> dice.rollUntil(rule, even).orElse(-1),
          odds.outcomes().stream().anyMatch(even) ? odds.given(even) : Distribution.certain(-1));
    }

    Sample bestOfTwo() {
      return new Sample(
          "best of two (" + text + ")",
          dice -> dice.repeat(2, -9, (best, d) -> Math.max(best, rule.roll(d))),
          odds.combine(odds, Math::max));
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private static int lookUp(Table<Integer> table, int total) {
    return table.rows().stream()
        .filter(row -> total <= row.high())
        .findFirst()
        .orElseThrow()
        .result();
  }

  @Provide
  Arbitrary<Table<Integer>> tables() {
    return DiceArbitraries.tables(Arbitraries.integers().between(0, 5));
  }

  @Provide
  Arbitrary<Table<Integer>> d20Tables() {
    return DiceArbitraries.tables("d20", Arbitraries.integers().between(0, 5));
  }

  @Provide
  Arbitrary<Sample> rules() {
    Arbitrary<Sample> leaf = tables().map(Sample::of);
    return Arbitraries.recursive(
        () -> leaf,
        inner ->
            Combinators.combine(inner, leaf, Arbitraries.integers().between(0, 3))
                .as(
                    (a, b, form) ->
                        List.of(a.plus(b), a.ifOdd(b), a.untilEven(), a.bestOfTwo()).get(form)),
        0,
        3);
  }

  @Property(seed = "1", tries = 100)
  void oddsTotalOneAndAreThoseOfTheRows(@ForAll("rules") Sample sample) {
    Distribution<Integer> odds = sample.rule.odds();
    assertThat(odds.outcomes().stream().map(odds::chance).reduce(BigFraction::add))
        .contains(BigFraction.ONE);
    assertThat(odds).isEqualTo(sample.odds);
  }

  @Property(seed = "2", tries = 60)
  void seededSamplesFitTheOdds(@ForAll("rules") Sample sample, @ForAll long seed) {
    // A hopeless reroll is searched on every call, and its one outcome needs few samples.
    int samples = sample.odds.outcomes().contains(-1) ? 20 : 2_000;
    Dice dice = Dice.seeded(seed);
    assertFits(sample.rule, () -> sample.rule.roll(dice), samples, 1e-6);
  }

  @Property(seed = "3", tries = 100)
  void bulkRollsAndACallersGeneratorFitToo(
      @ForAll("tables") Table<Integer> table, @ForAll long seed) {
    assertFits(table, table.rollMany(Dice.seeded(seed), 20_000).iterator()::next, 20_000, 1e-6);
    Dice dice = Dice.from(new SplittableRandom(seed));
    assertFits(table, () -> table.roll(dice), 5_000, 1e-6);
  }

  @Property(seed = "4")
  void everyRowOfAGeneratedTableCanBeReached(@ForAll("tables") Table<Integer> table) {
    assertReachesEveryRow(table);
  }

  @Property(seed = "5")
  void g1AnyTableIsTheSameOnAD10WithAD6(@ForAll("d20Tables") Table<Integer> table) {
    assertSameOdds(table, dice -> table.lookUp(Throws.d20FromD10AndD6().roll(dice)));
  }

  @Property(seed = "6", tries = 50)
  void anyTableOffByOneFaceIsCaught(
      @ForAll("d20Tables") Table<Integer> table, @ForAll @IntRange(min = 1, max = 20) int face) {
    Rule<Integer> misprinted =
        Notation.parse("d20").then(n -> dice -> (table.lookUp(n) + (n == face ? 1 : 0)) % 6);
    Dice dice = Dice.seeded(face);
    assertThatThrownBy(() -> assertSameOdds(table, misprinted)).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> assertFits(table, () -> misprinted.roll(dice), 20_000, 1e-6))
        .isInstanceOf(AssertionError.class);
  }
}
