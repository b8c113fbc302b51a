package dev.seafog.tables.testing;

import com.google.common.collect.Lists;
import dev.seafog.core.Require;
import dev.seafog.core.dice.Rule;
import dev.seafog.core.odds.Distribution;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Row;
import dev.seafog.tables.Table;
import dev.seafog.tables.internal.Scale;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * One-line assertions on a {@link Table} or any other {@link Rule}.
 *
 * <pre>{@code
 * assertOdds(weather, Map.of("clear", "1/2", "mist", "2/5", "gale", "10%"));
 * assertChance(salvo, hits -> hits <= 5, "15565/1327104");
 * assertSameOdds(Notation.parse("d20"), Throws.d20FromD10AndD6());
 * assertFits(weather, myOwnWeather::next);
 * }</pre>
 *
 * <p>A chance is written as a fraction, a decimal or a percentage, and is taken exactly. A failure
 * is an {@link AssertionError} that prints expected beside actual, so any test framework will do;
 * this class does not need jqwik. Stateless; threads may share it.
 */
public final class OddsAssertions {
  private static final int SAMPLES = 1_000_000;
  private static final double FALSE_ALARM_RATE = 1e-6;

  private OddsAssertions() {}

  /** Asserts that a rule has exactly these outcomes, with exactly these chances. */
  public static <T> void assertOdds(Rule<T> rule, Map<? extends T, String> chances) {
    Map<T, BigFraction> expected = new LinkedHashMap<>();
    chances.entrySet().stream()
        .sorted(Comparator.comparing(entry -> String.valueOf(entry.getKey())))
        .forEach(entry -> expected.put(entry.getKey(), Chances.read(entry.getValue())));
    BigFraction total = expected.values().stream().reduce(BigFraction.ZERO, BigFraction::add);
    compare(
        total.equals(BigFraction.ONE)
            ? "The odds are not as expected."
            : "The expected chances total " + Distribution.format(total) + ", not 1.",
        expected,
        rule.odds());
  }

  /** Asserts the exact chance that a rule's outcome meets a condition. */
  public static <T> void assertChance(Rule<T> rule, Predicate<? super T> condition, String chance) {
    BigFraction expected = Chances.read(chance);
    BigFraction actual = rule.odds().chanceThat(condition);
    new Comparison("The chance is not as expected.")
        .row(
            "condition met",
            Chances.write(expected),
            Chances.write(actual),
            !expected.equals(actual))
        .check();
  }

  /** Asserts that two rules have the same odds, however each rolls its dice. */
  public static <T> void assertSameOdds(Rule<T> expected, Rule<T> actual) {
    Distribution<T> wanted = expected.odds();
    Distribution<T> found = actual.odds();
    if (!wanted.equals(found)) {
      Map<T, BigFraction> chances = new LinkedHashMap<>();
      wanted.outcomes().forEach(outcome -> chances.put(outcome, wanted.chance(outcome)));
      compare("The two rules have different odds.", chances, found);
    }
  }

  /**
   * Asserts that a rule can give each of these outcomes, such as {@code List.of(Speed.values())}.
   */
  public static <T> void assertReaches(Rule<T> rule, Collection<? extends T> outcomes) {
    Distribution<T> odds = rule.odds();
    Comparison comparison = new Comparison("Some outcomes cannot be reached.");
    for (T outcome : outcomes) {
      BigFraction chance = odds.chance(outcome);
      comparison.row(outcome, "above 0", Chances.write(chance), chance.signum() == 0);
    }
    comparison.check();
  }

  /** Asserts that the die can fall on every row of a table, with no modifier. */
  public static void assertReachesEveryRow(Table<?> table) {
    assertReachesEveryRow(table, 0, 0);
  }

  /**
   * Asserts that some modifier from the lowest to the highest can reach each row of a table. For a
   * {@link ColumnTable}, pass its {@code rows()}.
   */
  public static void assertReachesEveryRow(Table<?> table, int lowest, int highest) {
    Require.range("The lowest modifier", lowest, -1000, 1000);
    Require.range("The highest modifier", highest, lowest, 1000);
    Table.Builder<Row<?>> builder = Table.builder("", table.die().toString());
    table.rows().forEach(row -> builder.row(row.low(), row.high(), row));
    Table<Row<?>> rows = builder.build();
    Set<Row<?>> reached = new HashSet<>();
    for (int modifier = lowest; modifier <= highest; modifier++) {
      reached.addAll(rows.modified(modifier).odds().outcomes());
    }
    String modifiers =
        lowest == 0 && highest == 0
            ? ""
            : String.format(Locale.ROOT, " with modifiers from %+d to %+d", lowest, highest);
    Comparison comparison =
        new Comparison("A " + table.die() + modifiers + " cannot fall on every row.");
    for (Row<?> row : table.rows()) {
      comparison.row(
          row, "reached", reached.contains(row) ? "reached" : "never", !reached.contains(row));
    }
    comparison.check();
  }

