package dev.seafog.ai.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Scenario;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.simulation.RotePlan.Order;
import dev.seafog.core.chart.Chart;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Each kind of change that the search needs turns up, and no change is illegal. */
class VariationsTest {
  private static final HexChart SEA =
      HexChart.builder("", Stagger.EVEN_ROWS).terrain(".".repeat(20)).build();

  /** Twelve turns, in each of which ships are sent to hexes and given speeds. */
  record Cruise() implements Scenario, Game<Cruise.State> {
    record State(int turn) {}

    @Override
    public State step(State state, Step step) {
      Question<String> ship = Question.choice("ship", List.of("a", "b", "c"));
      Question<Hex> hex = Question.hex("hex", SEA, SEA.hexes());
      return step.offer(
          new Sheet<>("q", "", () -> new State(state.turn() + 1))
              .command("go", List.of(ship, hex.repeated()), v -> state)
              .command("speed", List.of(ship, Question.number("speed", 1, 99)), v -> state));
    }

    @Override
    public Optional<Result> result(State state) {
      return Optional.of(Result.onPoints("blue", 0, "red", 0)).filter(r -> state.turn() > 12);
    }

    @Override
    public Optional<Chart> chart() {
      return Optional.of(SEA);
    }

    @Override
    public List<String> sides() {
      return List.of("blue");
    }

    @Override
    public List<Commander> commanders(String side) {
      return List.of();
    }

    @Override
    public State start() {
      return new State(1);
    }

    @Override
    public int turn(State state) {
      return state.turn();
    }

    @Override
    public View view(State state, String side) {
      return new View(state.turn(), "", List.of(), Map.of());
    }

    @Override
    public String kind() {
      return "cruise";
    }

    @Override
    public String name() {
      return "Cruise";
    }

    @Override
    public Game<?> game() {
      return this;
    }
  }

  private static Order order(int turn, String action) {
    return new Order(turn, "q", Action.of(action.split(" ", -1)));
  }

  private static Multiset<List<Order>> changes(Order... orders) {
    RotePlan plan = new RotePlan(List.of(orders));
    Variations variations =
        new Variations(Setup.of(new Cruise(), 1).withPlayer("blue"), plan, Dice.seeded(1));
    Multiset<List<Order>> changes = HashMultiset.create();
    for (int i = 0; i < 2_000; i++) {
      changes.add(variations.of(plan).orders());
    }
    return changes;
  }

  private static int count(Multiset<List<Order>> changes, Order... orders) {
    return changes.count(List.of(orders));
  }

  @Test
  void anOrderIsDroppedMovedSharedOrGivenANearbyNumber() {
    Order order = order(6, "speed a 50");
    Multiset<List<Order>> changes = changes(order);
    // Two changes in three are single, and two in three of those alter an order: each tenth is 89.
    assertThat(count(changes)).isBetween(60, 140);
    assertThat(count(changes, order.in(5))).isBetween(25, 80);
    assertThat(count(changes, order.in(7))).isBetween(25, 80);
    assertThat(count(changes, order, order(6, "speed b 50"), order(6, "speed c 50")))
        .isBetween(35, 85);
    assertThat(count(changes, order, order(6, "speed c 50"))).isBetween(3, 30);
    assertThat(count(changes, order(6, "speed b 50"))).isBetween(35, 100);
    assertThat(count(changes, order(6, "speed a 49"))).isBetween(18, 60);
    assertThat(count(changes, order(6, "speed a 51"))).isBetween(18, 60);
  }

  @Test
  void aRouteShiftsByAHexOrGainsAStop() {
    Multiset<List<Order>> changes = changes(order(6, "go a K1"));
    assertThat(count(changes, order(6, "go a L1")))
        .isGreaterThan(3 * count(changes, order(6, "go a A1")) + 10);
    assertThat(count(changes, order(6, "go a L1 K1")) + count(changes, order(6, "go a J1 K1")))
        .isGreaterThan(3);
  }

  @Test
  void laterOrdersShiftTogether() {
    Order early = order(3, "speed a 1");
    Order late = order(9, "speed b 1");
    Multiset<List<Order>> changes = changes(early, late);
    assertThat(count(changes, early.in(4), late.in(10))).isGreaterThan(4);
    assertThat(count(changes, early, late.in(10))).isGreaterThan(10);
  }

  @Test
  void newOrdersComeMostInTheFirstTurnsAndSomeStandForEveryTurn() {
    Multiset<Integer> turns = HashMultiset.create();
    changes().stream()
        .filter(orders -> !orders.isEmpty())
        .forEach(orders -> turns.add(orders.get(0).turn()));
    // Four in five are for one turn. Half of those are in the first three, and half in any.
    assertThat(turns.size()).isGreaterThan(1_850);
    assertThat(turns.count(1)).isBetween(260, 480);
    assertThat(turns.count(12)).isBetween(25, 100);
    assertThat(turns.count(RotePlan.ALWAYS)).isBetween(250, 450);
  }
}
