package dev.seafog.ai.simulation;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import dev.seafog.ai.simulation.RotePlan.Order;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes small random changes to a rote plan, from the prompts that it met in one game. */
final class Variations {
  private static final int NEARBY_HEXES = 2;

  private final List<Prompt> prompts;
  private final Optional<HexChart> chart;
  private final Dice dice;

  Variations(Setup seated, RotePlan plan, Dice dice) {
    List<Prompt> met = new ArrayList<>();
    Function<Prompt, Action> player = plan.player();
    seated.playOut(
        prompt -> {
          met.add(prompt);
          return player.apply(prompt);
        });
    this.prompts = met;
    this.chart = seated.chart().filter(HexChart.class::isInstance).map(HexChart.class::cast);
    this.dice = dice;
  }

  /** Makes one change, and perhaps more. */
  RotePlan of(RotePlan plan) {
    RotePlan changed = prompts.isEmpty() ? plan : change(plan);
    return dice.roll(3) == 1 ? of(changed) : changed;
  }

  private RotePlan change(RotePlan plan) {
    if (plan.orders().isEmpty() || dice.roll(3) == 1) {
      return plan.plus(newOrders());
    }
    int place = dice.roll(plan.orders().size()) - 1;
    Order order = plan.orders().get(place);
    return switch (dice.roll(10)) {
      case 1 -> plan.without(place);
      case 2 -> plan.replacing(place, order.in(otherTurn(order)));
      case 3 -> shifted(plan, order.turn());
      case 4 -> plan.plus(forOtherUnits(order));
      case 5 -> plan.plus(List.of(varied(order).in(otherTurn(order))));
      default -> plan.replacing(place, varied(order));
    };
  }

  /** Orders given early stand longest, so they are tried most. */
  private List<Order> newOrders() {
    int reach = dice.roll(2) == 1 ? Math.min(prompts.size(), 3) : prompts.size();
    Prompt prompt = prompts.get(dice.roll(reach) - 1);
    Action action = prompt.finishAtRandom(begin(prompt), dice);
    boolean always = dice.roll(prompt.form() instanceof Form.Commands ? 5 : 2) == 1;
    Order order = new Order(always ? RotePlan.ALWAYS : prompt.turn(), prompt.question(), action);
    if (action.values().isEmpty()) {
      return List.of();
    }
    return dice.roll(4) == 1 ? forOtherUnits(order) : List.of(order);
  }

  private Action begin(Prompt prompt) {
    List<Form.Option> options = prompt.form().options();
    return options.isEmpty() ? Action.USUAL : Action.USUAL.with(dice.pick("", options));
  }

  private int otherTurn(Order order) {
    return order.turn() == RotePlan.ALWAYS || dice.roll(4) == 1
        ? dice.pick("", prompts).turn()
        : Math.max(0, order.turn() + step());
  }

  private int step() {
    return dice.roll(dice.roll(4)) * (dice.roll(2) == 1 ? 1 : -1);
  }

  /** Moves every order from some turn on earlier or later together. */
  private RotePlan shifted(RotePlan plan, int from) {
    int by = step();
    return new RotePlan(
        Lists.transform(
            plan.orders(),
            o -> o.turn() >= Math.max(1, from) ? o.in(Math.max(1, o.turn() + by)) : o));
  }

  /** Returns the order, and the same for some or all of the other units that could take it. */
  private List<Order> forOtherUnits(Order order) {
    List<Order> orders = new ArrayList<>(List.of(order));
    boolean all = dice.roll(2) == 1;
    promptFor(order)
        .filter(prompt -> order.action().values().size() > 1)
        .flatMap(prompt -> prompt.next(start(order, 1)))
        .filter(field -> field.form() instanceof Form.Choice)
        .ifPresent(
            units -> {
              for (Form.Option unit : units.options()) {
                if (all || dice.roll(2) == 1) {
                  orders.add(withValue(order, 1, unit.id()));
                }
              }
            });
    return orders;
  }

  /** Changes one value, or keeps the first few and picks the rest afresh. */
  private Order varied(Order order) {
    Optional<Prompt> prompt = promptFor(order);
    if (prompt.isEmpty()) {
      return order;
    }
    List<String> values = order.action().values();
    int place = values.size() == 1 ? 0 : dice.roll(values.size() - 1);
    Field field = prompt.get().next(start(order, place)).orElseThrow();
    if (field.options().isEmpty() || dice.roll(4) == 1) {
      Action begun = start(order, dice.roll(2) == 1 ? place : values.size());
      Action afresh = prompt.get().finishAtRandom(begun, dice);
      return afresh.values().isEmpty() ? order : order.with(afresh);
    }
    String value = near(values.get(place), field);
    List<String> changed = new ArrayList<>(values);
    if (field.repeats() && dice.roll(4) == 1) {
      changed.add(place, dice.roll(2) == 1 ? value : dice.pick("", field.options()).id());
    } else {
      changed.set(place, value);
    }
    return prompt.get().allows(new Action(changed)) ? order.with(new Action(changed)) : order;
  }

  /** Usually picks a hex or a number close to the old one. */
  private String near(String old, Field field) {
    List<String> ids = Lists.transform(field.options(), Form.Option::id);
    if (dice.roll(4) == 1) {
      return dice.pick("", ids);
    } else if (field.form() instanceof Form.Count) {
      return String.valueOf(Integer.parseInt(old) + step());
    } else if (field.form() instanceof Form.Place && chart.isPresent()) {
      HexChart hexes = chart.get();
      return dice.pick("", hexes.byAir().reach(hexes.hex(old), dice.roll(NEARBY_HEXES))).name();
    }
    return dice.pick("", ids);
  }

  private Optional<Prompt> promptFor(Order order) {
    return prompts.stream()
        .filter(prompt -> prompt.question().equals(order.question()))
        .filter(prompt -> order.turn() == RotePlan.ALWAYS || order.turn() == prompt.turn())
        .filter(prompt -> prompt.allows(order.action()))
        .findFirst();
  }

  private static Action start(Order order, int values) {
    return new Action(order.action().values().subList(0, values));
  }

  private static Order withValue(Order order, int place, String value) {
    List<String> values = new ArrayList<>(order.action().values());
    values.set(place, value);
    return order.with(new Action(values));
  }
}
