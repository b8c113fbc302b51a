package dev.seafog.tables;

import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Notation;
import dev.seafog.core.dice.Rule;
import dev.seafog.core.internal.DiceAccess;
import dev.seafog.core.internal.TableDice;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A dice table: every total of its die gives exactly one result.
 *
 * <pre>{@code
 * Table<String> weather = Table.<String>builder("weather", "d20")
 *     .row(1, 10, "clear")
 *     .row(11, 18, "mist")
 *     .row(19, 20, "gale")
 *     .build();
 * weather.roll(dice);
 * weather.modified(2).odds().chance("gale");   // 1/5
 * weather.rollUntil(dice, w -> !w.equals("gale"));
 * }</pre>
 *
 * <p>A modified total past either end takes the end row. One table leads to another through {@link
 * #then}, and {@link ColumnTable} has several results in a row.
 *
 * <p>Immutable if its results are; threads may then share it.
 *
 * @param <T> the result
 */
public final class Table<T> implements Rule<T> {
  /** The most rows that a table may have. */
  public static final int MAX_ROWS = 100_000;

  private final String name;
  private final Notation die;
  private final List<Row<T>> rows;
  private final TableDice bands;
  private final Object[] results;

  /** The result of each face from 0, if the roll is one small plain die: one look-up, not two. */
  private final Object[] resultByFace;

  /** Each result as a reroll returns it, made once so that rolling need not allocate it. */
  private final List<Optional<T>> found;

  private Table(String name, Notation die, List<Row<T>> rows) {
    this.name = name;
    this.die = die;
    this.rows = rows;
    this.results = rows.stream().map(Row::result).toArray();
    this.found = rows.stream().map(row -> Optional.of(row.result())).toList();
    this.bands =
        DiceAccess.get()
            .tableDice(
                name,
                die,
                rows.stream().mapToInt(Row::high).toArray(),
                Arrays.stream(results).map(String::valueOf).toList());
    this.resultByFace = new Object[bands.smallDie()];
    Arrays.setAll(resultByFace, face -> lookUp(face + 1));
  }

  /**
   * Starts a table.
   *
   * @param name labels the table's rolls, as in "speed 14"
   * @param die its {@link Notation}
   */
  public static <T> Builder<T> builder(String name, String die) {
    return new Builder<>(name, Notation.parse(die));
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the die. */
  public Notation die() {
    return die;
  }

  /** Returns the rows, from the lowest total up. */
  public List<Row<T>> rows() {
    return rows;
  }

  /** Returns the result for a total; past either end, that of the end row. */
  public T lookUp(int total) {
    return result(bands.bandOf(total));
  }

  @Override
  @SuppressWarnings("unchecked") // The array holds the rows' results.
  public T roll(Dice dice) {
    int face = bands.quickFace(dice, resultByFace.length);
    return face >= 0 ? (T) resultByFace[face] : roll(dice, 0);
  }

  /** Rolls and adds a modifier to the total. */
  public T roll(Dice dice, int modifier) {
    return result(bands.roll(dice, modifier));
  }

  /** Returns the rule that rolls on this table with a modifier. */
  public Rule<T> modified(int modifier) {
    return dice -> roll(dice, modifier);
  }

  /** Rolls until the result is legal. Comes back empty, with no roll made, if none can be. */
  public Optional<T> rollUntil(Dice dice, Predicate<? super T> legal) {
    return rollUntil(dice, 0, legal);
  }

  /** As {@link #rollUntil(Dice, Predicate)}, with a modifier on every roll. */
  public Optional<T> rollUntil(Dice dice, int modifier, Predicate<? super T> legal) {
    int row = bands.rollUntil(dice, modifier, band -> legal.test(result(band)));
    return row < 0 ? Optional.empty() : found.get(row);
  }

  /** Rolls many times: quicker than one at a time, and from a seed not the same rolls. */
  public List<T> rollMany(Dice dice, int count) {
    return new Rolled(bands.rollMany(dice, count));
  }

  private final class Rolled extends AbstractList<T> implements RandomAccess {
    private final int[] rolled;

    Rolled(int[] rolled) {
      this.rolled = rolled;
    }

    @Override
    public T get(int index) {
      return result(rolled[index]);
    }

    @Override
    public int size() {
      return rolled.length;
    }
  }

  /** Returns the same table with each result replaced. */
  public <U> Table<U> map(Function<? super T, ? extends U> function) {
    return new Table<>(
        name,
        die,
        rows.stream().map(r -> new Row<U>(r.low(), r.high(), function.apply(r.result()))).toList());
  }

  /** Returns the same table under another name. */
  public Table<T> named(String name) {
    return new Table<>(name, die, rows);
  }

  @SuppressWarnings("unchecked") // The array holds the rows' results.
  private T result(int row) {
    return (T) results[row];
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Table<?> other
        && name.equals(other.name)
        && die.equals(other.die)
        && rows.equals(other.rows);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, die, rows);
  }

  /** Returns, for example, {@code weather (d6): 1-4 clear, 5-6 mist}. */
  @Override
  public String toString() {
    return rows.stream()
        .map(Row::toString)
        .collect(Collectors.joining(", ", name + " (" + die + "): ", ""));
  }

  /**
   * Gathers rows, in any order. For one thread.
   *
   * @param <T> the result
   */
  public static final class Builder<T> {
    private final String name;
    private final Notation die;
    private final List<Row<T>> rows = new ArrayList<>();

    private Builder(String name, Notation die) {
      this.name = name;
      this.die = die;
    }

    /** Adds a row for one total. */
    public Builder<T> row(int total, T result) {
      return row(total, total, result);
    }

    /** Adds a row for the totals from {@code low} to {@code high}, both included. */
    public Builder<T> row(int low, int high, T result) {
      Require.that(rows.size() < MAX_ROWS, "A table may have at most 100,000 rows.");
      rows.add(new Row<>(low, high, result));
      return this;
    }

    /** Adds a row for this total or less. */
    public Builder<T> atMost(int total, T result) {
      return row(Integer.MIN_VALUE, total, result);
    }

    /** Adds a row for this total or more. */
    public Builder<T> atLeast(int total, T result) {
      return row(total, Integer.MAX_VALUE, result);
    }

    /**
     * Returns the table.
     *
     * @throws BadInputException naming every gap, and every overlap with both its rows
     */
    public Table<T> build() {
      String title =
          (name.isEmpty() ? "The table" : "Table " + Words.quote(name)) + " (" + die + ")";
      Require.that(!rows.isEmpty(), "%s has no rows.", title);
      List<Row<T>> sorted = rows.stream().sorted(Comparator.comparingInt(Row::low)).toList();
      List<String> faults = Coverage.faults(die, sorted);
      Require.that(faults.isEmpty(), "%s is faulty. %s", title, String.join(" ", faults));
      return new Table<>(name, die, sorted);
    }
  }
}
