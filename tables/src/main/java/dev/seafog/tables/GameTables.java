package dev.seafog.tables;

import com.google.common.base.Throwables;
import dev.seafog.core.dice.Notation;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.function.Function;

/**
 * A public record that holds a game's tables. A house rule is a copy with one of them replaced:
 *
 * <pre>{@code
 * SevenSeasTables house = SevenSeasTables.DEFAULTS.with(SevenSeasTables::frogmen, myTable);
 * }</pre>
 *
 * <p>Immutable; threads may share it.
 *
 * @param <R> the record itself
 */
public interface GameTables<R extends Record & GameTables<R>> {
  /** Returns a copy with one table replaced: the one that the accessor returns. */
  default <T> R with(Function<R, Table<T>> accessor, Table<T> table) {
    return replacing(accessor, table);
  }

  /** Returns a copy with one table of several columns replaced. */
  default <T> R with(Function<R, ColumnTable<T>> accessor, ColumnTable<T> table) {
    return replacing(accessor, table);
  }

  /** Returns a copy with one roll's dice replaced: those that the accessor returns. */
  default R with(Function<R, Notation> accessor, Notation dice) {
    return replacing(accessor, dice);
  }

  private R replacing(Function<R, ?> accessor, Object replacement) {
    RecordComponent[] components = getClass().getRecordComponents();
    Object[] values = new Object[components.length];
    try {
      // One table may fill two components, so the accessor is tried on a record of separate copies.
      for (int i = 0; i < values.length; i++) {
        values[i] = copy(components[i].getAccessor().invoke(this));
      }
      Object chosen = accessor.apply(construct(components, values));
      for (int i = 0; i < values.length; i++) {
        if (values[i] == chosen) {
          values[i] = replacement;
          return construct(components, values);
        }
      }
    } catch (InvocationTargetException e) {
      Throwables.throwIfUnchecked(e.getTargetException());
      throw new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(getClass().getName() + " must be public and exported.", e);
    }
    throw new IllegalArgumentException(
        "Name the table by its accessor, as in "
            + (getClass().getSimpleName() + "::" + components[0].getName() + "."));
  }

  private static Object copy(Object value) {
    if (value instanceof ColumnTable<?> columns) {
      return columns.map(result -> result);
    }
    return value instanceof Table<?> table
        ? table.named(table.name())
        : value instanceof Notation dice ? Notation.parse(dice.toString()) : value;
  }

  @SuppressWarnings("unchecked") // R is this record's own class.
  private R construct(RecordComponent[] components, Object[] values)
      throws ReflectiveOperationException {
    Class<?>[] types =
        Arrays.stream(components).map(RecordComponent::getType).toArray(Class[]::new);
    return (R) getClass().getConstructor(types).newInstance(values);
  }
}
