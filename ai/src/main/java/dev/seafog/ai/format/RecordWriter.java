package dev.seafog.ai.format;

import dev.seafog.ai.play.Scenario;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.ColumnTable;
import dev.seafog.tables.Row;
import dev.seafog.tables.Table;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/** Writes the types that a {@link Scenario} may hold as JSON. */
final class RecordWriter {
  private final JsonGenerator out;

  RecordWriter(JsonGenerator out) {
    this.out = out;
  }

  void write(Object value, Type declared) {
    if (value instanceof Integer || value instanceof Long) {
      out.writeNumber(((Number) value).longValue());
    } else if (value instanceof Double number) {
      out.writeNumber(number.doubleValue());
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (isText(value)) {
      out.writeString(text(value));
    } else if (value instanceof Record record) {
      writeRecord(record, declared instanceof Class<?> type && type.isInterface());
    } else if (value instanceof Optional<?> optional) {
      optional.ifPresentOrElse(v -> write(v, Shape.argument(declared, 0)), out::writeNull);
    } else if (value instanceof Collection<?> items) {
      Type itemType = Shape.argument(declared, 0);
      out.writeStartArray();
      items.forEach(item -> write(item, itemType));
      out.writeEndArray();
    } else if (value instanceof Map<?, ?> map) {
      writeMap(map, Shape.argument(declared, 1));
    } else if (value instanceof int[] numbers) {
      out.writeArray(numbers, 0, numbers.length);
    } else if (value instanceof double[] numbers) {
      out.writeArray(numbers, 0, numbers.length);
    } else if (value instanceof Chart chart) {
      write(ChartFiles.describe(chart), Object.class);
    } else if (value instanceof Table<?> table) {
      writeTable(table, Shape.argument(declared, 0), List.of());
    } else if (value instanceof ColumnTable<?> table) {
      writeTable(table.rows(), declared, table.headings());
    } else {
      throw new IllegalStateException(
          value.getClass().getName() + " cannot be saved: make it a record.");
    }
  }

  private static boolean isText(Object value) {
    return value instanceof String
        || value instanceof Enum<?>
        || value instanceof Hex
        || value instanceof Boundary
        || value instanceof Notation;
  }

  private static String text(Object value) {
    return value instanceof Enum<?> constant ? Words.of(constant) : value.toString();
  }

  private void writeRecord(Record record, boolean tagged) {
    Shape shape = Shape.of(record.getClass());
    out.writeStartObject();
    if (tagged) {
      out.writeStringProperty(Shape.TAG, shape.kind());
    }
    for (Shape.Part part : shape.parts()) {
      Object value = part.of(record);
      if (shape.defaults().isPresent() || !isBlank(value)) {
        out.writeName(part.key());
        write(value, part.type());
      }
    }
    out.writeEndObject();
  }

  /** Returns whether a value is what a missing key is read as. */
  private static boolean isBlank(Object value) {
    return value instanceof Collection<?> items
        ? items.isEmpty()
        : value instanceof Map<?, ?> map
            ? map.isEmpty()
            : value instanceof Optional<?> optional
                ? optional.isEmpty()
                : value instanceof Boolean flag && !flag;
  }

  private void writeMap(Map<?, ?> map, Type valueType) {
    out.writeStartObject();
    map.forEach(
        (key, value) -> {
          if (!isText(key) && !(key instanceof Integer)) {
            throw new IllegalStateException(
                key.getClass().getName() + " cannot be a saved map's key.");
          }
          out.writeName(text(key));
          write(value, valueType);
        });
    out.writeEndObject();
  }

  private void writeTable(Table<?> table, Type resultType, List<String> headings) {
    out.writeStartObject();
    out.writeStringProperty("name", table.name());
    out.writeStringProperty("die", table.die().toString());
    if (!headings.isEmpty()) {
      out.writeName("headings");
      write(headings, Object.class);
    }
    out.writeArrayPropertyStart("rows");
    for (Row<?> row : table.rows()) {
      out.writeStartObject();
      out.writeNumberProperty("low", row.low());
      out.writeNumberProperty("high", row.high());
      out.writeName("result");
      write(row.result(), resultType);
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeEndObject();
  }
}