  /**
   * Asserts that neither a shift of +1 nor a modifier of +1 ever gives a worse result. For a plain
   * table, pass {@code ColumnTable.of(table)}.
   *
   * @param worstFirst every result, from the worst to the best
   */
  public static <T> void assertNeverWorse(ColumnTable<T> table, List<? extends T> worstFirst) {
    Comparator<T> order =
        Comparator.comparingInt(
            result -> {
              Require.that(worstFirst.contains(result), "Put %s in the order of results.", result);
              return worstFirst.indexOf(result);
            });
    assertNeverWorse(table, order, 1);
  }

  /**
   * As {@link #assertNeverWorse(ColumnTable, List)}, for any order and for tables on which low
   * rolls are good.
   *
   * @param order puts worse results first
   * @param better the modifier that helps: 1 or -1
   */
  public static <T> void assertNeverWorse(
      ColumnTable<T> table, Comparator<? super T> order, int better) {
    Require.that(Math.abs(better) == 1, "The modifier that helps is 1 or -1, not %s.", better);
    Comparison comparison = new Comparison("A better column or modifier gives a worse result.");
    Scale scale = Scale.of(table.headings());
    List<Row<List<T>>> rows = better > 0 ? table.rows().rows() : Lists.reverse(table.rows().rows());
    for (int i = 0; i < rows.size(); i++) {
      Row<List<T>> row = rows.get(i);
      Row<List<T>> next = rows.get(Math.min(i + 1, rows.size() - 1));
      for (int column = 0; column < table.headings().size(); column++) {
        T result = row.result().get(column);
        String from = row.range() + " on " + table.headings().get(column) + ", then ";
        int shifted = scale.shift(column, 1);
        BiConsumer<String, T> step =
            (to, found) -> {
              if (order.compare(found, result) < 0) {
                comparison.row(from + to, result + " or better", found.toString(), true);
              }
            };
        step.accept("on " + table.headings().get(shifted), row.result().get(shifted));
        step.accept(next.range(), next.result().get(column));
      }
    }
    comparison.check();
  }

  /**
   * Asserts that a million samples fit a rule's odds. A true sampler fails at most once in a
   * million runs.
   *
   * @see #assertFits(Rule, Supplier, int, double)
   */
  public static <T> void assertFits(Rule<T> rule, Supplier<? extends T> sampler) {
    assertFits(rule, sampler, SAMPLES, FALSE_ALARM_RATE);
  }

  /**
   * Asserts that a sampler's results fit a rule's odds.
   *
   * <p>The count of each outcome, and of all the outcomes up to each, gets an exact binomial test,
   * and the tests share the false-alarm rate equally. Nothing is approximated, so the rate holds
   * however rare an outcome is. An impossible outcome always fails. Only frequencies are tested,
   * not whether one sample depends on the last.
   *
   * @param samples how many to take; four times as many find a bias half as large
   * @param falseAlarmRate the most that the chance may be of failing a true sampler
   */
  public static <T> void assertFits(
      Rule<T> rule, Supplier<? extends T> sampler, int samples, double falseAlarmRate) {
    Require.range("The number of samples", samples, 1, Integer.MAX_VALUE);
    Require.that(
        falseAlarmRate > 0 && falseAlarmRate < 1,
        "The false-alarm rate must be between 0 and 1, not %s.",
        falseAlarmRate);
    new Fit<>(rule.odds(), samples, falseAlarmRate).check(sampler);
  }

  private static <T> void compare(
      String failure, Map<T, BigFraction> expected, Distribution<T> actual) {
    Set<T> outcomes = new LinkedHashSet<>(actual.outcomes());
    outcomes.addAll(expected.keySet());
    Comparison comparison = new Comparison(failure);
    for (T outcome : outcomes) {
      BigFraction wanted = expected.getOrDefault(outcome, BigFraction.ZERO);
      BigFraction found = actual.chance(outcome);
      comparison.row(outcome, Chances.write(wanted), Chances.write(found), !wanted.equals(found));
    }
    comparison.check();
  }
}
