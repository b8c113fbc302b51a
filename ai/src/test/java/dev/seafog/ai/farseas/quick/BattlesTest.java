package dev.seafog.ai.farseas.quick;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattlesTest {
  @ParameterizedTest
  @CsvSource({
    "4, 3, 0",
    "3, 2, 1",
    "5, 3, 1",
    "6, 3, 2",
    "8, 3, 2",
    "9, 3, 3",
    "40, 1, 3",
    "2, 3, -1",
    "3, 9, -3"
  })
  void q3ShiftsTheBattleByTheOdds(int allied, int german, int shift) {
    assertThat(Battles.odds(allied, german)).isEqualTo(shift);
  }
}
