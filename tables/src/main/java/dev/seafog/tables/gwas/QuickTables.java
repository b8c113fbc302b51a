package dev.seafog.tables.gwas;

import dev.seafog.core.Require;
import dev.seafog.tables.GameTables;
import dev.seafog.tables.Table;
import java.util.List;

/**
 * The tables of Seafog's own quick rules, which stand in for the boxed game's on a chart. They are
 * not the publisher's. Immutable.
 *
 * @param contact whether a search finds a fleet; night takes two from the roll
 * @param gunnery hits scored in a round, for each hundred guns
 * @param torpedoes hits scored by one submarine or torpedo boat
 * @param mines hits scored by one minefield
 */
public record QuickTables(
    Table<Boolean> contact, Table<Integer> gunnery, Table<Integer> torpedoes, Table<Integer> mines)
    implements GameTables<QuickTables> {
  /** Seafog's values. A scenario file's tables replace these one by one. */
  public static final QuickTables DEFAULTS =
      new QuickTables(
          Table.<Boolean>builder("contact", "d6").row(1, false).row(2, 6, true).build(),
          Table.<Integer>builder("gunnery", "d6")
              .row(1, 0)
              .row(2, 3, 10)
              .row(4, 5, 20)
              .row(6, 30)
              .build(),
          Table.<Integer>builder("torpedoes", "d6").row(1, 4, 0).row(5, 1).row(6, 2).build(),
          Table.<Integer>builder("mines", "d6").row(1, 3, 0).row(4, 5, 1).row(6, 3).build());

  /** Refuses negative or absurd numbers of hits. */
  public QuickTables {
    for (Table<Integer> table : List.of(gunnery, torpedoes, mines)) {
      table
          .rows()
          .forEach(row -> Require.range("A result of " + table.name(), row.result(), 0, 1000));
    }
  }
}
