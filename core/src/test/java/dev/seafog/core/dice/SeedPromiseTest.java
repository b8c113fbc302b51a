package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What a seed gives must never change. Every figure here was worked out apart from Seafog, with
 * whole-number arithmetic in Python, from the description in docs/dice.md.
 */
class SeedPromiseTest {
  private static Bands everyFace(int sides) {
    int[] highs = IntStream.rangeClosed(1, sides).toArray();
    return new Bands("", Notation.parse("d" + sides), highs, Collections.nCopies(sides, ""));
  }

  private static List<Integer> rolls(Dice dice, int sides, int count) {
    return IntStream.range(0, count).mapToObj(i -> dice.roll(sides)).toList();
  }

  private static List<Integer> bulk(Dice dice, int sides, int count) {
    return Arrays.stream(dice.bands(everyFace(sides), count)).mapToObj(band -> band + 1).toList();
  }

  @Test
  void singleRolls() {
    assertThat(rolls(Dice.seeded(0), 6, 10)).containsExactly(6, 3, 1, 6, 1, 2, 2, 5, 2, 6);
    assertThat(rolls(Dice.seeded(1916), 20, 10)).containsExactly(6, 11, 6, 9, 10, 8, 11, 5, 13, 11);
    assertThat(rolls(Dice.seeded(-1), 100, 6)).containsExactly(90, 92, 22, 43, 71, 83);
    assertThat(rolls(Dice.seeded(Long.MAX_VALUE), 1_000_000, 3))
        .containsExactly(165647, 945496, 922205);
  }

  @Test
  void aRunInWhichTwentyNineUnfairWordsAreThrownAway() {
    assertThat(rolls(Dice.seeded(1916), 1_000_000, 100_000).hashCode()).isEqualTo(-917525428);
  }

  @Test
  void aTableRollIsTheRollOfItsDie() {
    Dice dice = Dice.seeded(1916);
    Bands d20 = everyFace(20);
    assertThat(IntStream.range(0, 5).map(i -> dice.band(d20, 0) + 1))
        .containsExactly(6, 11, 6, 9, 10);
  }

  @Test
  void bulkRolls() {
    Dice dice = Dice.seeded(1916);
    assertThat(bulk(dice, 20, 15))
        .containsExactly(6, 5, 9, 17, 16, 20, 2, 11, 15, 19, 11, 6, 11, 6, 9);
    assertThat(dice.roll(20)).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 720195872, 355",
    "10, -1948186859, 200",
    "12, -1050854182, 732",
    "64, -787236807, 898",
    "65, -1584819942, 796",
    "2, 561031623, 355",
    "6, -2052237817, 652",
    "20, -716635717, 951",
    "100, 1271769594, 224",
    "4096, -1176768978, 250"
  })
  void longBulkRuns(int sides, int hash, int nextD1000) {
    Dice dice = Dice.seeded(1916);
    assertThat(bulk(dice, sides, 10_001).hashCode()).isEqualTo(hash);
    assertThat(dice.roll(1000)).isEqualTo(nextD1000);
  }

  @Test
  void streams() {
    assertThat(Dice.streamSeed(0, 0)).isEqualTo(-6411193824288604561L);
    assertThat(Dice.streamSeed(1916, 1)).isEqualTo(-4816008919873760861L);
    assertThat(Dice.streamSeed(-1, Long.MAX_VALUE)).isEqualTo(-5577689977293808255L);
    assertThat(rolls(Dice.seeded(1916).lookAhead(), 20, 5)).containsExactly(2, 12, 14, 13, 7);
  }

  @Test
  void notation() {
    Dice dice = Dice.seeded(1916);
    assertThat(
            Stream.of("3d6+2", "4d6kh3", "d66", "d%", "z10", "d6-d4")
                .map(text -> Notation.parse(text).roll(dice)))
        .containsExactly(10, 10, 24, 52, 8, -2);
  }

  @Test
  void picksAndDraws() {
    Dice dice = Dice.seeded(1916);
    List<String> pile = List.of("a", "b", "c", "d", "e");
    assertThat(dice.pick("", pile)).isEqualTo("b");
    assertThat(dice.pick("", List.of("a", "b", "c"), item -> pile.indexOf(item) + 1))
        .isEqualTo("c");
    assertThat(dice.draw("", pile, 5)).containsExactly("b", "c", "d", "a", "e");
    assertThat(dice.roll(1000)).isEqualTo(544);
  }

  @Test
  void aRerollUsesOnlyItsAttemptsAndAHopelessOneUsesOne() {
    Dice dice = Dice.seeded(1916);
    assertThat(dice.rollUntil(d -> d.roll(20), face -> face >= 19)).contains(19);
    assertThat(dice.rollUntil(d -> d.roll(6), face -> face > 6)).isEmpty();
    assertThat(dice.roll(1000)).isEqualTo(874);
  }
}
