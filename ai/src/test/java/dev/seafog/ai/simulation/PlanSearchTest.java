package dev.seafog.ai.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.simulation.RotePlan.Order;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small games whose best rote plan is known, and which each set the search one trap. */
class PlanSearchTest {
  /**
   * The answers so far, one for each turn.
   *
   * @param luck a roll of a million sides, which also tells one game's dice from another's
   */
  record Raid(List<Integer> answers, int luck) {
    int answer(int turn) {
      return answers.get(turn - 1);
    }

    int count(int answer) {
      return Collections.frequency(answers, answer);
    }
  }

  /** Asks in each turn for a number from 1, the usual, up to the top. The doctrine guesses. */
  record Raiding(int turns, int top, Function<Raid, Result> score) implements MadeUpGame<Raid> {
    static final Decision<Integer, Integer> COURSE =
        Decision.asking("course", top -> Question.number("Course?", 1, top).usually(1));

    @Override
    public Raid step(Raid raid, Step step) {
      List<Integer> answers = new ArrayList<>(raid.answers());
      answers.add(step.decide("raider", COURSE, top));
      return new Raid(List.copyOf(answers), step.dice().roll(1_000_000));
    }

    @Override
    public Optional<Result> result(Raid raid) {
      return Optional.of(raid).filter(played -> turn(played) > turns).map(score);
    }

    @Override
    public List<String> sides() {
      return List.of("raider", "guard");
    }

    @Override
    public List<Commander> commanders(String side) {
      return List.of(Commander.named("guess", "").with(COURSE, (most, dice) -> dice.roll(most)));
    }

    @Override
    public Raid start() {
      return new Raid(List.of(), 0);
    }

    @Override
    public int turn(Raid raid) {
      return raid.answers().size() + 1;
    }

    Probe probe() {
      return Probe.of(Setup.of(this, 1), "raider").withThreads(1);
    }
  }

  private static Result points(double raider, double guard) {
    return Result.onPoints("raider", raider, "guard", guard);
  }

  /** Counts the turns in which the course is 6, 7, 8 and 9 in that order. */
  private static int prizes(Raid raid) {
    return (int) IntStream.rangeClosed(1, 4).filter(turn -> raid.answer(turn) == 5 + turn).count();
  }

  private static List<String> courses(Probe.Finding found) {
    return found.plan().stream().map(order -> order.replaceAll(".*: ", "")).sorted().toList();
  }

  /** One plan in 27,000 wins, so only the shrinking deficit can lead to it. */
  @ParameterizedTest
  @ValueSource(doubles = {1e-6, 1e6})
  void aDeficitLeadsToTheWinWhateverAPointIsWorth(double point) {
    Raiding game =
        new Raiding(
            3,
            30,
            raid -> {
              int off =
                  Math.abs(raid.answer(1) - 21)
                      + Math.abs(raid.answer(2) - 17)
                      + Math.abs(raid.answer(3) - 26);
              return points(point, off == 0 ? 0 : point * (10 + off));
            });
    assertThat(courses(game.probe().run(4_000, 20))).containsExactly("17", "21", "26");
  }

  /** Courses up to 5 stay in port. Putting to sea at all costs more than three prizes bring. */
  @Test
  void aSafeDrawDoesNotHideAWinThatStartsWithLosses() {
    Raiding game =
        new Raiding(
            4, 9, raid -> points(prizes(raid), Collections.max(raid.answers()) > 5 ? 3.5 : 0));
    Probe.Finding found = game.probe().run(6_000, 20);
    assertThat(courses(found)).containsExactly("6", "7", "8", "9");
    assertThat(found.planWins().value()).isEqualTo(1);
  }

  /**
   * The last prize wins. Without it the raider is a little behind, and course 2 is a costly lure.
   */
  @Test
  void aPlanThatIsJustShortOfWinningIsNotTakenForStayingInPort() {
    Raiding game =
        new Raiding(
            4,
            9,
            raid -> {
              double deficit = prizes(raid) == 0 ? 100 : 10 - 3 * prizes(raid);
              return points(10 * raid.count(2), 200 * raid.count(2) + deficit);
            });
    assertThat(courses(game.probe().run(6_000, 20))).containsExactly("6", "7", "8", "9");
  }

  /** Course 2 brings ten points, and gives away twenty. */
  @Test
  void pointsThatCostMoreThanTheyBringAreLeftAlone() {
    Raiding game =
        new Raiding(
            4, 9, raid -> points(prizes(raid) + 10 * raid.count(2), 3.5 + 20 * raid.count(2)));
    assertThat(courses(game.probe().run(6_000, 20))).containsExactly("6", "7", "8", "9");
  }

  /** Course 5 always wins by a point. Any other wins by a thousand, but only half the time. */
  @Test
  void aSureWinIsWorthMoreThanALargeLead() {
    Raiding game =
        new Raiding(1, 9, raid -> points(raid.answer(1) == 5 ? 2 : raid.luck() % 2 * 1_000, 1));
    assertThat(courses(game.probe().run(2_000, 20))).containsExactly("5");
  }

