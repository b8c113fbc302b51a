package dev.seafog.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
  @ParameterizedTest
  @CsvSource({
    "d20, d20, 1, 20",
    "' 2 D6 + 1 ', 2d6+1, 3, 13",
    "4d6k3, 4d6kh3, 3, 18",
    "2d20kl, 2d20kl1, 1, 20",
    "d%, d100, 1, 100",
    "1d66, d66, 11, 66",
    "2z10, 2z10, 0, 18",
    "7−d6, -d6+7, 1, 6",
    "+d6-d4-3+1, d6-d4-2, -5, 3",
    "10000d100000, 10000d100000, 10000, 1000000000"
  })
  void reads(String text, String standard, int min, int max) {
    Notation notation = Notation.parse(text);
    assertThat(notation).hasToString(standard);
    assertThat(notation).isEqualTo(Notation.parse(standard));
    assertThat(notation).hasSameHashCodeAs(Notation.parse(standard));
    assertThat(List.of(notation.min(), notation.max())).containsExactly(min, max);
  }

  @ParameterizedTest
  @CsvSource({
    "'', write it like",
    "d, from 1 to 1,",
    "d0, from 1 to 1,",
    "d1000001, from 1 to 1,",
    "0d6, roll from 1",
    "999999999d6, roll from 1",
    "99999999999999999999999d6, roll from 1",
    "6000d6+6000d6, roll from 1",
    "7, no dice",
    "d6+, write it like",
    "d6 6, write it like",
    "d6!, write it like",
    "3d6kh4, keep at least",
    "3d6kl0, keep at least",
    "2d66, stands alone",
    "d66+1, stands alone",
    "-d66, stands alone",
    "d6+9999999999, thousand million"
  })
  void refusesSayingWhy(String text, String why) {
    assertThatThrownBy(() -> Notation.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(why);
  }

  @Property(seed = "4", tries = 3000)
  void anyTextIsRefusedOrRollsWithinItsEnds(@ForAll("scraps") String text) {
    Notation notation;
    try {
      notation = Notation.parse(text);
    } catch (BadInputException refused) {
      assertThat(refused).hasMessageStartingWith("Cannot roll");
      return;
    }
    assertThat(Notation.parse(notation.toString())).isEqualTo(notation);
    assertThat(notation.roll(Dice.seeded(1))).isBetween(notation.min(), notation.max());
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of("d", "d6", "z", "1", "2", "6", "0", "999", "+", "-", "kh", "kl", "%", " ")
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts));
  }

  @ParameterizedTest
  @CsvSource({
    "4d6kh3, 1 5 3 6, 14",
    "4d6kl2, 4 5 1 6, 5",
    "d66, 2 5, 25",
    "2z10, 10 3, 3",
    "d6-d4+1, 2 4, -1"
  })
  void readsFacesAsPlayersDo(String text, String faces, int total) {
    int[] script = Stream.of(faces.split(" ")).mapToInt(Integer::parseInt).toArray();
    assertThat(Notation.parse(text).roll(Dice.scripted(script))).isEqualTo(total);
  }

  @Test
  void aD66SkipsSevensToTens() {
    Notation d66 = Notation.parse("d66");
    List<Integer> totals = d66.odds().outcomes();
    assertThat(totals).hasSize(36).startsWith(11, 12, 13, 14, 15, 16, 21).endsWith(66);
    for (int low = 0; low < 80; low++) {
      for (int high = low; high < low + 6; high++) {
        assertThat(d66.canRoll(low, high))
            .isEqualTo(IntStream.rangeClosed(low, high).anyMatch(totals::contains));
      }
    }
  }
}
