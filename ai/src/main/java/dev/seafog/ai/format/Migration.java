package dev.seafog.ai.format;

import static dev.seafog.core.Immutables.last;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * One change to the trees of old saves, at a path. Immutable.
 *
 * @param onSave makes the change to a save; the supplier gives its scenario, once that is read
 * @param onSchema makes the same change to a {@link Schema}
 */
public record Migration(BiConsumer<Object, Supplier<Object>> onSave, Consumer<Object> onSchema) {
  private static Migration onBoth(Consumer<Object> change) {
    return new Migration((tree, scenario) -> change.accept(tree), change);
  }

  /** Moves a value to another path, making any records on the way to it. */
  public static Migration move(String from, String to) {
    List<String> source = steps(from);
    List<String> target = steps(to);
    int shared = 0;
    while (shared + 1 < Math.min(source.size(), target.size())
        && source.get(shared).equals(target.get(shared))) {
      shared++;
    }
    List<String> common = source.subList(0, shared);
    List<String> oldWay = source.subList(shared, source.size() - 1);
    List<String> newWay = target.subList(shared, target.size() - 1);
    return onBoth(
        tree -> {
          for (Map<String, Object> parent : records(tree, common, false)) {
            for (Map<String, Object> holder : records(parent, oldWay, false)) {
              // An empty or false value is not in the save, but the records round it must be.
              Object value = holder.remove(last(source));
              if (value == null && from.matches("memories\\.[^.]*")) {
                continue; // This side's doctrine has no such memory.
              }
              for (Map<String, Object> home : records(parent, newWay, true)) {
                if (value != null && home.put(last(target), copy(value)) != null) {
                  throw new IllegalStateException("Moving " + from + " overwrites " + to + ".");
                }
              }
            }
          }
        });
  }

  /** Gives a value to a key that has none. */
  public static Migration add(String path, Object value) {
    return new Migration(
        (tree, scenario) -> at(tree, path, (record, key) -> record.putIfAbsent(key, copy(value))),
        schema -> at(schema, path, (record, key) -> record.put(key, Schema.ANY)));
  }

  /** Removes a key or, if the path ends in a tag, the records of that type. */
  public static Migration remove(String path) {
    return onBoth(
        tree ->
            at(
                tree,
                path,
                (record, step) -> {
                  String[] keyAndTag = step.split(":", 2);
                  if (keyAndTag.length == 1 || dropTagged(record.get(keyAndTag[0]), keyAndTag[1])) {
                    record.remove(keyAndTag[0]);
                  }
                }));
  }

  private static boolean dropTagged(@Nullable Object node, String tag) {
    if (node instanceof List<?> items) {
      items.removeIf(item -> dropTagged(item, tag));
    }
    return node instanceof Map<?, ?> record && tag.equals(record.get(Shape.TAG));
  }

  /** Replaces one name by another, alone or in a list. */
  public static Migration renameValue(String path, String old, String name) {
    return onBoth(tree -> replace(tree, path, value -> renamed(value, old, name)));
  }

  private static Object renamed(Object value, String old, String name) {
    if (value instanceof List<?> items) {
      return new ArrayList<>(Lists.transform(items, i -> i == null ? i : renamed(i, old, name)));
    }
    return value.equals(old) ? name : value;
  }

  /** Replaces a value by one that is worked out from it. */
  public static Migration convert(String path, UnaryOperator<Object> change) {
    return new Migration(
        (tree, scenario) -> replace(tree, path, change.andThen(Migration::copy)),
        schema -> replace(schema, path, old -> Schema.ANY));
  }

  /** Changes whole records, in any way. */
  public static Migration edit(
      String path, BiConsumer<Map<String, Object>, Supplier<Object>> edit) {
    List<String> steps = steps(path);
    return new Migration(
        (tree, scenario) -> {
          List<Map<String, Object>> found = records(tree, steps, false);
          found.forEach(record -> edit.accept(record, scenario));
          // Only now, since one record may be inside another.
          for (Map<String, Object> record : found) {
            record.replaceAll((key, value) -> value == null ? value : copy(value));
          }
        },
        schema -> records(schema, steps, false).forEach(record -> record.put(Schema.ANY, "")));
  }

  private static void replace(Object tree, String path, Function<Object, Object> change) {
    at(
        tree,
        path,
        (record, step) ->
            record.replaceAll(
                (key, value) -> value != null && matches(step, key) ? change.apply(value) : value));
  }

  /** Hands over each record that a path's last step is a key of, with that step. */
  private static void at(Object tree, String path, BiConsumer<Map<String, Object>, String> action) {
    List<String> steps = steps(path);
    records(tree, steps.subList(0, steps.size() - 1), false)
        .forEach(record -> action.accept(record, last(steps)));
  }

  private static List<String> steps(String path) {
    return Splitter.on('.').splitToList(path);
  }

  private static boolean matches(String step, String key) {
    return step.equals("*") || step.equals(key);
  }

  /** Finds the records at the end of some steps. A list stands for each of its items. */
  @SuppressWarnings("unchecked") // Every map in a tree has strings for keys.
  private static List<Map<String, Object>> records(
      @Nullable Object node, List<String> steps, boolean making) {
    List<Map<String, Object>> found = new ArrayList<>();
    if (node instanceof List<?> items) {
      items.forEach(item -> found.addAll(records(item, steps, making)));
    } else if (node instanceof Map<?, ?>) {
      Map<String, Object> record = (Map<String, Object>) node;
      if (steps.isEmpty()) {
        return List.of(record);
      }
      List<String> rest = steps.subList(1, steps.size());
      if (steps.get(0).equals("**")) {
        found.addAll(records(record, rest, making));
        record.values().forEach(value -> found.addAll(records(value, steps, making)));
        return found;
      }
      String[] keyAndTag = steps.get(0).split(":", 2);
      if (making && !keyAndTag[0].equals("*")) {
        record.putIfAbsent(keyAndTag[0], new LinkedHashMap<>());
      }
      for (Object value : Maps.filterKeys(record, key -> matches(keyAndTag[0], key)).values()) {
        for (Map<String, Object> inner : records(value, List.of(), false)) {
          if (keyAndTag.length == 1 || keyAndTag[1].equals(inner.get(Shape.TAG))) {
            found.addAll(records(inner, rest, making));
          }
        }
      }
    }
    return found;
  }

  /** Returns a tree that later migrations may change, with enums and hexes as their names. */
  private static Object copy(Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<Object, Object> copy = new LinkedHashMap<>();
      map.forEach((key, held) -> copy.put(copy(key).toString(), held == null ? held : copy(held)));
      return copy;
    } else if (value instanceof Collection<?> items) {
      return items.stream()
          .map(item -> item == null ? item : copy(item))
          .collect(Collectors.toCollection(ArrayList::new));
    } else if (value instanceof Number || value instanceof Boolean || value instanceof String) {
      return value;
    }
    return JsonMapper.shared().readValue(Json.MAPPER.writeValueAsString(value), Object.class);
  }
}
