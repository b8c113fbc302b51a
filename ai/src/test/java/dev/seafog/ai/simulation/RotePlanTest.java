package dev.seafog.ai.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.simulation.RotePlan.Order;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RotePlanTest {
  private static final Form DOORS = new Form.Count(1, 9);
  private static final Form SHEET =
      new Sheet<>("", "", () -> "")
          .command("go", List.of(Question.number("speed", 1, 9)), v -> "")
          .form();

  private static Order order(int turn, String... values) {
    return new Order(turn, "q", Action.of(values));
  }

  private static List<String> answers(
      RotePlan plan, Form form, Optional<String> usual, int... turns) {
    Function<Prompt, Action> player = plan.player();
    return IntStream.of(turns)
        .mapToObj(turn -> player.apply(new Prompt(0, turn, "", "q", "", form, usual)).toString())
        .toList();
  }

  @Test
  void anOrderForOneTurnComesBeforeOneForEveryTurn() {
    RotePlan plan =
        new RotePlan(
            List.of(
                order(RotePlan.ALWAYS, "5"),
                order(2, "10"),
                new Order(2, "other", Action.of("3")),
                order(2, "7")));
    assertThat(answers(plan, DOORS, Optional.empty(), 1, 1, 2, 2))
        .containsExactly("5", "5", "7", "5");
    assertThat(plan.orders())
        .hasToString("[turn 2, q: 10, turn 2, other: 3, turn 2, q: 7, every turn, q: 5]");
  }

  @Test
  void aSheetIsGivenEachOrderOnceATurn() {
    RotePlan plan = new RotePlan(List.of(order(RotePlan.ALWAYS, "go", "1"), order(0, "go", "2")));
    assertThat(answers(plan, SHEET, Optional.of(""), 0, 0, 0, 1, 1))
        .containsExactly("go 2", "go 1", "", "go 1", "");
  }

  @Test
  void withNoUsualAnswerTheFirstOptionIsTaken() {
    assertThat(answers(RotePlan.NOTHING, DOORS, Optional.empty(), 1)).containsExactly("1");
    assertThat(answers(RotePlan.NOTHING, new Form.Text(), Optional.empty(), 1))
        .containsExactly("Alpha");
  }

  @Test
  void aPlanIsChangedOneOrderAtATime() {
    RotePlan plan = RotePlan.NOTHING.plus(List.of(order(1, "1"), order(2, "2"), order(1, "1")));
    assertThat(plan.without(0).orders()).containsExactly(order(2, "2"));
    assertThat(plan.replacing(0, order(1, "1").in(3).with(Action.of("9"))).orders())
        .containsExactly(order(2, "2"), order(3, "9"));
  }
}
