package dev.seafog.tables.gwas;

import dev.seafog.tables.GameTables;
import dev.seafog.tables.Table;

/**
 * The three tables of Great War at Sea solitaire (Avalanche Press, January 2014). The rules are
 * handed these, so a house rule is another set. Immutable.
 *
 * @param fleetSpeed how fast an intercepting fleet goes
 * @param airshipSpeed how fast an airship goes
 * @param direction which way either goes
 */
public record GwasTables(
    Table<Speed> fleetSpeed, Table<Speed> airshipSpeed, Table<Direction> direction)
    implements GameTables<GwasTables> {
  /** The tables as published. A scenario file's tables replace these one by one. */
  public static final GwasTables DEFAULTS =
      new GwasTables(
          Table.<Speed>builder("speed", "d20")
              .row(1, 10, Speed.FULL_SPEED)
              .row(11, 18, Speed.ONE_ZONE)
              .row(19, 20, Speed.NO_MOVEMENT)
              .build(),
          Table.<Speed>builder("speed", "d20")
              .row(1, 10, Speed.FULL_SPEED)
              .row(11, 15, Speed.TWO_ZONES)
              .row(16, 18, Speed.ONE_ZONE)
              .row(19, 20, Speed.NO_MOVEMENT)
              .build(),
          Table.<Direction>builder("direction", "d20")
              .row(1, 7, Direction.DESIRED)
              .row(8, 11, Direction.LEFT)
              .row(12, 15, Direction.RIGHT)
              .row(16, 17, Direction.LEFT_AND_AWAY)
              .row(18, 19, Direction.RIGHT_AND_AWAY)
              .row(20, Direction.DIRECTLY_AWAY)
              .build());
}
