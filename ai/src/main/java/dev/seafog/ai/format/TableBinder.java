package dev.seafog.ai.format;

import dev.seafog.core.BadInputException;
import dev.seafog.core.internal.Require;
import dev.seafog.core.internal.Words;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Table;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Binds tables: as rows in a save, and as a player's text in a scenario. */
final class TableBinder {
  private record Saved(String name, String die, List<String> headings, List<SavedRow> rows) {}

  private record SavedRow(int low, int high, Object result) {}

  private TableBinder() {}

  static Table<Object> table(JsonNode node, Type resultType, Binder binder) {
    if (node.isString()) {
      ColumnTable<String> read = read(node.asString(), binder);
      Require.that(
          read.headings().size() == 1,
          "This table needs one column of results, not %s.",
          Words.and(read.headings()));
      return read.column(1).map(cell -> cell(cell, resultType, binder));
    }
    return rows(binder.bind(node, Saved.class), result -> binder.value(result, resultType));
  }

  static ColumnTable<Object> columns(JsonNode node, Type resultType, Binder binder) {
    if (node.isString()) {
      ColumnTable<String> read = read(node.asString(), binder);
      return ColumnTable.of(
          read.headings(),
          read.rows().map(row -> row.stream().map(c -> cell(c, resultType, binder)).toList()));
    }
    Saved saved = binder.bind(node, Saved.class);
    return ColumnTable.of(saved.headings(), rows(saved, result -> binder.list(result, resultType)));
  }

  private static ColumnTable<String> read(String unusedText, Binder unusedBinder) {
    throw new BadInputException("Tables cannot be given as text yet.");
  }

  private static Object cell(String text, Type type, Binder binder) {
    return binder.value(JsonNodeFactory.instance.stringNode(text), type);
  }

  private static <T> Table<T> rows(Saved saved, Function<JsonNode, T> result) {
    Table.Builder<T> table = Table.builder(saved.name(), saved.die());
    saved
        .rows()
        .forEach(row -> table.row(row.low(), row.high(), result.apply((JsonNode) row.result())));
    return table.build();
  }
}
