package dev.seafog.ai.play;

import static dev.seafog.ai.Fixtures.answer;
import static dev.seafog.ai.play.Drill.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Roll;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SessionTest {
  private static final Setup WEST = Setup.of(new Tug(40, "plain"), 7).withPlayer("west");

  @Test
  void undoReachesBackTenTurnsAndTheSameChoicesMeetTheSameDice() {
    Session session = WEST.start();
    for (int i = 0; i < 60; i++) {
      answer(session, "");
    }
    List<Event> log = session.events();
    assertThat(session.turn()).isEqualTo(31);
    for (int turn = 30; turn > 20; turn--) {
      session.undoTurn();
      assertThat(session.turn()).isEqualTo(turn);
    }
    for (int i = 0; i < 20; i++) {
      answer(session, "1");
    }
    assertThat(session.events()).isEqualTo(log);
  }

  @Test
  void undoTurnInTheMiddleOfATurnGoesToItsFirstPrompt() {
    Session session = WEST.start();
    assertThat(session.canUndo()).isFalse();
    assertThatThrownBy(session::undo).hasMessage("There is nothing to undo.");
    answer(session, "1", "2", "3");
    session.undoTurn();
    assertThat(session.turn()).isEqualTo(2);
    session.undo();
    assertThat(session.turn()).isEqualTo(1);
    session.undo();
    assertThat(session.canUndo()).isFalse();
  }

  @Test
  void aPromptsIdIsNotUsedAgainAfterUndo() {
    Session session = WEST.start();
    long first = session.prompt().orElseThrow().id();
    answer(session, "1");
    session.undo();
    assertThatThrownBy(() -> session.answer(first, "1")).hasMessageContaining("earlier question");
  }

  @Test
  void aDoctrinesMemoryIsKeptUndoneAndSaved() {
    Session session = Setup.of(new Tug(5, "plain"), 7).withPlayer("west").withTypedDice().start();
    answer(session, "0", "1", "0", "0", "1", "0", "0", "1", "0");
    session.undoTurn();
    Session resumed = Session.resume(session.save(), Tug.class);
    answer(resumed, "0", "1", "0");
    assertThat(resumed.events())
        .extracting(Event::text)
        .containsExactly("Gain 1.", "Gain 2.", "Gain 3.");
  }

  @Test
  void thePlayerTypesOnlyTheRollsThatTheyMaySee() {
    Session session = Setup.of(new Tug(2, "secret"), 7).withPlayer("west").withTypedDice().start();
    List<Event> seen = answer(session, "4");
    assertThat(session.turn()).isEqualTo(2);
    assertThat(seen.stream().flatMap(event -> event.rolls().stream()))
        .extracting(Roll::die)
        .containsExactly("d6");
    answer(session, "4");
    assertThat(session.events().stream().flatMap(event -> event.rolls().stream())).hasSize(4);
    assertThatThrownBy(() -> session.answer(0, "")).hasMessage("The game is over.");
  }

  @Test
  void aRuleThatSwallowsTheSignalIsCaught() {
    assertThatThrownBy(() -> Setup.of(new Tug(1, "swallow"), 1).start())
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("caught the signal");
  }

  @Test
  @Tag("slow")
  void aGameThatNeverEndsIsStopped() {
    assertThatThrownBy(Setup.of(new Tug(1, "stall"), 1)::playOut)
        .hasMessageContaining("a million steps");
  }

  @Test
  void aGameThatNeedsAPlayerCannotBePlayedOut() {
    assertThatThrownBy(WEST::playOut).hasMessageContaining("needs a player's answers");
  }

  @Test
  void anIllegalOrderFromADoctrineIsCaught() {
    Commander cheat = Commander.named("cheat", "").with(Tug.PULL, (state, dice) -> 100);
    Session session = WEST.withDoctrine("east", cheat).start();
    assertThatThrownBy(() -> answer(session, "1"))
        .hasMessageStartingWith(
            "In turn 1 the east doctrine cheat gave an illegal order for pull.");
    assertThat(session.canUndo()).isFalse();
  }

  @Test
  void redoPutsBackEachUndoUntilSomethingElseIsAnswered() {
    Session session = WEST.start();
    answer(session, "1", "2", "3", "4", "5");
    List<Event> log = session.events();
    session.undo();
    session.undoTurn();
    session.undoTurn();
    assertThat(session.events()).isEmpty();
    session.redo();
    session.redo();
    session.redo();
    assertThat(session.events()).isEqualTo(log);
    assertThat(answer(session, "6")).hasSize(1);
    session.undo();
    answer(session, "7");
    assertThatThrownBy(session::redo).hasMessage("There is nothing to redo.");
  }

  @Test
  void twoGamesResumedFromOneSaveDoNotTakeEachOthersAnswers() {
    Session one = WEST.start();
    Session other = Session.resume(one.save(), Tug.class);
    answer(one, "1");
    answer(other, "2");
    assertThatThrownBy(() -> other.answer(one.prompt().orElseThrow().id(), "1"))
        .hasMessageContaining("earlier");
  }

  @Test
  void twoOwnDoctrinesCannotShareTheNameThatASaveKnowsThemBy() {
    Setup one = WEST.withDoctrine("west", Tug.RISING).withDoctrine("east", Tug.RISING);
    assertThatThrownBy(
            () -> one.withDoctrine("east", Tug.RISING.with(Tug.PULL, (state, dice) -> 0)))
        .hasMessageContaining("renamed");
  }

  @Test
  void aSeatWithNeitherPlayerNorDoctrineIsRefusedBeforePlay() {
    Setup bare = Drill.of(step -> step.decide("east", Tug.PULL, new Tug.State(1, 0)));
    Setup half = bare.withDoctrine("west", Tug.RISING);
    assertThatThrownBy(half.withPlayer("west")::start)
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("No doctrine can play the east side");
    assertThat(half.withPlayer("west").withPlayer("east").start().viewer()).isEqualTo("east");
    assertThat(outcome(bare.withDoctrine("east", Tug.RISING).start())).isEqualTo("0");
    assertThatThrownBy(bare::playOut).hasMessageContaining("No doctrine can play the east side");
  }

  @Test
  void turnsThatUndoCannotReachAreForgotten() {
    Session session = WEST.start();
    for (int i = 0; i < 30; i++) {
      answer(session, "");
    }
    while (session.canUndo()) {
      session.undoTurn();
    }
    assertThat(session.turn()).isEqualTo(5);
  }

  @Test
  void anIdFitsInADouble() {
    Session session = WEST.start();
    answer(session, "1");
    assertThat(session.prompt().orElseThrow().id()).isBetween(0L, 1L << 53);
    assertThat(session.turnToUndo()).isEqualTo(1);
  }
}
