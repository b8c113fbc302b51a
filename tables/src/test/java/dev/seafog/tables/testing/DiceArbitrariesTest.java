package dev.seafog.tables.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Notation;
import dev.seafog.core.dice.Rule;
import dev.seafog.tables.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;

class DiceArbitrariesTest {
  private static final Arbitrary<String> LETTERS = Arbitraries.of("a", "b", "c");
  private static final Rule<Integer> REROLLING =
      dice -> dice.roll(20) + dice.rollUntil("", 6, face -> face > 2).orElseThrow();

  /** Finds a failing value from each of ten seeds, and returns what each shrinks to. */
  private static <T> List<T> shrunk(Arbitrary<T> values, Predicate<T> fails) {
    RandomGenerator<T> generator = values.generator(1000);
    Predicate<Shrinkable<T>> failing = shrinkable -> fails.test(shrinkable.value());
    List<T> smallest = new ArrayList<>();
    for (int seed = 0; seed < 10; seed++) {
      Shrinkable<T> first =
          generator.stream(new Random(seed))
              .limit(10_000)
              .filter(failing)
              .findFirst()
              .orElseThrow();
      smallest.add(
          Stream.iterate(
                  first, Objects::nonNull, s -> s.shrink().filter(failing).findFirst().orElse(null))
              .reduce((a, b) -> b)
              .orElseThrow()
              .value());
    }
    return smallest;
  }

  @Example
  void diceShrinkToTheLowestRollsThatFail() {
    assertThat(shrunk(DiceArbitraries.dice(), dice -> dice.roll(6) > 0 && dice.roll(20) >= 19))
        .map(Dice::toString)
        .containsOnly(
            "dice that roll 1 6 on a d6, or 1 19 on a d20, then 1s up to roll 32, then by seed 0");
  }

  @Example
  void scriptsShrinkToTheLowestFacesThatFail() {
    Predicate<int[]> fails = faces -> faces[0] >= 15 && faces[1] > 2;
    assertThat(shrunk(DiceArbitraries.scripts(REROLLING), fails))
        .map(Arrays::toString)
        .containsOnly("[15, 3]");
  }

  @Example
  void notationShrinksToTheSimplestThatFails() {
    assertThat(shrunk(DiceArbitraries.notations(), die -> true)).containsOnly(Notation.parse("d2"));
    assertThat(shrunk(DiceArbitraries.notations(), die -> die.min() < 0))
        .map(Notation::toString)
        .isSubsetOf("d2-d2", "2d2-3");
  }

  @Example
  void tablesShrinkToFewRowsOnASmallDie() {
    assertThat(shrunk(DiceArbitraries.tables(LETTERS), table -> table.rows().size() > 1))
        .map(Table::toString)
        .containsOnly("table (d2): 1 a, 2 a");
    assertThat(
            shrunk(DiceArbitraries.tables("2d6", LETTERS), t -> !t.lookUp(2).equals(t.lookUp(12))))
        .map(Table::toString)
        .isSubsetOf("table (2d6): 2 a, 3-12 b", "table (2d6): 2 b, 3-12 a");
  }

  @Provide
  Arbitrary<int[]> scripts() {
    return DiceArbitraries.scripts(REROLLING);
  }

  @Property(seed = "1")
  void aScriptCarriesItsRuleExactlyToTheEnd(@ForAll("scripts") int[] faces) {
    Dice dice = Dice.scripted(faces);
    assertThat(REROLLING.roll(dice)).isEqualTo(faces[0] + faces[faces.length - 1]);
    assertThatThrownBy(() -> dice.roll(20)).hasMessageContaining("ran out");
  }

  @Example
  void generatedValuesCoverTheirRange() {
    assertThat(sample(DiceArbitraries.dice()).map(dice -> dice.roll(20)).distinct()).hasSize(20);
    assertThat(sample(DiceArbitraries.tables(LETTERS)).map(t -> t.rows().size())).contains(1, 12);
    assertThat(sample(DiceArbitraries.notations()).map(Notation::toString))
        .contains("d6", "d20", "2d6", "d100", "d66", "z10");
    assertThat(sample(DiceArbitraries.tables("d1", LETTERS)).map(t -> t.rows().size()))
        .containsOnly(1);
  }

  private static <T> Stream<T> sample(Arbitrary<T> values) {
    return values.generator(1000).stream(new Random(1)).limit(2000).map(Shrinkable::value);
  }
}
