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
 * @param scenarios the bundled ones, each a resource {@code scenarios/GAME/SCENARIO.toml}, with a
 *     line that describes it
 * @param published the game at the table, with no house rules
 * @param toTable brings a scenario's house rules to the table
 */
record Rulebook<C extends Scenario, A extends Scenario>(
    String name,
    Map<String, String> scenarios,
    Class<C> onChartType,
    Class<A> atTableType,
    Supplier<A> published,
    Function<C, A> toTable,
    Function<A, List<Procedure>> procedures) {
  /** Returns the game at the table, under a scenario's house rules if it is one of this game's. */
  A atTable(Optional<Scenario> houseRules) {
    return houseRules
        .map(
            rules -> onChartType.isInstance(rules) ? toTable.apply(onChartType.cast(rules)) : rules)
        .filter(atTableType::isInstance)
        .map(atTableType::cast)
        .orElseGet(published);
  }

  List<Procedure> procedures(Optional<Scenario> houseRules) {
    return procedures.apply(atTable(houseRules));
  }
}
