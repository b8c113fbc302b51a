package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import dev.seafog.core.odds.Distribution;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThrowsTest {
  @ParameterizedTest
  @CsvSource({"7,3,7", "7,4,17", "0,1,10", "0,6,20", "10,6,20", "1,1,1"})
  void g1AD6OfFourToSixAddsTen(int d10, int d6, int d20) {
    assertThat(Throws.d20(d10, d6)).isEqualTo(d20);
  }

  @Test
  void g1TheD10ComesFirstAndThePairIsAFairD20() {
    assertThat(Throws.d20FromD10AndD6().roll(Dice.scripted(9, 4))).isEqualTo(19);
    assertThat(Throws.d20FromD10AndD6().odds())
        .isEqualTo(Distribution.uniform(IntStream.rangeClosed(1, 20).boxed().toList()));
  }

  @ParameterizedTest
  @CsvSource({"11,1", "-1,1", "1,0", "1,7"})
  void g1RefusesFacesThatTheDiceLack(int d10, int d6) {
    assertThatThrownBy(() -> Throws.d20(d10, d6)).isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @CsvSource({"1,5,5", "2,1,11", "3,6,16", "4,2,22", "5,6,26", "6,1,31"})
  void f3TheFirstDieGivesTheTens(int first, int second, int area) {
    assertThat(Throws.area(n -> n <= 33).roll(Dice.scripted(first, second))).isEqualTo(area);
  }

  @Test
  void f3OnlyTheSecondDieIsRolledAgain() {
    Rule<Integer> area = Throws.area(n -> n <= 33);
    assertThat(area.roll(Dice.scripted(6, 4, 6, 2))).isEqualTo(32);
    Distribution<Integer> odds = area.odds();
    assertThat(odds.chance(31)).isEqualTo(BigFraction.of(1, 18));
    assertThat(odds.chance(5)).isEqualTo(BigFraction.of(1, 36));
    assertThat(odds.outcomes()).hasSize(21).doesNotContain(7, 10, 17, 20, 27, 30, 34);
  }

  @Test
  void f3TheFirstIsRolledAgainIfNoSecondCouldGiveAnArea() {
    Rule<Integer> area = Throws.area(n -> n <= 30);
    assertThat(area.roll(Dice.scripted(6, 2, 3))).isEqualTo(13);
    assertThat(area.odds().chance(1)).isEqualTo(BigFraction.of(1, 30));
  }

  @Test
  void f3RefusesAMapThatTheRollCannotReach() {
    assertThatThrownBy(() -> Throws.area(n -> n == 7)).hasMessageContaining("no area");
  }
}
