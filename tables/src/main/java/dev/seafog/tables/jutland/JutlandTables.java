package dev.seafog.tables.jutland;

import dev.seafog.core.Require;
import dev.seafog.tables.GameTables;
import dev.seafog.tables.Table;

/**
 * The tables of our quick rules for Jutland; the four variants themselves have none. The rules are
 * handed these, so a house rule is another set. Immutable.
 *
 * @param weather the weather (Q1)
 * @param torpedo the damage that a submarine's attack does (Q5)
 * @param visibility how far ships see as a battle opens, in thousands of yards (Q6)
 * @param smoke the thousands of yards that a line gains in a round by breaking off (Q7)
 * @param gunnery the damage that each point of a squadron's fire does in a round (Q8)
 * @param magazine whether a ship that is prone to flash blows up when she is hit (Q8)
 * @param light the change in visibility after a round, in thousands of yards (Q9)
 * @param coastalTorpedo the damage that a British submarine's attack does (Q11)
 */
public record JutlandTables(
    Table<Weather> weather,
    Table<Integer> torpedo,
    Table<Integer> visibility,
    Table<Integer> smoke,
    Table<Integer> gunnery,
    Table<Boolean> magazine,
    Table<Integer> light,
    Table<Integer> coastalTorpedo)
    implements GameTables<JutlandTables> {
  /** Seafog's own tables. A scenario file's tables replace these one by one. */
  public static final JutlandTables DEFAULTS =
      new JutlandTables(
          Table.<Weather>builder("weather", "d6")
              .row(1, 3, Weather.CLEAR)
              .row(4, 5, Weather.HAZY)
              .row(6, Weather.POOR)
              .build(),
          Table.<Integer>builder("torpedo", "d6").row(1, 4, 0).row(5, 15).row(6, 30).build(),
          Table.<Integer>builder("visibility", "d6")
              .atMost(0, 10)
              .row(1, 12)
              .row(2, 14)
              .row(3, 16)
              .row(4, 18)
              .row(5, 20)
              .row(6, 22)
              .build(),
          Table.<Integer>builder("smoke", "d6").row(1, 3, 0).row(4, 5, 1).row(6, 3).build(),
          Table.<Integer>builder("gunnery", "d10")
              .atMost(3, 0)
              .row(4, 8, 1)
              .row(9, 11, 2)
              .atLeast(12, 3)
              .build(),
          Table.<Boolean>builder("magazine", "d20").row(1, 19, false).row(20, true).build(),
          Table.<Integer>builder("light", "d6")
              .row(1, -2)
              .row(2, 3, -1)
              .row(4, 5, 0)
              .row(6, 1)
              .build(),
          Table.<Integer>builder("coastal-torpedo", "d6").row(1, 2, 0).row(3, 6, 60).build());

  /** Checks that every result is one that the rules can use. */
  public JutlandTables {
    check(torpedo, 0, 1000);
    check(coastalTorpedo, 0, 1000);
    check(visibility, 1, 100);
    check(smoke, 0, 100);
    check(gunnery, 0, 100);
    check(light, -100, 100);
  }

  private static void check(Table<Integer> table, int min, int max) {
    String what = "A result of the " + table.name() + " table";
    table.rows().forEach(row -> Require.range(what, row.result(), min, max));
  }
}
