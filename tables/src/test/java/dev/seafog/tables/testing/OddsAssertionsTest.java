package dev.seafog.tables.testing;

import static dev.seafog.tables.testing.OddsAssertions.assertChance;
import static dev.seafog.tables.testing.OddsAssertions.assertFits;
import static dev.seafog.tables.testing.OddsAssertions.assertOdds;
import static dev.seafog.tables.testing.OddsAssertions.assertReaches;
import static dev.seafog.tables.testing.OddsAssertions.assertReachesEveryRow;
import static dev.seafog.tables.testing.OddsAssertions.assertSameOdds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Notation;
import dev.seafog.core.dice.Rule;
import dev.seafog.core.dice.Throws;
import dev.seafog.tables.Table;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OddsAssertionsTest {
  private static final Table<String> WEATHER = weather(10);
  private static final Table<String> OFF_BY_ONE = weather(11);
  private static final Map<String, String> PRINTED =
      Map.of("clear", "1/2", "mist", "0.4", "gale", "10%");

  private static Table<String> weather(int lastClear) {
    return Table.<String>builder("weather", "d20")
        .row(1, lastClear, "clear")
        .row(lastClear + 1, 18, "mist")
        .row(19, 20, "gale")
        .build();
  }

  private static String failure(Runnable assertion) {
    return org.junit.jupiter.api.Assertions.assertThrows(AssertionError.class, assertion::run)
        .getMessage();
  }

  @Test
  void aTableOffByOneFaceIsCaughtEveryWay() {
    assertOdds(WEATHER, PRINTED);
    assertThat(failure(() -> assertOdds(OFF_BY_ONE, PRINTED)))
        .isEqualTo(
            """
            The odds are not as expected.
              outcome  expected    actual
            > clear    1/2 (50%)   11/20 (55%)
            > mist     2/5 (40%)   7/20 (35%)
              gale     1/10 (10%)  1/10 (10%)""");
    assertThat(failure(() -> assertSameOdds(WEATHER, OFF_BY_ONE))).contains("> mist     2/5 (40%)");
    assertThat(failure(() -> assertChance(OFF_BY_ONE, "clear"::equals, "1/2")))
        .contains("1/2 (50%)  11/20 (55%)");
    Dice dice = Dice.seeded(1);
    assertThat(failure(() -> assertFits(WEATHER, () -> OFF_BY_ONE.roll(dice))))
        .contains("1000000 samples at a false-alarm rate of 0.000001.", "> clear    500000.0  5");
  }

  @Test
  void missingAndUnexpectedOutcomesAreShown() {
    assertThat(failure(() -> assertOdds(WEATHER, Map.of("clear", "1/2", "fog", "1/3"))))
        .contains("total 5/6, not 1", "> mist     0  ", "> fog      1/3 (33.33%)  0");
  }

  @Test
  void aLongFailureShowsOnlyRowsThatDiffer() {
    Rule<Integer> capped = dice -> Math.min(99, dice.roll(100));
    assertThat(failure(() -> assertSameOdds(Notation.parse("d100"), capped)))
        .hasLineCount(5)
        .contains("> 99 ", "> 100 ", "and 98 more rows");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1/8", " 2 / 16 ", "0.125", "12.5%", "12.50 %"})
  void chancesAreReadExactly(String chance) {
    assertChance(Notation.parse("3d2"), n -> n == 3, chance);
    assertThat(failure(() -> assertChance(Notation.parse("d9"), n -> n == 3, chance)))
        .contains("1/8 (12.5%)  1/9 (11.11%)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "half", "1/0", "-1/2", "1e9"})
  void otherTextIsRefused(String chance) {
    assertThatThrownBy(() -> assertChance(WEATHER, w -> true, chance))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void g1AD10WithAD6EqualsAD20() {
    assertSameOdds(Notation.parse("d20"), Throws.d20FromD10AndD6());
    assertThat(failure(() -> assertSameOdds(Notation.parse("d20"), Notation.parse("2d10"))))
        .contains("different odds");
  }

  @Test
  void outcomesOutOfReachAreNamed() {
    assertReaches(WEATHER, PRINTED.keySet());
    assertThat(failure(() -> assertReaches(WEATHER.modified(-2), List.of("mist", "gale"))))
        .contains("  mist ", "> gale     above 0   0");
    assertReachesEveryRow(WEATHER);
    Table<String> twoDice =
        Table.<String>builder("", "2d6").row(1, "miss").row(2, 12, "miss").build();
    assertThat(failure(() -> assertReachesEveryRow(twoDice))).contains("> 1 miss ", "never");
  }

  @ParameterizedTest
  @CsvSource({"6, 256", "20, 256", "100, 256", "1000, 8192"})
  void moduloBiasIsCaught(int sides, int range) {
    Notation die = Notation.parse("d" + sides);
    SplittableRandom random = new SplittableRandom(1);
    assertFits(die, () -> random.nextInt(sides) + 1);
    assertThat(failure(() -> assertFits(die, () -> random.nextInt(range) % sides + 1)))
        .contains("does not fit", "> 1 to ");
  }

  @Test
  void oneImpossibleSampleFails() {
    Iterator<String> samples = Arrays.asList("clear", null).iterator();
    assertThat(failure(() -> assertFits(WEATHER, samples::next)))
        .contains("> null     never     sample 2");
  }

  @Test
  void aRareRowMayBeMissedButNotCommon() {
    Table<String> table =
        Table.<String>builder("", "d100000").row(1, "blows up").row(2, 100_000, "floats").build();
    assertFits(table, () -> "floats", 10_000, 1e-6);
    int[] n = {0};
    assertThat(
            failure(() -> assertFits(table, () -> table.lookUp(++n[0] % 1000 + 1), 10_000, 1e-6)))
        .contains("> blows up  0.1       10");
    assertThat(failure(() -> assertFits(table, () -> "floats", 3_000_000, 1e-6)))
        .contains("> blows up  30.0 ");
  }

  /**
   * Most of this rule's outcomes are expected less than once, which misleads a chi-squared test.
   */
  @Test
  void falseAlarmsStayWithinTheStatedRate() {
    Notation rule = Notation.parse("6d4");
    Dice dice = Dice.seeded(2);
    int alarms = 0;
    for (int run = 0; run < 1000; run++) {
      try {
        assertFits(rule, () -> rule.roll(dice), 40, 0.1);
      } catch (AssertionError e) {
        alarms++;
      }
    }
    assertThat(alarms).isBetween(1, 100);
  }

  @Test
  void aFitNeedsSamplesAndARate() {
    assertThatThrownBy(() -> assertFits(WEATHER, () -> "mist", 0, 0.1))
        .hasMessageContaining("samples");
    assertThatThrownBy(() -> assertFits(WEATHER, () -> "mist", 1, 0)).hasMessageContaining("rate");
  }
}
