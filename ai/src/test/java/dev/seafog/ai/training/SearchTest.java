package dev.seafog.ai.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.seafog.ai.Games;
import dev.seafog.ai.doctrine.Playbook;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.playbook.Book;
import dev.seafog.ai.playbook.BookRule;
import dev.seafog.ai.prompt.Question;
import dev.seafog.core.BadInputException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SearchTest {
  /**
   * Blue may attack, and only then is asked whether to press on. Doing both wins. Attacking and
   * then holding back is worse than staying at home.
   */
  record Gamble() implements ForPoints {
    @Override
    public State step(State state, Step step) {
      Predicate<String> ask =
          name -> step.asker("blue").ask(Question.yesNo("Well?").named(name).usually(false));
      return new State(2, !ask.test("attack") ? 5 : ask.test("press") ? 10 : 0);
    }
  }

  private final Workers workers = new Workers(1, games -> {}, () -> false);

  @AfterEach
  void stopTheWorkers() {
    workers.close();
  }

  private Search search(Match match) {
    return new Search(match, match.idle(), Style.READABLE, workers);
  }

  @Test
  void itFindsAGainThatNeedsTheAnswerToAQuestionThatItHadNotBeenAsked() {
    Book found = search(new Match(Setup.of(new Gamble(), 1), "blue")).run(1_000);
    assertThat(Switches.yeses(found.entries())).containsExactlyInAnyOrder("attack", "press");
  }

  /** Only the four games that are watched at the start go uncounted. */
  @Test
  void eachSearchPlaysAboutItsOwnBudgetAndCountsItsGames() {
    Match match = Switches.match(10, -1);
    for (int searches = 1; searches <= 2; searches++) {
      long counted = workers.played();
      long played = Switches.PLAYED.get();
      assertThat(Switches.yeses(search(match).run(1_500).entries())).containsExactly("q0");
      assertThat(workers.played() - counted)
          .isBetween(1_350L, 1_650L)
          .isCloseTo(Switches.PLAYED.get() - played - 4, within(2L));
    }
  }

  @Test
  void aLaterSearchDoesNotPlayOnTheDiceOfAnEarlierOneNorOnThoseThatMeasureIt() {
    Match match = Switches.match(1);
    Search first = search(match);
    List<Long> used = first.freshSeeds(10);
    first.play(List.of(), used);
    List<Long> measuring = LongStream.rangeClosed(0, 10).map(match::seedOf).boxed().toList();
    assertThat(search(match).freshSeeds(10))
        .doesNotContainAnyElementsOf(used)
        .doesNotContainAnyElementsOf(measuring);
  }

  @Test
  void aPlaybookMayHaveTwelveRules() {
    BookRule rule = Chase.rules("do = 'yes'").get(0);
    assertThat(search(Switches.match(1)).fits(Collections.nCopies(12, rule))).isTrue();
    assertThat(search(Switches.match(1)).fits(Collections.nCopies(13, rule))).isFalse();
  }

  @Test
  void aRefusedOrderLosesOneGameButAFaultInTheRulesEndsTheSearch() {
    Function<Exception, Supplier<Object>> failing =
        cause ->
            () -> {
              throw new IllegalStateException("The game failed.", cause);
            };
    assertThat(Search.unlessRefused(failing.apply(new BadInputException("No.")))).isEmpty();
    assertThatThrownBy(() -> Search.unlessRefused(failing.apply(new ArithmeticException())))
        .hasMessage("The game failed.");
  }

  @Test
  void aTourShowsEveryQuestionThatSomeWayOfPlayingBrings() {
    Tour tour = new Tour(new Match(Setup.of(new Gamble(), 1), "blue"));
    Set<String> questions = new HashSet<>();
    IntStream.of(1, 2, 4, 5).forEach(game -> tour.play(game, s -> questions.add(s.question())));
    assertThat(questions).containsOnly("attack", "press");
  }

  /** No small change leads to it: each yes alone costs a point, and only all four together win. */
  record Lock() implements ForPoints {
    private static final Switches SWITCHES = new Switches(List.of(-1, -1, -1, -1));

    @Override
    public State step(State state, Step step) {
      State end = SWITCHES.step(state, step);
      return end.points() == -4 ? new State(2, 10) : end;
    }
  }

  /** With three of the four given, half of the lineages are one change from winning. */
  @Test
  void aGivenPlaybookIsBuiltOnEvenIfItDoesWorseThanNone() {
    Match match = new Match(Setup.of(new Lock(), 1), "blue");
    Book given =
        match
            .idle()
            .withRules(
                Chase.rules(
                    "at = 'q0' / do = 'yes' // at = 'q1' / do = 'yes' // at = 'q2' / do = 'yes'"));
    Book found = new Search(match, given, Style.READABLE, workers).run(3_000);
    assertThat(workers.play(match.with(found), 1).lead("blue")).isPositive();
  }

  @Test
  void aPlayerThatStandsInForAPlaybookReadsAsThatPlaybook() {
    Playbook book = Games.catalogue().playbooks("gwas/north-sea").get("wary");
    Function<Playbook, List<Object>> reading =
        p -> List.of(p.name(), p.description(), p.side(), p.rules(), p.text(), p.files(), p.aid());
    assertThat(reading.apply(StandIn.watched(book, (sight, move) -> {})))
        .isEqualTo(reading.apply(book));
  }
}
