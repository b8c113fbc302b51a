package dev.seafog.ai.play;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.format.Schema;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The types that a game saves. Stateless. */
final class SavedTypes {
  static final List<Class<?>> COMMON_PAYLOADS =
      Arrays.stream(Payload.class.getDeclaredClasses())
          .filter(Payload.class::isAssignableFrom)
          .toList();

  private SavedTypes() {}

  static List<Class<?>> payloads(Game<?> game) {
    return ImmutableList.<Class<?>>builder()
        .addAll(COMMON_PAYLOADS)
        .addAll(game.payloads())
        .build();
  }

  /**
   * Names the memories whose types none of the game's doctrines has, so that it cannot know them.
   */
  static Set<String> callersMemories(Setup setup) {
    Set<Class<?>> games = new HashSet<>();
    for (String side : setup.sides()) {
      for (Commander commander : setup.game().commanders(side)) {
        commander.firstMemories.values().forEach(first -> games.add(first.getClass()));
      }
    }
    return Maps.filterValues(setup.firstMemories(), first -> !games.contains(first.getClass()))
        .keySet();
  }

  /** Refuses a game that could be played but not saved. */
  static void check(Setup setup, Game<?> game, Frame<?> first) {
    if (setup.scenario() instanceof Record scenario) {
      Map<Class<?>, List<? extends Class<?>>> kinds = Map.of(Payload.class, payloads(game));
      Stream.concat(Stream.of(scenario, first.state()), first.memories().values().stream())
          .forEach(saved -> Schema.of(Schema.typeOf(saved), kinds));
      Schema.of(Payload.class, kinds);
    }
  }

  /**
   * Describes a game's own parts of a save, under the keys that its migrations' paths start with.
   */
  static Map<String, Object> schema(List<? extends Scenario> scenarios) {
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
