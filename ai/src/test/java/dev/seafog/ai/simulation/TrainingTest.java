package dev.seafog.ai.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.Games;
import dev.seafog.ai.doctrine.Playbook;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrainingTest {
  /**
   * In each of three turns, dice give three merchants their guns. The raider scores by attacking
   * the one with the fewest, and needs all three points. The navy may then escort, to no effect.
   * Neither side has a doctrine.
   */
  record Prey(boolean mayCheat) implements MadeUpGame<Prey.State> {
    record State(int turn, List<Integer> guns, int taken) {}

    private static final Decision<State, Boolean> ESCORT =
        Decision.asking("escort", state -> Question.yesNo("Escort them?").usually(false));

    private static final List<String> MERCHANTS = List.of("a", "b", "c");

    @Override
    public State step(State state, Step step) {
      if (state.guns().isEmpty()) {
        step.decide("navy", ESCORT, state);
        return new State(
            state.turn(), step.dice().draw("guns", List.of(1, 2, 3), 3), state.taken());
      }
      State missed = new State(state.turn() + 1, List.of(), state.taken());
      State taken = new State(state.turn() + 1, List.of(), state.taken() + 1);
      return step.offer(
          "raider",
          new Sheet<>("orders", "Attack one.", () -> missed)
              .row("wolf", "Wolf", "")
              .command(
                  "attack",
                  Question.choice("raider", List.of("wolf")),
                  Question.choice("merchant", MERCHANTS),
                  (wolf, merchant) ->
                      state.guns().get(MERCHANTS.indexOf(merchant)) == 1 ? taken : missed)
              .closing()
              .command("cheat", () -> mayCheat ? taken : missed)
              .callingADoctrine()
              .closing());
    }

    @Override
    public View view(State state, String side) {
      List<Counter> counters =
          IntStream.range(0, state.guns().size())
              .mapToObj(
                  i ->
                      Counter.of(
                              MERCHANTS.get(i), "navy", Counter.Symbol.CONVOY, "M", "Merchant", "")
                          .describing("", Facts.of("guns", state.guns().get(i))))
              .toList();
      return new View(state.turn(), "", counters, Map.of());
    }

    @Override
    public Optional<Result> result(State state) {
      return Optional.of(Result.onPoints("raider", state.taken(), "navy", 2.5))
          .filter(any -> state.turn() > 3);
    }

    @Override
    public List<String> sides() {
      return List.of("raider", "navy");
    }

    @Override
    public List<Commander> commanders(String side) {
      return List.of();
    }

    @Override
    public State start() {
      return new State(1, List.of(), 0);
    }

    @Override
    public int turn(State state) {
      return state.turn();
    }
  }

  private static final Setup PREY = Setup.of(new Prey(false), 1);

  private static Playbook playbook(String rules) {
    return Games.playbook("name = 'Mine'\ngame = 'made-up'\n" + rules, file -> "");
  }

  @Test
  void fromNothingItLearnsToLookInAGameThatHasNoDoctrine() {
    Training.Trained trained = Training.of(PREY, "Raider").run(2_000, 200);
    assertThat(trained.wins().value()).isEqualTo(1);
    assertThat(trained.games()).isEqualTo(200);
    assertThat(trained.playbook().name()).isEqualTo("Trained Raider playbook");
    assertThat(trained.playbook().rules()).singleElement().asString().contains("attack", "guns");
  }

  @Test
  void aShortSearchNeverEndsByGivingUpThePerfectPlaybookThatItFound() {
    for (long seed = 2; seed <= 6; seed++) {
      Training training = Training.of(PREY.withSeed(seed), "raider").withThreads(1);
      assertThat(training.run(2_000, 20).wins().value()).as("seed %d", seed).isEqualTo(1);
    }
  }

  @Test
  void theSeatIsAlsoMeasuredAsItWasGiven() {
    Playbook mine = playbook("[[rules]]\ndo = 'attack a'");
    Estimate wins = Training.of(PREY.withPlaybook("raider", mine), "raider").winsUntrained(1_000);
    assertThat(1.0 / 27).isBetween(wins.low(), wins.high());
  }

  @Test
  void aRotePlanCannotLook() {
    Probe.Finding found = Probe.of(PREY, "raider").run(3_000, 1_000);
    assertThat(1.0 / 27).isBetween(found.rote().wins().low(), found.rote().wins().high());
    assertThat(found.rote().playbook().text()).doesNotContain("guns");
    assertThat(found.reactive().wins().value()).isEqualTo(1);
  }

  @Test
  void theProbeMayCallOnADoctrineAsAPlayerMayButTrainingNeverDoes() {
    Setup setup = Setup.of(new Prey(true), 1);
    assertThat(Probe.of(setup, "raider").run(3_000, 50).rote().wins().value()).isEqualTo(1);
    assertThat(Training.of(setup, "raider").run(1_000, 1).playbook().text())
        .doesNotContain("cheat");
  }

  @Test
  void aPlaybookOfYourOwnIsImprovedAndPruned() {
    Playbook mine =
        playbook(
            """
            [[rules]]
            if = "turn = 9"
            do = "attack a"
            [[rules]]
            name = "The weakest"
            if = "turn <= 2"
            do = "attack"
            only = "guns < 9"
            prefer = ["least guns", "most guns"]
            """);
    Training.Trained trained =
        Training.of(PREY.withPlaybook("raider", mine), "raider").run(2_000, 100);
    assertThat(trained.wins().value()).isEqualTo(1);
    assertThat(trained.playbook().name()).isEqualTo("Mine");
    assertThat(trained.playbook().rules()).hasSize(1);
    assertThat(trained.playbook().text()).doesNotContain("turn", "9");
  }

  @Test
  void itIsTheSameOnAnyNumberOfThreads() {
    Training training = Training.of(Setup.of(new ProbeTest.Doors(true), 1), "thief");
    AtomicLong one = new AtomicLong();
    AtomicLong three = new AtomicLong();
    assertThat(training.withThreads(1).withProgress(one::addAndGet).run(3_000, 50))
        .isEqualTo(training.withThreads(3).withProgress(three::addAndGet).run(3_000, 50));
    assertThat(one.get()).isEqualTo(three.get()).isBetween(2_700L, 3_600L);
  }

  @Test
  void whenStoppedItKeepsItsBestAndMeasuresItBriefly() {
    Playbook mine = playbook("[[rules]]\ndo = 'attack'\nprefer = 'least guns'");
    AtomicLong played = new AtomicLong();
    Training.Trained trained =
        Training.of(PREY.withPlaybook("raider", mine), "raider")
            .withProgress(played::addAndGet)
            .stoppingWhen(() -> played.get() > 200)
            .run(1_000_000, 5_000);
    assertThat(trained.playbook().rules()).isEqualTo(mine.rules());
    assertThat(trained.games()).isEqualTo(100);
    assertThat(played.get()).isLessThan(1_000);
  }

  @Test
  void wrongSizesAndSeatsAreRefused() {
    Training training = Training.of(PREY, "raider");
    assertThatThrownBy(() -> training.run(0, 1)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> training.run(1, 0)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> training.winsUntrained(0)).hasMessageContaining("number of games");
    assertThatThrownBy(() -> Probe.of(PREY, "raider").run(0, 1)).hasMessageContaining("to search");
    assertThatThrownBy(() -> training.withThreads(0)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> Training.of(PREY, "pirate")).hasMessageContaining("raider");
    assertThatThrownBy(() -> Training.of(PREY.withPlayer("navy"), "raider"))
        .hasMessageContaining("no player");
  }

  @Test
  void aStopInTheLastRoundNeverGivesUpThePerfectPlaybookEither() {
    for (long seed = 2; seed <= 6; seed++) {
      AtomicLong played = new AtomicLong();
      Training training =
          Training.of(PREY.withSeed(seed), "raider")
              .withThreads(1)
              .withProgress(played::addAndGet)
              .stoppingWhen(() -> played.get() > 1_750);
      assertThat(training.run(2_000, 20).wins().value()).as("seed %d", seed).isEqualTo(1);
    }
  }
}
