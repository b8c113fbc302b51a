package dev.seafog.ai.play;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.format.Migration;
import dev.seafog.ai.format.Schema;
import dev.seafog.ai.format.SchemaFile;
import dev.seafog.ai.format.Shape;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The changes that bring a game's old saves up to date, oldest first. Keep them in a static field
 * of the scenario's record, and only ever add to the end: a save's version is how many it has had,
 * plus one.
 *
 * <pre>{@code
 * static final Migrations MIGRATIONS =
 *     Migrations.NONE
 *         .rename("state.ships.hull", "strength")
 *         .add("scenario.nights", 6);
 * }</pre>
 *
 * <p>A path is a save's keys joined by dots. It starts with {@code scenario}, {@code state}, {@code
 * memories}, {@code answers}, {@code payload} or {@code doctrines}, and goes through every item of
 * a list. {@code *} is any key, {@code **} is any number of keys, and {@code payload:sailed} is
 * only the payloads of that type. Values are strings, numbers, booleans, lists and maps. A key
 * whose value was empty or false is not in the save.
 *
 * <p>Immutable; threads may share it.
 */
public final class Migrations {
  /** Those of a game whose saves have never changed. */
  public static final Migrations NONE = new Migrations(List.of());

  final List<Migration> all;

  private Migrations(List<Migration> all) {
    this.all = all;
  }

  static Migrations of(Class<? extends Scenario> type) {
    return Shape.constant(type, field -> field.getType() == Migrations.class)
        .map(Migrations.class::cast)
        .orElse(NONE);
  }

  private Migrations then(Migration next) {
    return new Migrations(ImmutableList.<Migration>builder().addAll(all).add(next).build());
  }

  /** Renames the last key of a path: a component, a memory, or a map's key. */
  public Migrations rename(String path, String key) {
    return move(path, path.substring(0, path.lastIndexOf('.') + 1) + key);
  }

  /** Moves a value within a scenario, a payload, or a state and its memories. */
  public Migrations move(String from, String to) {
    if (!part(from).equals(part(to))) {
      throw new IllegalArgumentException("Only edit can take " + from + " to " + to + ".");
    }
    return then(Migration.move(from, to));
  }

  private static String part(String path) {
    return path.replaceFirst("[.:].*", "").replace("memories", "state");
  }

  /** Gives a new key its value in old saves. One that may be empty or false needs no migration. */
  public Migrations add(String path, Object value) {
    return then(Migration.add(path, value));
  }

  /** Drops a key. */
  public Migrations remove(String path) {
    return then(Migration.remove(path));
  }

  /** Renames a constant or a doctrine, alone or in a list. */
  public Migrations renameValue(String path, String old, String name) {
    return then(Migration.renameValue(path, old, name));
  }

  /** Replaces a value by one that is worked out from it. */
  public Migrations convert(String path, UnaryOperator<Object> change) {
    return then(Migration.convert(path, change));
  }

  /** Changes each record at a path in any way, as a map of its keys. */
  public Migrations edit(String path, Consumer<Map<String, Object>> change) {
    return then(Migration.edit(path, (record, scenario) -> change.accept(record)));
  }

  /** Changes each record at a path in a state, memory or payload, given the save's scenario. */
  public <T extends Scenario> Migrations edit(
      String path, Class<T> type, BiConsumer<Map<String, Object>, T> change) {
    return then(
        Migration.edit(
            path, (record, scenario) -> change.accept(record, type.cast(scenario.get()))));
  }

  /**
   * Returns the schema of all that a game saves, as text to check in. {@code
   * GameSuite.assertSchema} makes a test of it.
   *
   * @param recorded the schema that is checked in; empty if there is none yet
   * @param scenarios some of one kind, which between them offer all the game's doctrines
   * @throws IllegalStateException if saves in the recorded schema would not open whole
   */
  public static String schema(String recorded, List<? extends Scenario> scenarios) {
    return SchemaFile.update(recorded, describe(scenarios), of(scenarios.get(0).getClass()).all);
  }

  int version() {
    return all.size() + 1;
  }

  /**
   * Describes a game's own parts of a save, under the keys that its migrations' paths start with.
   */
  private static Map<String, Object> describe(List<? extends Scenario> scenarios) {
    Game<?> game = scenarios.get(0).game();
    Map<Class<?>, List<? extends Class<?>>> kinds = Map.of(Payload.class, game.payloads());
    Map<String, Set<Object>> doctrines = new TreeMap<>();
    Map<String, Set<Object>> memories = new TreeMap<>();
    for (Game<?> each : Lists.transform(scenarios, Scenario::game)) {
      for (String side : each.sides()) {
        for (Commander commander : each.commanders(side)) {
          choices(doctrines, side).add(commander.name());
          commander.firstMemories.forEach(
              (name, first) ->
                  choices(memories, side + "/" + name).add(Schema.of(Schema.typeOf(first), kinds)));
        }
      }
    }
    return ImmutableMap.of(
        "scenario",
        Schema.of(Schema.typeOf((Record) scenarios.get(0)), kinds),
        "state",
        Schema.of(Schema.typeOf(game.start()), kinds),
        "memories",
        List.of(Schema.MAP + "name", Maps.transformValues(memories, List::copyOf)),
        "payload",
        Schema.of(Payload.class, kinds),
        "doctrines",
        List.of(
            Schema.MAP + "name",
            Maps.transformValues(doctrines, names -> Map.of("name", List.copyOf(names)))));
  }

  private static Set<Object> choices(Map<String, Set<Object>> all, String key) {
    return all.computeIfAbsent(key, k -> new LinkedHashSet<>(List.of(Schema.ONE_OF)));
  }
}
