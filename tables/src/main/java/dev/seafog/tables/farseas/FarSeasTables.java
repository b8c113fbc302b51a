package dev.seafog.tables.farseas;

import dev.seafog.core.Require;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.GameTables;
import dev.seafog.tables.Table;

/**
 * The tables of Doug Murphy's solitaire variant for The Far Seas, and then those of our own quick
 * rules. The rules are handed these, so a house rule is another set. Immutable; threads may share
 * it.
 *
 * @param surprise whether Germans surprise a lone Allied ship (F4)
 * @param convoy whether a German counter reaches a convoy before its escort can act (F5)
 * @param convoyPoints what each of its ships then scores (F5)
 * @param action whether a German counter captures or raids (F6)
 * @param presence whether Allied warships are in an area; its stations are added (F9)
 * @param shipsMet how many are drawn from the pile (F10)
 * @param posture what they are doing (F11)
 * @param search ours: whether searchers find a German group (Q2)
 * @param battle ours: who loses ships; the odds are added (Q3)
 * @param prizes ours: the merchants taken, at a point each; the area's trade is added (Q4)
 * @param raid ours: the points for a raid, which wrecks the station if it scores any (Q5)
 * @param homecoming ours: what comes of trying for Germany (Q6)
 * @param placementTens what the first die of the area roll gives (F3)
 * @param placementUnits the second die, which is added to that (F3)
 */
public record FarSeasTables(
    Table<Boolean> surprise,
    Table<Boolean> convoy,
    Notation convoyPoints,
    Table<Action> action,
    Table<Boolean> presence,
    Notation shipsMet,
    Table<Posture> posture,
    Table<Boolean> search,
    Table<BattleResult> battle,
    Table<Integer> prizes,
    Table<Integer> raid,
    Table<Homecoming> homecoming,
    Table<Integer> placementTens,
    Notation placementUnits)
    implements GameTables<FarSeasTables> {
  private static final int MOST = 100;

  /** The tables as published, with ours. A scenario file's tables replace these one by one. */
  public static final FarSeasTables DEFAULTS =
      new FarSeasTables(
          Table.<Boolean>builder("surprise", "d6").row(1, 2, true).row(3, 6, false).build(),
          Table.<Boolean>builder("convoy", "d6").row(1, 3, true).row(4, 6, false).build(),
          Notation.parse("d6"),
          Table.<Action>builder("action", "d6")
              .row(1, 4, Action.CAPTURE)
              .row(5, 6, Action.RAID)
              .build(),
          Table.<Boolean>builder("presence", "d6").row(1, 5, false).atLeast(6, true).build(),
          Notation.parse("d6"),
          Table.<Posture>builder("posture", "d6")
              .row(1, 2, Posture.ESCORT_AND_SEARCH)
              .row(3, 4, Posture.STATION_AND_SEARCH)
              .row(5, 6, Posture.ESCORT_AND_STATION)
              .build(),
          Table.<Boolean>builder("search", "d6").row(1, 4, false).atLeast(5, true).build(),
          Table.<BattleResult>builder("battle", "d6")
              .atMost(-1, BattleResult.GERMAN_TRIUMPH)
              .row(0, 1, BattleResult.GERMAN_WIN)
              .row(2, 5, BattleResult.DRAWN)
              .row(6, 7, BattleResult.ALLIED_WIN)
              .atLeast(8, BattleResult.ALLIED_TRIUMPH)
              .build(),
          Table.<Integer>builder("prizes", "d6")
              .row(1, 5, 0)
              .row(6, 7, 1)
              .row(8, 9, 2)
              .atLeast(10, 3)
              .build(),
          Table.<Integer>builder("raid", "d6").row(1, 3, 0).row(4, 6, 3).build(),
          Table.<Homecoming>builder("blockade", "d6")
              .row(1, Homecoming.SUNK)
              .row(2, Homecoming.TURNED_BACK)
              .row(3, 6, Homecoming.HOME)
              .build(),
          Table.<Integer>builder("tens die", "d6")
              .row(1, 0)
              .row(2, 3, 10)
              .row(4, 5, 20)
              .row(6, 30)
              .build(),
          Notation.parse("d6"));

  /** Refuses a count, of points or ships, that can fall outside 0 to 100. */
  public FarSeasTables {
    checkCount("convoy-points", convoyPoints.min(), convoyPoints.max());
    checkCount("ships-met", shipsMet.min(), shipsMet.max());
    checkCount("placement-units", placementUnits.min(), placementUnits.max());
    prizes.rows().forEach(row -> checkCount("prizes", row.result(), row.result()));
    raid.rows().forEach(row -> checkCount("raid", row.result(), row.result()));
  }

  private static void checkCount(String table, int least, int most) {
    Require.range("Every result of " + table, least, 0, MOST);
    Require.range("Every result of " + table, most, 0, MOST);
  }
}
