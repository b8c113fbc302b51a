package dev.seafog.ai.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SchemaFileTest {
  static List<Path> schemas() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/schemas"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("schemas")
  @Tag("slow")
  void renamingAnyComponentIsCaughtAndOneMigrationMendsIt(Path file) throws IOException {
    Map<String, Object> today = JsonFile.parse(Files.readString(file)).keys();
    today.remove("schema-version");
    String recorded = SchemaFile.update("", today, List.of());
    Map<String, Map<String, Object>> holders = new LinkedHashMap<>();
    collect(today, "", holders);
    assertThat(holders).hasSizeGreaterThan(10);
    holders.forEach(
        (path, record) -> {
          String key = path.substring(path.lastIndexOf('.') + 1);
          record.put(key + "-x", record.remove(key));
          assertThatThrownBy(() -> SchemaFile.update(recorded, today, List.of()))
              .hasMessageContaining(path + " is gone");
          assertThat(SchemaFile.update(recorded, today, List.of(Migration.move(path, path + "-x"))))
              .isEqualTo(recorded);
          record.put(key, record.remove(key + "-x"));
        });
  }

  /** Finds each key's path, with the record that has it. Two memories may share a path. */
  @SuppressWarnings("unchecked")
  private static void collect(Object node, String path, Map<String, Map<String, Object>> holders) {
    if (node instanceof List<?> items) {
      boolean choice = items.get(0).equals(Schema.ONE_OF);
      for (Object item : items) {
        if (choice && item instanceof Map<?, ?> kind && kind.get("type") instanceof String tag) {
          collect(item, path + ":" + tag, holders);
        } else if (!choice || items.size() == 2) {
          collect(item, path, holders);
        }
      }
    } else if (node instanceof Map<?, ?>) {
      Map<String, Object> record = (Map<String, Object>) node;
      record.forEach(
          (key, value) -> {
            String inner = path.isEmpty() ? key : path + "." + key;
            if (!key.equals("*")
                && !value.equals(Schema.ANY)
                && !inner.matches(".*:[^.]*\\.type")) {
              holders.put(inner, record);
            }
            collect(value, inner, holders);
          });
    }
  }
}
