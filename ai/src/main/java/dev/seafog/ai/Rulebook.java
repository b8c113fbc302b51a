package dev.seafog.ai;

import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Scenario;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * How one bundled game plugs in to {@link Games}.
 *
 * @param <C> its scenario on a chart, whose kind is the game's name
 * @param <A> its scenario at the table, whose kind is the name followed by {@code /at-table}
 * @param <T> its tables
 * @param scenarios the bundled ones, each a resource {@code scenarios/GAME/SCENARIO.toml}, with a
 *     line that describes it
 */
record Rulebook<C extends Scenario, A extends Scenario, T>(
    String name,
    Map<String, String> scenarios,
    Class<C> onChartType,
    Class<A> atTableType,
    Supplier<T> defaultTables,
    Function<C, T> tablesOf,
    Function<T, A> atTable,
    Function<T, List<Procedure>> procedures) {
  Scenario atTable(Optional<Scenario> houseRules) {
    return atTable.apply(tables(houseRules));
  }

  List<Procedure> procedures(Optional<Scenario> houseRules) {
    return procedures.apply(tables(houseRules));
  }

  private T tables(Optional<Scenario> houseRules) {
    return houseRules
        .filter(onChartType::isInstance)
        .map(onChartType::cast)
        .map(tablesOf)
        .orElseGet(defaultTables);
  }
}
