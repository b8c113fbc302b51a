package dev.seafog.ai.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Session;
import dev.seafog.ai.play.Setup;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import dev.seafog.core.dice.Rule;
import dev.seafog.core.odds.Distribution;
import dev.seafog.tables.Table;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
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
        Simulation.of(dice -> game.incrementAndGet() <= 170 ? 2 : 0, 1).withThreads(1).run(200);
    assertThat(tally.share("2")).hasToString("0.8500 (0.7939 to 0.8929)");
    // s = 2 sqrt(170 * 30 / 200 / 199) = 0.71594, and t for 199 degrees of freedom is 1.97196.
    assertThat(tally.means().get("result").high())
        .isCloseTo(1.7 + 1.97196 * 0.71594 / Math.sqrt(200), within(1e-5));
  }

  @Test
  void aFigureThatIsZeroOrOneHasTheIntervalOfAShare() {
    Tally tally = Simulation.of(dice -> dice.roll(1000) == 1 ? 1 : 0, 1).run(50);
    // With none in 50, Wilson's upper bound is z^2 / (50 + z^2).
    assertThat(tally.means().get("result"))
        .isEqualTo(tally.share("1"))
        .hasToString("0.0000 (0.0000 to 0.0713)");
  }

  @Test
  void aChangeInShareThatNoGameShowedIsNotRuledOut() {
    Tally tally =
        Simulation.comparing(
                dice -> dice.roll(100) <= 50 ? "hit" : "miss",
                dice -> dice.roll(100) <= 51 ? "hit" : "miss",
                400)
            .run(100);
    for (Tally same : List.of(tally, Tally.fromJson(tally.toJson()))) {
      assertThat(same.share("miss -> hit").value()).isZero();
      // The margin is 1.96 sqrt(2) / 102.
      assertThat(same.means().get("share of hit")).hasToString("0.0000 (-0.0272 to 0.0272)");
      assertThatThrownBy(() -> same.share("hit")).hasMessageContaining("pairs");
    }
  }

  @Test
  void aMisspeltResultIsRefusedAndOneThatNeverCameUpHasNoShare() {
    Tally one = GAMES.run(1);
    for (Tally tally : List.of(one, Tally.fromJson(one.toJson()))) {
      assertThat(
              Stream.of("british-victory", "german-victory", "draw")
                  .map(r -> tally.share(r).value()))
          .containsExactlyInAnyOrder(0.0, 0.0, 1.0);
      assertThatThrownBy(() -> tally.share("british-victroy"))
          .hasMessageContaining("Did you mean \"british-victory\"?");
    }
    assertThatThrownBy(() -> Simulation.of(hitOn(10), 1).run(9).share("hti"))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void everyBundledScenarioListsTheResultsThatItHas() {
    for (String name : Games.scenarioNames()) {
      Setup setup = Setup.of(Games.scenario(name), 1);
      assertThat(setup.scenario().game().resultNames()).as(name).contains(setup.playOut().name());
    }
  }

  @Test
  void aTallyOfAnotherRuleIsRefusedBeforeTheRun() {
    IntFunction<Simulation> hitsInAMillion =
        hits -> Simulation.of(dice -> dice.roll(1000) <= 1 && dice.roll(1000) <= hits, 1);
    Tally tally = Tally.fromJson(hitsInAMillion.apply(1).run(10).toJson());
    assertThat(hitsInAMillion.apply(1).plus(tally).run(11, 5))
        .isEqualTo(hitsInAMillion.apply(1).run(15));
    assertThatThrownBy(() -> hitsInAMillion.apply(2).plus(tally))
        .hasMessageContaining("different simulations");
    AtomicLong played = new AtomicLong();
    assertThatThrownBy(
            () -> hitsInAMillion.apply(1).withProgress(played::addAndGet).plus(tally).run(10, 5))
        .hasMessage("Game 10 is in both tallies.");
    assertThat(played).hasValue(0);
  }

  @Test
  void aTallyOfOtherPlayUnderTheSameNamesIsRefused() {
    Setup setup = Setup.of(Games.scenario("far-seas/allied"), 1);
    Commander usual = setup.commander("german");
    Commander other =
        setup.scenario().game().commanders("german").get(1).renamed(usual.name(), "An impostor.");
    Tally tally = Simulation.of(setup).run(1);
    assertThatThrownBy(() -> Simulation.of(setup.withDoctrine("german", other)).plus(tally))
        .hasMessageContaining("doctrines differ");
  }

  @Test
  void aScenariosTallyOfFormatOneIsAddedOnlyIfItsGamesStillComeOutTheSame() {
    Tally other = Simulation.of(SETUP.withSeed(6)).run(10);
    Tally old = Tally.fromJson(inFormatOne(GAMES.run(10)));
    assertThat(GAMES.plus(old).run(11, 5)).isEqualTo(GAMES.run(15));
    assertThat(old.plus(GAMES.run(11, 5))).isEqualTo(GAMES.run(15));
    Tally changed = Tally.fromJson(inFormatOne(other).replace("from seed 6", "from seed 5"));
    assertThatThrownBy(() -> GAMES.plus(changed)).hasMessageContaining("played differently");
  }

  private static String inFormatOne(Tally tally) {
    return tally
        .toJson()
        .replace("\"format\":2", "\"format\":1")
        .replaceAll(",\"(fingerprint\":\"\\w+\"|results\":\\[.*?]|zero-or-one\":\\w+)", "");
  }

  @Test
  void aRulesTallyOfFormatOneOpensButCannotBeAdded() {
    Tally old =
        Tally.fromJson(
            """
            {"format":1,"subject":"a rule from seed 1","played":[{"first":1,"end":201}],
             "counts":{"0":30,"1":170},"sums":{"result":{"values":"170","squares":"170"}}}
            """);
    assertThat(old.means().get("result")).hasToString("0.8500 (0.7939 to 0.8929)");
    for (Tally tally : List.of(old, Tally.fromJson(old.toJson()))) {
      assertThatThrownBy(() -> Simulation.of(dice -> dice.roll(2) - 1, 1).plus(tally))
          .hasMessageContaining("does not say what was simulated");
    }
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
  void aSimulationCanStartFromAGamesPresentPosition() {
    Session session = SETUP.withPlayer("british").start();
    Simulation early = Simulation.of(session.whatIf(1));
    Tally fromEarly = early.withThreads(2).run(20);
    assertThat(fromEarly.games()).isEqualTo(20);
    assertThat(fromEarly.counts()).hasSizeGreaterThan(1);
    while (session.prompt().isPresent()) {
      session.answer(session.prompt().get().id(), "");
    }
    assertThat(early.withThreads(1).run(20)).isEqualTo(fromEarly);
    Simulation late = Simulation.of(session.whatIf(1));
    assertThat(late.run(5).counts()).isEqualTo(Map.of(session.result().orElseThrow().name(), 5L));
    assertThatThrownBy(() -> late.plus(fromEarly)).hasMessageContaining("at position");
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
    assertThat(tally.means().values()).extracting(Estimate::value).containsOnly(0.0);
    assertThat(tally.means()).containsEntry("german points", new Estimate(0, 0, 0));
  }
}
