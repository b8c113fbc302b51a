package dev.seafog.ai.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.seafog.core.dice.Dice;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RaceTest {
  private record Finish(Race.Verdict verdict, int games) {}

  private static Finish run(Race race, DoubleSupplier gains) {
    int games = 0;
    Race.Verdict verdict = Race.Verdict.OPEN;
    while (verdict == Race.Verdict.OPEN && games < 200) {
      verdict = race.after(gains.getAsDouble());
      games++;
    }
    return new Finish(verdict, games);
  }

  /**
   * Returns the share of 1,000 races that are won, when a gain is 1 with some chance and else -1.
   */
  private static double won(int percent, double handicap) {
    Dice dice = Dice.seeded(1);
    int won = 0;
    for (int i = 0; i < 1_000; i++) {
      Finish finish = run(new Race(0.3, 1, handicap), () -> dice.roll(100) <= percent ? 1 : -1);
      won += finish.verdict() == Race.Verdict.WON ? 1 : 0;
    }
    return won / 1_000.0;
  }

  @Test
  void luckSeldomWinsAndTheGainLookedForOftenDoes() {
    // By Wald's bounds, at most 1.2% of the first kind win, and about 60% of the second.
    assertThat(won(50, 0)).isLessThan(0.015);
    assertThat(won(65, 0)).isBetween(0.55, 0.75);
    assertThat(won(65, 0.3)).isLessThan(0.015);
  }

  @Test
  void aSteadyGainOrLossIsSoonDecided() {
    // Each game adds 0.3 * (1 - 0.15) to the evidence, or takes 0.3 * (1 + 0.15) from it.
    assertThat(run(new Race(0.3, 2, 0), () -> 2)).isEqualTo(new Finish(Race.Verdict.WON, 18));
    assertThat(run(new Race(0.3, 2, 0), () -> -2)).isEqualTo(new Finish(Race.Verdict.LOST, 3));
  }

  @Test
  void aChangeThatChangesNothingWinsOnlyIfItIsShorter() {
    assertThat(run(new Race(0.3, 1, 0), () -> 0)).isEqualTo(new Finish(Race.Verdict.LOST, 5));
    assertThat(run(new Race(0.3, 1, -0.01), () -> 0)).isEqualTo(new Finish(Race.Verdict.WON, 16));
  }

  @Test
  void theGainIsTheMeanLessTheHandicap() {
    Race race = new Race(0.3, 1, 0.1);
    race.after(1);
    race.after(0);
    assertThat(race.gain()).isCloseTo(0.4, within(1e-12));
  }

  /** Four gains of 3, with a spread of 3, have a mean of 3 and an error of 3 / 2. */
  @Test
  void theEvidenceIsTheMeanGainWithItsError() {
    Race race = new Race(0.3, 3, 0.1);
    IntStream.range(0, 4).forEach(game -> race.after(3));
    assertThat(race.evidence()).isEqualTo(new Evidence(3, 1.5));
  }
}
