package dev.seafog.ai.play;

import static dev.seafog.ai.Fixtures.answer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.ai.prompt.SheetRow;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Roll;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SheetsTest {
  private static final Setup WEST = Setup.of(new Picket(2, 0), 7).withPlayer("west");

  private static Prompt prompt(Session session) {
    return session.prompt().orElseThrow();
  }

  @Test
  void aFieldOffersWhatTheFieldsBeforeItAllow() {
    Prompt prompt = prompt(WEST.start());
    assertThat(List.of(prompt.turn(), prompt.side(), prompt.question()))
        .isEqualTo(List.of(1, "west", "posts"));
    assertThat(prompt.next(Action.of("post", "west1")).orElseThrow().form())
        .isEqualTo(new Form.Count(1, 9));
    assertThat(prompt.next(Action.of("post", "west2")).orElseThrow().form())
        .isEqualTo(new Form.Count(1, 3));
    assertThat(prompt.next(Action.of("post", "west2").with(3))).isEmpty();
    assertThat(prompt.actions()).hasSize(1 + 9 + 3).startsWith(Action.USUAL);
  }

  @Test
  void aRowHasItsActionsAndItsRolls() {
    List<SheetRow> rows = prompt(WEST.start()).rows();
    assertThat(rows.get(1).actions()).containsExactly(Action.of("post", "west2"));
    assertThat(rows.get(0).rolls()).isEmpty();
    assertThat(rows.get(1).rolls()).extracting(Roll::label).containsExactly("weather");
  }

  @Test
  void oneObjectionBindsPeopleProgramsAndDoctrines() {
    Session session = WEST.start();
    assertThatThrownBy(() -> answer(session, "post west2 4"))
        .isInstanceOf(BadInputException.class)
        .hasMessage("west2 cannot reach 4.");
    assertThatThrownBy(() -> session.answer(prompt(session).id(), Action.of("post", "west2", "4")))
        .hasMessage("west2 cannot reach 4.");
    Commander rash = Picket.plain(0).with(Picket.POSTS, (side, dice) -> Map.of("east2", 4));
    assertThatThrownBy(Setup.of(new Picket(2, 0), 7).withDoctrine("east", rash)::playOut)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("turn 1", "east2 cannot reach 4.");
    assertThatThrownBy(() -> answer(WEST.withDoctrine("east", rash).start(), ""))
        .hasMessageContaining("turn 1")
        .hasMessageNotContaining("east2")
        .hasNoCause();
  }

  @Test
  void commandsWithSemicolonsAreTakenAllOrNone() {
    Session session = WEST.start();
    Prompt first = prompt(session);
    assertThatThrownBy(() -> answer(session, "post west1 2; post west2 9"))
        .hasMessageContaining("west2 cannot reach 9");
    assertThat(prompt(session)).isEqualTo(first);
    answer(session, "post west1 2; post west2 3;");
    assertThat(session.view().status()).isEqualTo("{west1=2, west2=3}");
    session.undo();
    assertThat(session.view().status()).isEqualTo("{west1=2}");
  }

  @Test
  void anAnswerIsSavedByItsIdsHoweverItWasTyped() {
    Session typed = WEST.start();
    Session built = WEST.start();
    answer(typed, "POST West1, +2");
    built.answer(prompt(built).id(), Action.of("post", "west1").with(2));
    assertThat(typed.save()).isEqualTo(built.save()).contains("question:posts");
  }

  @Test
  void twoPlayersShareASessionButNotTheirSecrets() {
    Session session = WEST.withPlayer("east").start();
    answer(session, "post west1 7", "", "post east1 5");
    assertThat(prompt(session).side()).isEqualTo("east");
    assertThat(session.view().status()).isEqualTo("{east1=5}");
    assertThat(session.view("west").status()).doesNotContain("east");
    assertThat(session.events()).extracting(Event::rule).containsExactly("P1");
    assertThat(session.events("west")).extracting(Event::text).endsWith("{west1=7}");
    assertThat(session.replay()).isEmpty();
  }

  @Test
  void aSeatThatNobodyCanPlayIsRefused() {
    assertThatThrownBy(() -> WEST.withPlayer("sea")).hasMessageContaining("Play west or east.");
  }

  @Test
  void phasesRunFromSetUpThroughEachTurnToTheEnd() {
    assertThat(Setup.of(new Picket(2, 0), 7).start().events())
        .filteredOn(event -> !event.rule().equals("P2") && !event.rule().equals("dice"))
        .extracting(event -> event.turn() + event.rule())
        .containsExactly("1P1", "2P1", "2P3");
  }

  @Test
  void aProgramInThePlayersPlacePlaysTheSameGame() {
    Session session = WEST.start();
    answer(session, "post west1 8", "", "");
    Iterator<Action> actions =
        List.of(Action.of("post", "west1", "8"), Action.USUAL, Action.USUAL).iterator();
    assertThat(WEST.playOut(prompt -> actions.next())).isEqualTo(session.result().orElseThrow());
  }

  @Test
  void aPromptsIdTellsNothingOfTheOtherPlayersOrders() {
    Session one = WEST.withPlayer("east").start();
    Session other = WEST.withPlayer("east").start();
    Set<Long> ids = new HashSet<>();
    answer(one, "post west1 7; post west2 1", "");
    answer(other, "");
    Session singly = Session.resume(one.save(), Picket.class);
    Session atOnce = Session.resume(one.save(), Picket.class);
    answer(singly, "post east1 1", "post east2 1", "");
    answer(atOnce, "post east1 1; post east2 1", "");
    assertThat(prompt(atOnce)).isEqualTo(prompt(singly));
    assertThat(prompt(one)).isEqualTo(prompt(other));
    assertThat(one.whatIf(1).positionId()).isNotEqualTo(other.whatIf(1).positionId());
    Session resumed = Session.resume(one.save(), Picket.class);
    for (String typed : List.of("post east1 1; post east2 1", "", "", "post east1 2")) {
      assertThat(ids.add(prompt(one).id())).isTrue();
      answer(one, typed);
      answer(resumed, typed);
      assertThat(prompt(resumed)).isEqualTo(prompt(one));
    }
    while (one.canUndo()) {
      assertThat(ids.add(prompt(one).id())).isTrue();
      one.undo();
    }
  }
}
