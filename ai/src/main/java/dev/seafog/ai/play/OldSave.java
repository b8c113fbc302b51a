package dev.seafog.ai.play;

import com.google.common.collect.Maps;
import dev.seafog.ai.format.JsonFile;
import dev.seafog.core.Require;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Hands out the parts of a save as trees, migrated to today's versions. For one thread. */
final class OldSave {
  private static final Set<String> GAME_KEYS =
      Set.of("scenario", "doctrines", "state", "memories", "answers", "payload");

  private final JsonFile file;
  private final Migrations game;
  private final int engineVersion;
  private final int gameVersion;

  OldSave(JsonFile file, Migrations game) {
    this.file = file;
    this.game = game;
    if (Objects.equals(file.keys().get("format"), 1)) {
      file.keys().putAll(Map.of("engine", 1, "version", 1));
    }
    engineVersion = version("engine", SaveFile.ENGINE, "Seafog");
    gameVersion = version("version", game, "release of its game");
  }

  private int version(String key, Migrations known, String writer) {
    int version = file.keys().get(key) instanceof Integer number ? number : 0;
    Require.that(version >= 1, "This save is damaged. It has no number for \"%s\".", key);
    Require.that(
        version <= known.version(),
        "This save is from a newer %s: its \"%s\" is %s, and this one reads up to %s.",
        writer,
        key,
        version,
        known.version());
    return version;
  }

  /** Returns all but the frames, the log and the replay. */
  Map<String, Object> heading() {
    Supplier<Object> unread =
        () -> {
          throw new IllegalStateException("An edit of the scenario cannot be given the scenario.");
        };
    SaveFile.ENGINE.apply(engineVersion, file.keys(), unread);
    migrate(file.keys(), "doctrines", (side, doctrine) -> isOwn(doctrine), unread);
    return file.keys();
  }

  private static boolean isOwn(Object doctrine) {
    return doctrine instanceof Map<?, ?> seat && Objects.equals(seat.get("own"), true);
  }

  /** Hands over each of the frames, or each item of the log or the replay. */
  @SuppressWarnings("unchecked") // Every map in a tree has strings for keys.
  void forEach(String list, Setup setup, Consumer<Object> action) {
    Set<String> own = SavedTypes.callersMemories(setup);
    file.forEach(
        list,
        item -> {
          Require.that(item instanceof Map, "This should be an object.");
          SaveFile.ENGINE.apply(engineVersion, new HashMap<>(Map.of(list, item)), setup::scenario);
          migrate(
              (Map<String, Object>) item,
              "memories",
              (name, memory) -> own.contains(name),
              setup::scenario);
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
    game.apply(gameVersion, Maps.filterKeys(record, GAME_KEYS::contains), scenario);
    entries.putAll(callers);
  }
}
