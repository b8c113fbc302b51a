package dev.seafog.ai.simulation;

import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Fixed answers that never look at the game. Whatever the plan does not say takes the usual. */
record RotePlan(List<Order> orders) {
  /** Stands for every turn, where an order's turn is given. */
  static final int ALWAYS = -1;

  static final RotePlan NOTHING = new RotePlan(List.of());

  /** An action to give at a question in some turn, if it is legal then. */
  record Order(int turn, String question, Action action) {
    Order with(Action other) {
      return new Order(turn, question, other);
    }

    Order in(int other) {
      return new Order(other, question, action);
    }

    @Override
    public String toString() {
      return (turn == ALWAYS ? "every turn" : "turn " + turn) + ", " + question + ": " + action;
    }
  }

  /** Puts the orders for every turn last, so that one for a single turn comes before them. */
  RotePlan {
    orders =
        orders.stream()
            .sorted(Comparator.comparing(o -> o.turn == ALWAYS ? Integer.MAX_VALUE : o.turn))
            .toList();
  }

  /** Returns a player for one game. It gives each order at a sheet once in a turn. */
  Function<Prompt, Action> player() {
    int[] givenIn = new int[orders.size()];
    Arrays.fill(givenIn, ALWAYS);
    return prompt -> {
      for (int i = 0; i < givenIn.length; i++) {
        Order order = orders.get(i);
        boolean repeats = order.turn == ALWAYS && !(prompt.form() instanceof Form.Commands);
        if ((order.turn == ALWAYS || order.turn == prompt.turn())
            && (repeats || givenIn[i] != prompt.turn())
            && order.question.equals(prompt.question())
            && prompt.allows(order.action)) {
          givenIn[i] = prompt.turn();
          return order.action;
        }
      }
      return prompt.usual().isPresent() ? Action.USUAL : firstOption(prompt);
    };
  }

  private static Action firstOption(Prompt prompt) {
    return Action.of(
        prompt.form().options().stream().findFirst().map(Form.Option::id).orElse("Alpha"));
  }

  RotePlan without(int place) {
    List<Order> rest = new ArrayList<>(orders);
    rest.remove(place);
    return new RotePlan(rest);
  }

  RotePlan replacing(int place, Order order) {
    List<Order> changed = new ArrayList<>(orders);
    changed.set(place, order);
    return new RotePlan(changed);
  }

  RotePlan plus(List<Order> more) {
    return new RotePlan(Stream.concat(orders.stream(), more.stream()).distinct().toList());
  }
}
