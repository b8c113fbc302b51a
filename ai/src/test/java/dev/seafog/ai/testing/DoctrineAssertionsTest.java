package dev.seafog.ai.testing;

import static dev.seafog.ai.testing.DoctrineAssertions.assertLegal;
import static dev.seafog.ai.testing.DoctrineAssertions.assertOdds;
import static dev.seafog.ai.testing.DoctrineAssertions.assertPure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DoctrineAssertionsTest {
  private static final Doctrine<Integer, Integer> UP_TO = (most, dice) -> dice.roll(most);

  private static String failure(Runnable assertion) {
    return org.junit.jupiter.api.Assertions.assertThrows(AssertionError.class, assertion::run)
        .getMessage();
  }

  @Test
  void anIllegalOrderIsFoundHoweverRare() {
    assertLegal(UP_TO, 100_000, (most, order) -> order <= most);
    assertThat(failure(() -> assertLegal(UP_TO, 100_000, (most, order) -> order < most)))
        .isEqualTo(
            """
            The doctrine can give an illegal order.
            situation: 100000
            expected: a legal order
            actual:   100000, with a chance of 1/100000""");
  }

  @Test
  void aDoctrineWithDiceOfItsOwnIsImpure() {
    assertPure(UP_TO, 6);
    Random own = new Random(1);
    assertThat(failure(() -> assertPure((Integer most, Dice dice) -> own.nextInt(most), 1000)))
        .contains("gave two orders", "situation: 1000", "expected: ", "actual:   ");
  }

  @Test
  void aDoctrineThatRemembersItsLastRollIsImpure() {
    int[] last = {0};
    Doctrine<Integer, Boolean> higher =
        (sides, dice) -> {
          int before = last[0];
          last[0] = dice.roll(sides);
          return last[0] > before;
        };
    assertThat(failure(() -> assertPure(higher, 6))).contains("not pure");
  }

  @Test
  void aDoctrineThatSortsItsSituationIsImpure() {
    Doctrine<List<Integer>, Integer> lowest =
        (ships, dice) -> {
          Collections.sort(ships);
          return ships.get(0);
        };
    assertThat(failure(() -> assertPure(lowest, new ArrayList<>(List.of(2, 1)))))
        .contains("changed its situation", "expected: [2, 1]", "actual:   [1, 2]");
  }

  @Test
  void aDoctrineThatRollsInAReasonIsImpure() {
    Doctrine<Integer, Integer> chatty =
        (sides, dice) -> {
          dice.because("H1", () -> "It feels like a " + dice.roll(sides) + ".");
          return dice.roll(sides);
        };
    assertThat(failure(() -> assertPure(chatty, 6))).contains("when nobody listened");
  }

  @Test
  void aDoctrineWhoseReasonsDriftIsImpure() {
    int[] calls = {0};
    Doctrine<Integer, Integer> counting =
        (order, dice) -> {
          dice.because("H1", () -> "Order number " + calls[0]++ + ".");
          return order;
        };
    assertThat(failure(() -> assertPure(counting, 1))).contains("two explanations");
  }

  @Test
  void wrongOddsNameTheSituation() {
    Map<Integer, String> even = Map.of(1, "1/2", 2, "1/2");
    assertOdds(UP_TO, 2, even);
    assertThat(failure(() -> assertOdds(UP_TO, 3, even)))
        .contains("> 1        1/2 (50%)  1/3 (33.33%)", "situation: 3");
  }
}
