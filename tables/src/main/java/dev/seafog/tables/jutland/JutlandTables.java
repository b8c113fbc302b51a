package dev.seafog.tables.jutland;

import dev.seafog.tables.Table;

/**
 * The tables of our quick rules for Jutland; the four variants themselves have none. The rules are
 * handed these, so a house rule is another set. Immutable.
 *
 * @param weather the weather
 */
public record JutlandTables(Table<Weather> weather) {
  /** Seafog's own tables. A scenario file's tables replace these one by one. */
  public static final JutlandTables DEFAULTS =
      new JutlandTables(
          Table.<Weather>builder("weather", "d6")
              .row(1, 3, Weather.CLEAR)
              .row(4, 5, Weather.HAZY)
              .row(6, Weather.POOR)
              .build());
}
