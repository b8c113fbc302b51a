package dev.seafog.tables.testing;

import dev.seafog.core.Require;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Notation;
import dev.seafog.core.dice.Rule;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Row;
import dev.seafog.tables.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/**
 * jqwik arbitraries for dice, rolls and tables. Add jqwik to your tests to use them.
 *
 * <pre>{@code
 * @Provide
 * Arbitrary<Table<Speed>> houseRules() {
 *   return DiceArbitraries.tables("d20", Arbitraries.of(Speed.class));
 * }
 * }</pre>
 *
 * <p>Stateless; threads may share it.
 */
@SuppressWarnings("exports") // jqwik is optional: whoever calls these requires it themselves.
public final class DiceArbitraries {
  private static final int SHRINKING_ROLLS = 32;
  private static final int MOST_ROWS = 12;
  private static final int PLACES = 100_000;
  private static final List<String> ODDS =
      List.of("1:4", "1:3", "1:2", "1:1", "3:2", "2:1", "3:1", "4:1", "5:1", "6:1");

  private DiceArbitraries() {}

  /**
   * Returns fresh dice for any rule. Each of their first 32 rolls shrinks by itself toward a face
   * of 1, so a failure comes back with the lowest rolls that cause it. Later rolls follow a seed.
   */
  public static Arbitrary<Dice> dice() {
    return Combinators.combine(
            evenlyBelow(Luck.HEIGHTS).list().ofSize(SHRINKING_ROLLS), Arbitraries.longs())
        .as((heights, seed) -> Dice.typed(new Luck(heights, seed)));
  }

  /**
   * Returns faces for {@link Dice#scripted} that carry a rule exactly to its end, rerolls included.
   * They shrink as {@link #dice} do.
   */
  public static Arbitrary<int[]> scripts(Rule<?> rule) {
    return dice()
        .map(
            dice ->
                dice.explain(rule).rolls().stream()
                    .flatMap(roll -> roll.faces().stream())
                    .mapToInt(face -> face)
                    .toArray());
  }

  /**
   * Returns notation of every kind, with up to four dice of up to 20 sides, or a d100 or d66. It
   * shrinks toward {@code d2}.
   */
  public static Arbitrary<Notation> notations() {
    Arbitrary<String> form =
        Arbitraries.frequency(
            Tuple.of(5, "dS"),
            Tuple.of(3, "NdS"),
            Tuple.of(2, "NdS+C"),
            Tuple.of(1, "NdS-C"),
            Tuple.of(1, "NdSkh1"),
            Tuple.of(1, "NdSkl2"),
            Tuple.of(1, "dS-dS"),
            Tuple.of(1, "zS"),
            Tuple.of(1, "d100"),
            Tuple.of(1, "d66"));
    return Combinators.combine(form, between(2, 4), between(2, 20), between(1, 5))
        .as(
            (text, count, sides, constant) ->
                Notation.parse(
                    text.replace("N", count.toString())
                        .replace("S", sides.toString())
                        .replace("C", constant.toString())));
  }

  /**
   * Returns valid tables of up to 12 rows on any of the {@link #notations}. Every row can be
   * reached, and results may repeat. They shrink toward fewer rows on a smaller die.
   */
  public static <T> Arbitrary<Table<T>> tables(Arbitrary<T> results) {
    return tablesOn(notations(), results);
  }

  /** As {@link #tables(Arbitrary)}, all on one die, such as {@code d20} or {@code 2d6}. */
  public static <T> Arbitrary<Table<T>> tables(String die, Arbitrary<T> results) {
    return tablesOn(Arbitraries.just(Notation.parse(die)), results);
  }

  /**
   * Returns combat tables on any of the {@link #notations}, with a run of columns from 1:4 to 6:1.
   * They shrink as {@link #tables} do, and toward one column at 1:4.
   */
  public static <T> Arbitrary<ColumnTable<T>> combatTables(Arbitrary<T> results) {
    return Combinators.combine(
            tables(results.list().ofSize(ODDS.size())),
            between(0, ODDS.size() - 1),
            between(1, ODDS.size()))
        .as(
            (rows, first, count) -> {
              int end = Math.min(first + count, ODDS.size());
              return ColumnTable.of(
                  ODDS.subList(first, end), rows.map(row -> row.subList(first, end)));
            });
  }

  /**
   * As {@link #combatTables(Arbitrary)}, but a better column or a higher roll is never worse.
   *
   * @param worstFirst the results, from the worst to the best
   */
  public static <T> Arbitrary<ColumnTable<T>> combatTables(List<T> worstFirst) {
    Require.that(!worstFirst.isEmpty(), "Give at least one result.");
    return combatTables(evenlyBelow(worstFirst.size()))
        .map(table -> sorted(table).map(worstFirst::get));
  }

  /** Sorts each row and then each column, which leaves the rows sorted. */
  private static ColumnTable<Integer> sorted(ColumnTable<Integer> table) {
    ColumnTable<Integer> rising =
        ColumnTable.of(table.headings(), table.rows().map(row -> row.stream().sorted().toList()));
    List<List<Integer>> columns =
        IntStream.rangeClosed(1, table.headings().size())
            .mapToObj(i -> rising.column(i).rows().stream().map(Row::result).sorted().toList())
            .toList();
    Table.Builder<List<Integer>> rows = Table.builder("table", table.rows().die().toString());
    for (int i = 0; i < table.rows().rows().size(); i++) {
      int index = i;
      Row<?> row = table.rows().rows().get(i);
      rows.row(row.low(), row.high(), columns.stream().map(column -> column.get(index)).toList());
    }
    return ColumnTable.of(table.headings(), rows.build());
  }

  /** A row that starts some way along the totals, so that it suits any die as that shrinks. */
  private record Start<T>(int place, T result) {}

  private static <T> Arbitrary<Table<T>> tablesOn(Arbitrary<Notation> dice, Arbitrary<T> results) {
    Arbitrary<Start<T>> start = Combinators.combine(evenlyBelow(PLACES), results).as(Start::new);
    return Combinators.combine(dice, results, start.list().ofMaxSize(MOST_ROWS - 1))
        .as(DiceArbitraries::table);
  }

  private static <T> Table<T> table(Notation die, T first, List<Start<T>> others) {
    List<Integer> totals = die.odds().outcomes();
    TreeMap<Integer, T> rows = new TreeMap<>(Map.of(0, first));
    for (Start<T> start : others) {
      int place = 1 + (int) ((long) start.place * (totals.size() - 1) / PLACES);
      rows.putIfAbsent(Math.min(place, totals.size() - 1), start.result);
    }
    Table.Builder<T> table = Table.builder("table", die.toString());
    rows.forEach(
        (place, result) -> {
          int next = Objects.requireNonNullElse(rows.higherKey(place), totals.size());
          table.row(totals.get(place), totals.get(next - 1), result);
        });
    return table.build();
  }

  private static Arbitrary<Integer> evenlyBelow(int bound) {
    return between(0, bound - 1);
  }

  private static Arbitrary<Integer> between(int low, int high) {
    return Arbitraries.integers().between(low, high).withDistribution(RandomDistribution.uniform());
  }
}
