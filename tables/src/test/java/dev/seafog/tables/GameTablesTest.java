package dev.seafog.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Notation;
import dev.seafog.tables.farseas.BattleResult;
import dev.seafog.tables.farseas.FarSeasTables;
import dev.seafog.tables.farseas.Homecoming;
import dev.seafog.tables.gwas.Direction;
import dev.seafog.tables.gwas.GwasTables;
import dev.seafog.tables.gwas.QuickTables;
import dev.seafog.tables.gwas.Speed;
import dev.seafog.tables.jutland.JutlandTables;
import dev.seafog.tables.jutland.Weather;
import dev.seafog.tables.sevenseas.Bombing;
import dev.seafog.tables.sevenseas.Objective;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The four games' tables, face by face as published, and the limits on their replacements. */
class GameTablesTest {
  private static List<Integer> faces(Table<?> table, String result) {
    return IntStream.rangeClosed(table.die().min(), table.die().max())
        .filter(face -> table.lookUp(face).toString().equals(result))
        .boxed()
        .toList();
  }

  @Test
  void g8AndG11SpeedAndDirection() {
    GwasTables tables = GwasTables.DEFAULTS;
    assertThat(tables.fleetSpeed())
        .hasToString("speed (d20): 1-10 full-speed, 11-18 one-zone, 19-20 no-movement");
    assertThat(tables.airshipSpeed())
        .hasToString(
            "speed (d20): 1-10 full-speed, 11-15 two-zones, 16-18 one-zone, 19-20 no-movement");
    assertThat(tables.direction())
        .hasToString(
            "direction (d20): 1-7 desired, 8-11 left, 12-15 right, 16-17 left-and-away,"
                + " 18-19 right-and-away, 20 directly-away");
  }

  @Test
  void g8NoSpeedExceedsTheAllowance() {
    assertThat(Stream.of(Speed.values()).map(s -> s.zones(5))).containsExactly(5, 2, 1, 0);
    assertThat(Stream.of(Speed.values()).map(s -> s.zones(1))).containsExactly(1, 1, 1, 0);
  }

  @Test
  void g11DirectionsTurnBySixtyDegreesWithLeftAnticlockwise() {
    assertThat(Stream.of(Direction.values()).map(way -> 60 * way.sixths()))
        .containsExactly(0, -60, 60, -120, 120, 180);
  }

  @Test
  void f4ToF11TheFarSeas() {
    FarSeasTables tables = FarSeasTables.DEFAULTS;
    assertThat(faces(tables.surprise(), "true")).containsExactly(1, 2);
    assertThat(faces(tables.convoy(), "true")).containsExactly(1, 2, 3);
    assertThat(tables.action()).hasToString("action (d6): 1-4 capture, 5-6 raid");
    assertThat(tables.presence()).hasToString("presence (d6): 1-5 false, 6 or more true");
    assertThat(tables.posture())
        .hasToString(
            "posture (d6): 1-2 escort-and-search, 3-4 station-and-search, 5-6 escort-and-station");
  }

  @Test
  void s1ToS3TheOptions() {
    SevenSeasTables tables = SevenSeasTables.DEFAULTS;
    assertThat(faces(tables.codebreakers(), "true")).containsExactly(1, 2, 3);
    assertThat(faces(tables.frogmen(), "true")).containsExactly(1, 2, 3, 4, 5);
    assertThat(faces(tables.submarineShot(), "true")).containsExactly(1, 2, 3, 4, 5, 6);
    assertThat(faces(tables.canalMining(), "true")).containsExactly(1, 2, 3);
    assertThat(IntStream.rangeClosed(1, 10).map(tables.canalClosure()::lookUp))
        .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
  }

  @Test
  void s5AndS7StartsAndObjectives() {
    SevenSeasTables tables = SevenSeasTables.DEFAULTS;
    assertThat(faces(tables.japaneseStart(), "A13")).containsExactly(1, 3, 5, 7, 9);
    assertThat(faces(tables.japaneseStart(), "A14")).containsExactly(2, 4, 6, 8, 10);
    assertThat(faces(tables.europeanStart(), "Y3")).containsExactly(1, 3, 5, 7, 9);
    assertThat(faces(tables.europeanStart(), "Y4")).containsExactly(2, 4, 6, 8, 10);
    assertThat(tables.objective()).hasToString("objective (d10): 1-5 galapagos, 6-10 cocos");
    assertThat(Stream.of(Objective.values()).map(o -> o.place() + " " + o.turn()))
        .containsExactly("Galapagos 7", "Cocos 13");
  }

  @Test
  void aWinCostsTheLoserOneShipAndATriumphTwo() {
    assertThat(
            Stream.of(BattleResult.values())
                .map(b -> b + " " + b.alliedLosses() + ":" + b.germanLosses()))
        .containsExactly(
            "german-triumph 2:0",
            "german-win 1:0",
            "drawn 0:0",
            "allied-win 0:1",
            "allied-triumph 0:2");
  }

  @Test
  void resultsAreWrittenAsAScenarioFileHasThem() {
    assertThat(List.of(Homecoming.TURNED_BACK, Weather.HAZY, Bombing.FLAK))
        .hasToString("[turned-back, hazy, flak]");
  }

  static Stream<Arguments> limits() {
    return Stream.of(
        Arguments.of(QuickTables.DEFAULTS, "gunnery", 0, 1000),
        Arguments.of(QuickTables.DEFAULTS, "torpedoes", 0, 1000),
        Arguments.of(QuickTables.DEFAULTS, "mines", 0, 1000),
        Arguments.of(FarSeasTables.DEFAULTS, "convoyPoints", 0, 100),
        Arguments.of(FarSeasTables.DEFAULTS, "shipsMet", 0, 100),
        Arguments.of(FarSeasTables.DEFAULTS, "prizes", 0, 100),
        Arguments.of(FarSeasTables.DEFAULTS, "raid", 0, 100),
        Arguments.of(JutlandTables.DEFAULTS, "torpedo", 0, 1000),
        Arguments.of(JutlandTables.DEFAULTS, "visibility", 1, 100),
        Arguments.of(JutlandTables.DEFAULTS, "smoke", 0, 100),
        Arguments.of(JutlandTables.DEFAULTS, "gunnery", 0, 100),
        Arguments.of(JutlandTables.DEFAULTS, "light", -100, 100),
        Arguments.of(SevenSeasTables.DEFAULTS, "canalClosure", 0, 100));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("limits")
  void aHouseTableKeepsWithinTheLimits(Record tables, String name, int least, int most)
      throws ReflectiveOperationException {
    for (int allowed : List.of(least, most)) {
      assertThat(alwaysGiving(tables, name, allowed)).isNotEqualTo(tables);
    }
    for (int refused : List.of(least - 1, most + 1)) {
      assertThatThrownBy(() -> alwaysGiving(tables, name, refused))
          .cause()
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("not " + refused);
    }
  }

  /** A copy of a game's tables in which the one named has a single result. */
  private static Record alwaysGiving(Record tables, String name, int result)
      throws ReflectiveOperationException {
    RecordComponent[] parts = tables.getClass().getRecordComponents();
    Object[] values = new Object[parts.length];
    for (int i = 0; i < parts.length; i++) {
      if (!parts[i].getName().equals(name)) {
        values[i] = parts[i].getAccessor().invoke(tables);
      } else if (parts[i].getType() == Notation.class) {
        values[i] = Notation.parse("%d+d1-1".formatted(result));
      } else {
        values[i] = Table.builder(name, "d6").row(1, 6, result).build();
      }
    }
    Class<?>[] types = Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
    return tables.getClass().getConstructor(types).newInstance(values);
  }
}
