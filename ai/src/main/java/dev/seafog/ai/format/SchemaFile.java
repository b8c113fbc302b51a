package dev.seafog.ai.format;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.json.JsonMapper;

/** Compares a checked-in {@link Schema} with today's. Stateless. */
public final class SchemaFile {
  private static final String VERSION = "schema-version";
  private static final String RECORD = "Record";

  private SchemaFile() {}

  /**
   * Returns the text to check in: the recorded one, if the migrations turn it into today's exactly.
   *
   * @param recorded the checked-in text; empty if there is none yet
   * @throws IllegalStateException if saves in the recorded schema would not open whole
   */
  public static String update(
      String recorded, Map<String, Object> today, List<Migration> migrations) {
    Map<String, Object> file = new LinkedHashMap<>(Map.of(VERSION, migrations.size() + 1));
    file.putAll(today);
    String text =
        JsonMapper.shared()
                .writerWithDefaultPrettyPrinter()
                .writeValueAsString(file)
                .replace("\r", "")
            + "\n";
    if (recorded.isEmpty()) {
      return text;
    }
    Map<String, Object> old = JsonFile.parse(recorded).keys();
    int version = (Integer) Objects.requireNonNull(old.remove(VERSION));
    if (version > migrations.size() + 1) {
      throw new IllegalStateException(
          "The schema is of version " + version + ", but migrations up to it have been removed.");
    }
    migrations.subList(version - 1, migrations.size()).forEach(m -> m.onSchema().accept(old));
    SetMultimap<String, String> was = flat(old);
    SetMultimap<String, String> is = flat(today);
    List<String> faults = was.equals(is) ? List.of() : faults(was, is);
    if (!faults.isEmpty()) {
      throw new IllegalStateException(
          "Old saves would not open whole:\n  "
              + String.join("\n  ", faults)
              + "\nAdd a line for each to the end of the Migrations. What is both gone and new needs"
              + " one rename, renameValue or move. If you renamed a class that has a type tag, give"
              + " it static final String SAVED_AS = \"old-tag\" instead.");
    }
    return was.equals(is) ? recorded : text;
  }

  private static List<String> faults(
      SetMultimap<String, String> was, SetMultimap<String, String> is) {
    List<String> faults = new ArrayList<>();
    for (String path : was.keySet()) {
      if (isRemade(path, was)) {
        continue;
      }
      if (!is.containsKey(path) && is.containsKey(parent(path))) {
        faults.add("%s is gone: .remove(\"%1$s\")".formatted(path));
      } else if (is.containsKey(path)) {
        was.get(path).stream()
            .filter(kind -> !is.get(path).contains(kind))
            .filter(kind -> !is.get(path).contains(Schema.OPTIONAL + " " + kind))
            .map(
                kind ->
                    "%s can no longer be \"%s\": renameValue or convert it".formatted(path, kind))
            .forEach(faults::add);
      }
    }
    for (String path : is.keySet()) {
      boolean added = !was.containsKey(path) && was.containsKey(parent(path));
      if (added && !isRemade(parent(path), was) && isRequired(path, is)) {
        faults.add("%s is new: .add(\"%1$s\", VALUE)".formatted(path));
      }
    }
    return faults;
  }

  /** Returns whether a migration's own code makes this part, which only a sample save can check. */
  private static boolean isRemade(String path, SetMultimap<String, String> schema) {
    return schema.get(path).contains(Schema.ANY)
        || (!path.isEmpty() && isRemade(parent(path), schema));
  }

  private static boolean isRequired(String path, SetMultimap<String, String> schema) {
    List<String> blank =
        List.of(
            Schema.OPTIONAL, Schema.LIST, Schema.SET, Schema.MAP, Schema.BOOLEAN, Schema.DEFAULTED);
    return path.charAt(parent(path).length()) != ':'
        && schema.get(parent(path)).stream().noneMatch(kind -> kind.matches(".*Map by \\w+ Record"))
        && schema.get(path).stream().noneMatch(kind -> blank.stream().anyMatch(kind::startsWith));
  }

  private static String parent(String path) {
    return path.replaceFirst("(^|[.:])[^.:]*$", "");
  }

  /** Lists what may stand at each path. */
  private static SetMultimap<String, String> flat(Object schema) {
    SetMultimap<String, String> kinds = LinkedHashMultimap.create();
    flatten(schema, "", "", kinds);
    return kinds;
  }

  private static void flatten(
      Object node, String path, String holders, SetMultimap<String, String> kinds) {
    if (node instanceof List<?> list) {
      String holder = holders + list.get(0) + " ";
      if (list.size() == 1) {
        kinds.put(path, holder + RECORD);
      }
      for (Object item : list.subList(1, list.size())) {
        if (list.get(0).equals(Schema.ONE_OF)
            && item instanceof Map<?, ?> record
            && record.get(Shape.TAG) instanceof String tag
            && !Schema.isKind(tag)) {
          kinds.put(path, holder + RECORD);
          flatten(Maps.filterKeys(record, k -> !Shape.TAG.equals(k)), path + ":" + tag, "", kinds);
        } else {
          flatten(item, path, holder, kinds);
        }
      }
    } else if (node instanceof Map<?, ?> record) {
      kinds.put(path, record.containsKey(Schema.ANY) ? Schema.ANY : holders + RECORD);
      record.forEach(
          (key, value) -> flatten(value, (path.isEmpty() ? "" : path + ".") + key, "", kinds));
    } else {
      kinds.put(path, holders + node);
    }
  }
}
