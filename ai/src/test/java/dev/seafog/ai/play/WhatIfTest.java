package dev.seafog.ai.play;

import static dev.seafog.ai.Fixtures.answer;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WhatIfTest {
  private final Session session = Setup.of(new Picket(1, 0), 7).withPlayer("west").start();

  @Test
  void rollsAlreadyMadeStandAndTheRestAreFreshEvenWithinTheOpenStep() {
    List<Session> copies =
        LongStream.range(0, 20).mapToObj(seed -> session.whatIf(seed).start()).toList();
    assertThat(copies).allMatch(copy -> copy.events().get(0).equals(session.events().get(0)));
    assertThat(copies.stream().map(copy -> copy.result().orElseThrow()).distinct())
        .hasSizeGreaterThan(15);
    assertThat(session.whatIf(3).playOut()).isEqualTo(copies.get(3).result().orElseThrow());
    assertThat(session.result()).isEmpty();
  }

  @Test
  void aDoctrineTakesOverButOrdersAlreadyGivenStand() {
    assertThat(session.whatIf(1).playOut().points()).containsEntry("east", 1.0);
    answer(session, "post west1 8");
    assertThat(session.whatIf(1).playOut().points()).containsEntry("east", 8.0);
  }

  @Test
  void aCopyWithAPlayerIsAWholeSessionThatUndoesOnlyItsOwnAnswers() {
    answer(session, "post west1 8");
    Session copy = session.whatIf(1).withPlayer("west").start();
    assertThat(copy.view()).isEqualTo(session.view());
    assertThat(copy.canUndo()).isFalse();
    answer(copy, "post west2 1");
    Session resumed = Session.resume(copy.save(), Picket.class);
    answer(copy, "");
    answer(resumed, "");
    assertThat(resumed.events()).isEqualTo(copy.events());
    resumed.undoTurn();
    assertThat(resumed.view()).isEqualTo(session.view());
    assertThat(resumed.canUndo()).isFalse();
  }

  @Test
  void typedRollsStandAndTheCopyRollsTheRest() {
    Session typed = Setup.of(new Picket(1, 0), 7).withPlayer("west").withTypedDice().start();
    answer(typed, "123");
    Session copy = typed.whatIf(1).start();
    assertThat(copy.events().get(0).text()).isEqualTo("Weather 123.");
    assertThat(copy.result()).isPresent();
  }
}
