package dev.seafog.ai.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Setup;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Rule;
import dev.seafog.core.odds.Distribution;
import dev.seafog.tables.Table;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SimulationTest {
  private static final Setup SETUP = Setup.of(Games.scenario("gwas/north-sea"), 5);
  private static final Simulation GAMES = Simulation.of(SETUP);

  private static Table<String> hitOn(int most) {
    return Table.<String>builder("shot", "d20")
        .row(1, most, "hit")
        .row(most + 1, 20, "miss")
        .build();
  }

  @Test
  void aShareHasItsWilsonIntervalAndAMeanItsStudentInterval() {
    AtomicLong game = new AtomicLong();
    Tally tally =
        Simulation.of(dice -> game.incrementAndGet() <= 170 ? 1 : 0, 1).withThreads(1).run(200);
    assertThat(tally.share("1")).hasToString("0.8500 (0.7939 to 0.8929)");
    // s = sqrt(170 * 30 / 200 / 199) = 0.35797, and t for 199 degrees of freedom is 1.97196.
    assertThat(tally.means().get("result").high())
        .isCloseTo(0.85 + 1.97196 * 0.35797 / Math.sqrt(200), within(1e-5));
    assertThat(tally.share("2").low()).isZero();
  }

  @Test
  void threadsAndRangesDoNotChangeTheTally() {
    Tally whole = GAMES.withThreads(1).run(100);
    assertThat(GAMES.withThreads(3).run(100)).isEqualTo(whole);
    Tally elsewhere = Tally.fromJson(GAMES.run(38, 63).toJson());
    assertThat(elsewhere.plus(GAMES.run(37))).isEqualTo(whole);
    assertThatThrownBy(() -> elsewhere.plus(GAMES.run(38)))
        .hasMessage("Game 38 is in both tallies.");
    assertThatThrownBy(() -> elsewhere.plus(Simulation.of(SETUP.withSeed(6)).run(1)))
        .hasMessageContaining("different simulations");
    assertThatThrownBy(() -> Tally.fromJson("{}")).isInstanceOf(BadInputException.class);
  }

  @Test
  void anyGameCanBePlayedAgainAlone() {
    Result alone = SETUP.withSeed(GAMES.seedOf(77)).start().result().orElseThrow();
    Tally tally = GAMES.run(77, 1);
    assertThat(tally.counts()).isEqualTo(Map.of(alone.name(), 1L));
    assertThat(tally.means().get("german points").value()).isEqualTo(alone.points().get("german"));
  }

  @Test
  void cancellingKeepsWhatIsDone() {
    AtomicLong done = new AtomicLong();
    Tally part =
        GAMES.withProgress(done::addAndGet).stoppingWhen(() -> done.get() >= 40).run(1_000_000);
    assertThat(part.games()).isEqualTo(done.get()).isBetween(40L, 10_000L);
    assertThat(part).isEqualTo(GAMES.run(part.games()));
  }

  @Test
  void aGameThatThrowsIsReportedWithItsNumber() {
    Rule<Integer> faulty = dice -> 6 / (dice.roll(6) - 1);
    Simulation simulation = Simulation.of(faulty, 3);
    List<Long> ones =
        LongStream.rangeClosed(1, 9_000)
            .filter(n -> Dice.seeded(simulation.seedOf(n)).roll(6) == 1)
            .boxed()
            .toList();
    Tally tally = simulation.withThreads(2).run(9_000);
    assertThat(tally.failed()).isEqualTo(ones.size());
    assertThat(tally.games()).isEqualTo(9_000 - ones.size());
    assertThat(tally.failures()).extracting(Failure::game).isEqualTo(ones.subList(0, 10));
  }

  /** Five standard errors: about one chance in a million of a false alarm for each outcome. */
  @Test
  void simulatedSharesAgreeWithTheExactOddsOfEveryProcedure() {
    int games = 20_000;
    for (Procedure procedure : Games.procedures()) {
      Rule<?> rule = procedure.rule(Map.of());
      Distribution<String> odds = rule.odds().map(String::valueOf);
      Tally tally = Simulation.of(rule, 11).run(games);
      assertThat(odds.outcomes()).containsAll(tally.counts().keySet());
      for (String outcome : odds.outcomes()) {
        double p = odds.chance(outcome).doubleValue();
        assertThat(tally.share(outcome).value())
            .as("%s %s", procedure.name(), outcome)
            .isCloseTo(p, within(5 * Math.sqrt(p * (1 - p) / games)));
      }
    }
  }

  @Test
  void twoVersionsOfATableAreComparedOnTheSameDice() {
    Tally tally = Simulation.comparing(hitOn(10), hitOn(11), 1).run(10_000);
    Estimate gain = tally.means().get("share of hit");
    assertThat(tally.counts()).doesNotContainKey("hit -> miss");
    assertThat(0.05).isBetween(gain.low(), gain.high());
    // On separate dice the interval would be 0.028 wide.
    assertThat(gain.high() - gain.low()).isLessThan(0.01);
  }

  @Test
  void aDoctrineComparedWithItselfDiffersByNothing() {
    Tally tally = Simulation.comparing(SETUP, SETUP.withSeed(99)).run(30);
    assertThat(tally.means()).containsKeys("british wins", "german points");
    assertThat(tally.means().values()).containsOnly(new Estimate(0, 0, 0));
  }
}