  /** Course 13 wins six games in ten, and each of the other 39 wins four, on rolls of its own. */
  @Test
  void aSteadyPlanIsToldFromManyLuckyOnes() {
    Raiding game =
        new Raiding(
            1,
            40,
            raid -> {
              int roll = Dice.seeded(40L * raid.luck() + raid.answer(1)).roll(10);
              return points(raid.answer(1) == 13 ? 6.5 : 4.5, roll);
            });
    assertThat(game.probe().run(8_000, 1).plan()).first().asString().endsWith(": 13");
  }

  @Test
  void whereNothingMattersThePlanIsEmptyAndEveryGameIsDrawn() {
    Probe.Finding found = new Raiding(3, 9, raid -> points(2, 2)).probe().run(1_000, 10);
    assertThat(found.plan()).isEmpty();
    assertThat(found.doctrineDraws().value()).isEqualTo(1);
  }

  /** A prize in turn 2 comes in only one game in four. Turns 1 and 4 count for nothing. */
  @Test
  void onlyOrdersThatChangeNothingAreDroppedAtTheEnd() {
    Raiding game =
        new Raiding(
            4, 9, raid -> points(raid.answer(3) + (raid.luck() % 4 == 0 ? raid.answer(2) : 0), 0));
    List<Order> orders =
        IntStream.rangeClosed(1, 4).mapToObj(t -> new Order(t, "course", Action.of("9"))).toList();
    PlanSearch search =
        new PlanSearch(Setup.of(game, 1).withPlayer("raider"), 5, game.probe().new Workers());
    assertThat(search.shortened(new RotePlan(orders), 60).orders()).isEqualTo(orders.subList(1, 3));
  }

  /** Returns every game that a probe plays, but for the trial run with which it starts. */
  private static List<Raid> gamesPlayed(int search, int measured) {
    Set<Raid> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Raid> games = Collections.synchronizedList(new ArrayList<>());
    Function<Raid, Result> score =
        raid -> {
          if (seen.add(raid)) {
            games.add(raid);
          }
          return points(raid.luck() % 10, 4.5);
        };
    new Raiding(3, 9, score).probe().run(search, measured);
    return games.subList(1, games.size());
  }

  @Test
  void allFourPlayersAreMeasuredOnTheSameDiceWhichTheSearchNeverSaw() {
    List<Integer> luck = gamesPlayed(1_000, 20).stream().map(Raid::luck).toList();
    List<Integer> measured = luck.subList(0, 20);
    int end = luck.size() - 3 * 20;
    assertThat(measured).doesNotHaveDuplicates();
    for (int from = end; from < luck.size(); from += 20) {
      assertThat(luck.subList(from, from + 20)).isEqualTo(measured);
    }
    List<Integer> searched = luck.subList(20, end);
    assertThat(searched).doesNotContainAnyElementsOf(measured);
    // Rivals share their dice, but each race has fresh ones.
    assertThat(Set.copyOf(searched).size()).isBetween(50, searched.size() / 2);
  }

  private static double merit(int orders, int wins, int games) {
    Order order = new Order(1, "course", Action.of("9"));
    PlanSearch.Entry entry = new PlanSearch.Entry(new RotePlan(Collections.nCopies(orders, order)));
    IntStream.range(0, games).forEach(game -> entry.scores.add(game < wins ? 1 : 0));
    return entry.merit();
  }

  @Test
  void manyGoodGamesBeatAFewLuckyOnesAndLengthOnlyBreaksTies() {
    assertThat(merit(1, 90, 100)).isGreaterThan(merit(1, 2, 2));
    assertThat(merit(1, 50, 100)).isGreaterThan(merit(2, 50, 100));
    assertThat(merit(9, 55, 100)).isGreaterThan(merit(1, 50, 100));
  }

  @Test
  void halfTheGamesGoToThreeFreshStarts() {
    List<Long> batches = new ArrayList<>();
    Raiding luck = new Raiding(3, 9, raid -> points(raid.luck() % 10, 4.5));
    luck.probe().withProgress(batches::add).run(12_000, 1);
    Set<Long> startedAt = new HashSet<>();
    long played = 0;
    for (long batch : batches) {
      // Only as a start begins is the empty plan raced alone, over four games.
      if (batch == 4) {
        startedAt.add(Math.round(played / 1_000.0) * 1_000);
      }
      played += batch;
    }
    assertThat(startedAt).containsExactlyInAnyOrder(0L, 2_000L, 4_000L);
  }

  /** A side that is never asked has only the empty plan. */
  @Test
  void aPlanThatIsKnownWellIsNotRacedAgain() {
    AtomicLong played = new AtomicLong();
    Probe probe = new Raiding(0, 9, raid -> points(2, 1)).probe().withProgress(played::addAndGet);
    assertThat(probe.run(12_000, 1).plan()).isEmpty();
    // Each start's copy passes 150 games by fours, enters two more patient phases with 8 and 16,
    // and has 100 in the final. Then four players are measured.
    assertThat(played).hasValue(3 * (152 + 8 + 16 + 100) + 4);
  }
}
