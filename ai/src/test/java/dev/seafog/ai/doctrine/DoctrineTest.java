package dev.seafog.ai.doctrine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Explained;
import dev.seafog.core.dice.Reason;
import dev.seafog.tables.Table;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DoctrineTest {
  private static final Priorities<String> TARGETS =
      Priorities.<String>under("H2", name -> name)
          .prefer("a name in Z", name -> name.startsWith("Z"))
          .prefer("a name in L", name -> name.startsWith("L"))
          .least("the shortest", String::length);

  @Test
  void prioritiesNarrowInOrderSkipOneThatLeavesNoneAndLetDiceBreakTies() {
    Explained<Optional<String>> choice =
        Dice.scripted(2)
            .explain(dice -> TARGETS.choose(List.of("Ajax", "Lion", "Leopard", "Lynx"), dice));
    assertThat(choice.result()).contains("Lynx");
    assertThat(choice.reasons())
        .extracting(Reason::text)
        .containsExactly(
            "A name in L: Lion, Leopard and Lynx.",
            "The shortest: Lion and Lynx.",
            "Dice choose among Lion and Lynx.");
    assertThat(TARGETS.choose(List.of(), Dice.scripted())).isEmpty();
  }

  @Test
  void aTableWithNoLegalRowFallsBack() {
    Table<Integer> table = Table.<Integer>builder("zones", "d6").row(1, 2, 1).row(3, 6, 2).build();
    Doctrine<Integer, Integer> doctrine =
        Doctrine.fallingBack(
            Doctrine.rolling(table, (room, zones) -> zones <= room), (room, dice) -> 0);
    assertThat(doctrine.given(2).odds()).hasToString("{1=1/3, 2=2/3}");
    assertThat(doctrine.given(1).odds()).hasToString("{1=1/1}");
    assertThat(doctrine.decide(0, Dice.scripted())).isZero();
  }
}
