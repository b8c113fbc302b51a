package dev.seafog.ai.format;

import com.google.common.collect.Maps;
import dev.seafog.core.Require;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Hands out the parts of a save as trees, migrated to today's versions. For one thread. */
public final class MigratedSave {
  private static final Set<String> GAME_KEYS =
      Set.of("scenario", "doctrines", "state", "memories", "answers", "payload");

  private final JsonFile file;
  private final List<Migration> engine;
  private final List<Migration> game;

  /** Takes all the migrations that there are, and refuses a save that has had more. */
  public MigratedSave(JsonFile file, List<Migration> engine, List<Migration> game) {
    this.file = file;
    if (Objects.equals(file.keys().get("format"), 1)) {
      file.keys().putAll(Map.of("engine", 1, "version", 1));
    }
    this.engine = due("engine", engine, "Seafog");
    this.game = due("version", game, "release of its game");
  }

  private List<Migration> due(String key, List<Migration> known, String writer) {
    int version = file.keys().get(key) instanceof Integer number ? number : 0;
    Require.that(version >= 1, "This save is damaged. It has no number for \"%s\".", key);
    Require.that(
        version <= known.size() + 1,
        "This save is from a newer %s: its \"%s\" is %s, and this one reads up to %s.",
        writer,
        key,
        version,
        known.size() + 1);
    return known.subList(version - 1, known.size());
  }

  /** Returns all but the frames, the log and the replay. */
  public Map<String, Object> heading() {
    Supplier<Object> unread =
        () -> {
          throw new IllegalStateException("An edit of the scenario cannot be given the scenario.");
        };
    apply(engine, file.keys(), unread);
    migrate(file.keys(), "doctrines", (side, doctrine) -> isOwn(doctrine), unread);
    return file.keys();
  }

  private static void apply(List<Migration> migrations, Object tree, Supplier<Object> scenario) {
    migrations.forEach(next -> next.onSave().accept(tree, scenario));
  }

  private static boolean isOwn(Object doctrine) {
    return doctrine instanceof Map<?, ?> seat && Objects.equals(seat.get("own"), true);
  }

  /**
   * Hands over each of the frames, or each item of the log or the replay.
   *
   * @param own the memories that the game's migrations must leave alone
   */
  @SuppressWarnings("unchecked") // Every map in a tree has strings for keys.
  public void forEach(String list, Object scenario, Set<String> own, Consumer<Object> action) {
    file.forEach(
        list,
        item -> {
          Require.that(item instanceof Map, "This should be an object.");
          apply(engine, new HashMap<>(Map.of(list, item)), () -> scenario);
          migrate(
              (Map<String, Object>) item,
              "memories",
              (name, memory) -> own.contains(name),
              () -> scenario);
          action.accept(item);
        });
  }

  /** Runs the game's migrations on its own keys, but not on the caller's entries under one. */
  @SuppressWarnings("unchecked")
  private void migrate(
      Map<String, Object> record,
      String key,
      BiPredicate<String, Object> isCallers,
      Supplier<Object> scenario) {
    Map<String, Object> entries =
        record.get(key) instanceof Map<?, ?> map ? (Map<String, Object>) map : new HashMap<>();
    Map<String, Object> callers =
        new LinkedHashMap<>(
            Maps.filterEntries(entries, e -> isCallers.test(e.getKey(), e.getValue())));
    entries.keySet().removeAll(callers.keySet());
    apply(game, Maps.filterKeys(record, GAME_KEYS::contains), scenario);
    entries.putAll(callers);
  }
}
