package dev.seafog.tables.sevenseas;

import dev.seafog.core.Require;
import dev.seafog.tables.GameTables;
import dev.seafog.tables.Table;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The tables of Seven Seas to Victory's options and solitaire rules (Ben Knight, Command magazine
 * 20), then those of our own quick rules. The rules are handed these, so a house rule is another
 * set. Immutable.
 *
 * @param codebreakers whether a command reads the Axis plan (S1)
 * @param frogmen whether the frogmen get into the harbour (S2)
 * @param submarineShot whether a submarine shot hits (S2)
 * @param canalMining whether mining the canal works (S3)
 * @param canalClosure the turns for which mines close the canal (S3)
 * @param japaneseStart the hex in which the Japanese fleet starts (S5)
 * @param europeanStart the hex in which the European fleet starts (S5)
 * @param objective the airbase that the Japanese invade (S5)
 * @param patrol ours: whether a fighter on patrol shoots a raider down
 * @param escort ours: whether an escort shoots a patrolling fighter down
 * @param bombing ours: what becomes of a bomber's attack
 * @param gunnery ours: whether a gun hits a ship
 * @param bombardment ours: whether a gun hits a target ashore
 * @param assault ours: whether an attacking ground unit destroys a defender
 * @param defence ours: whether a defending ground unit destroys an attacker
 */
public record SevenSeasTables(
    Table<Boolean> codebreakers,
    Table<Boolean> frogmen,
    Table<Boolean> submarineShot,
    Table<Boolean> canalMining,
    Table<Integer> canalClosure,
    Table<String> japaneseStart,
    Table<String> europeanStart,
    Table<Objective> objective,
    Table<Boolean> patrol,
    Table<Boolean> escort,
    Table<Bombing> bombing,
    Table<Boolean> gunnery,
    Table<Boolean> bombardment,
    Table<Boolean> assault,
    Table<Boolean> defence)
    implements GameTables<SevenSeasTables> {

  /** The published tables and ours. A scenario file's tables replace these one by one. */
  public static final SevenSeasTables DEFAULTS =
      new SevenSeasTables(
          upTo(3, "codebreakers"),
          upTo(5, "frogmen"),
          upTo(6, "shot"),
          upTo(3, "mining"),
          byFace("turns closed", face -> face),
          oddOrEven("Japanese start", "A13", "A14"),
          oddOrEven("European start", "Y3", "Y4"),
          Table.<Objective>builder("objective", "d10")
              .row(1, 5, Objective.GALAPAGOS)
              .row(6, 10, Objective.COCOS)
              .build(),
          upTo(3, "patrol"),
          upTo(3, "escort"),
          Table.<Bombing>builder("bomber", "d10")
              .row(1, 2, Bombing.HIT)
              .row(3, 4, Bombing.SCREEN)
              .row(5, 9, Bombing.MISS)
              .row(10, Bombing.FLAK)
              .build(),
          upTo(3, "gun"),
          upTo(2, "shell"),
          upTo(3, "assault"),
          upTo(3, "defence"));

  /** Checks that mines close the canal for 0 to 100 turns. */
  public SevenSeasTables {
    canalClosure.rows().forEach(row -> Require.range("The canal's closure", row.result(), 0, 100));
  }

  private static Table<Boolean> upTo(int face, String name) {
    return Table.<Boolean>builder(name, "d10").row(1, face, true).row(face + 1, 10, false).build();
  }

  private static Table<String> oddOrEven(String name, String odd, String even) {
    return byFace(name, face -> face % 2 == 1 ? odd : even);
  }

  private static <T> Table<T> byFace(String name, IntFunction<T> result) {
    Table.Builder<T> table = Table.builder(name, "d10");
    IntStream.rangeClosed(1, 10).forEach(face -> table.row(face, result.apply(face)));
    return table.build();
  }
}
