package dev.seafog.ai.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.Step;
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
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each kind of change that the search needs turns up, and no change is illegal. */
class VariationsTest {
  private static final HexChart SEA =
      HexChart.builder("", Stagger.EVEN_ROWS).terrain(".".repeat(20)).build();

  /**
   * Twelve turns, in each of which ships are sent to hexes and given speeds.
   *
   * @param withGuns whether there is more to do from turn 2, and turn 3 asks another question
   */
  record Cruise(boolean withGuns) implements MadeUpGame<Cruise.State> {
    record State(int turn) {}

    @Override
    public State step(State state, Step step) {
      Question<String> ship = Question.choice("ship", List.of("a", "b", "c"));
      Question<Hex> hex = Question.hex("hex", SEA, SEA.hexes());
      String question = withGuns && state.turn() == 3 ? "other" : "q";
      Sheet<State> sheet =
          new Sheet<>(question, "", () -> new State(state.turn() + 1))
              .command("go", List.of(ship, hex.repeated()), v -> state)
              .command("speed", List.of(ship, Question.number("speed", 1, 99)), v -> state);
      return step.offer(
          withGuns && state.turn() >= 2
              ? sheet
                  .command("salvoes", List.of(Question.number("salvoes", 1, 3)), v -> state)
                  .command("cease", List.of(ship.optional()), v -> state)
              : sheet);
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
  }

  private static Order order(int turn, String action) {
    return new Order(turn, "q", Action.of(action.split(" ", -1)));
  }

  private static Multiset<List<Order>> changes(Order... orders) {
    RotePlan plan = new RotePlan(List.of(orders));
    Variations variations =
        new Variations(Setup.of(new Cruise(false), 1).withPlayer("blue"), plan, Dice.seeded(1));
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

  /**
   * Makes one change with these rolls. The first chooses a new order on a 1, and otherwise the next
   * two choose an order of the plan and a kind of change. A plan of no orders skips all three.
   */
  private static List<Order> changed(List<Order> orders, int... rolls) {
    RotePlan plan = new RotePlan(orders);
    Dice thenStop = Dice.scripted(IntStream.concat(IntStream.of(rolls), IntStream.of(3)).toArray());
    Setup seated = Setup.of(new Cruise(true), 1).withPlayer("blue");
    return new Variations(seated, plan, thenStop).of(plan).orders();
  }

  @Test
  void aShiftMovesLaterOrdersEitherWayButNotBeforeTheFirstTurn() {
    Order always = order(RotePlan.ALWAYS, "speed c 1");
    List<Order> plan = List.of(order(2, "speed a 1"), order(5, "speed b 1"), always);
    assertThat(changed(plan, 2, 2, 3, 4, 3, 1))
        .containsExactly(plan.get(0), order(8, "speed b 1"), always);
    assertThat(changed(plan, 2, 1, 3, 4, 3, 2))
        .containsExactly(order(1, "speed a 1"), order(2, "speed b 1"), always);
  }

  @Test
  void anOrderIsSharedWithAllShipsOrWithSome() {
    Order order = order(6, "speed a 9");
    assertThat(changed(List.of(order), 2, 1, 4, 1))
        .containsExactly(order, order(6, "speed b 9"), order(6, "speed c 9"));
    assertThat(changed(List.of(order), 2, 1, 4, 2, 2, 2, 1))
        .containsExactly(order, order(6, "speed c 9"));
  }

  @Test
  void anOrderThatNamesNoShipIsNotShared() {
    for (Order order : List.of(order(6, "cease"), order(6, "salvoes 2"))) {
      assertThat(changed(List.of(order), 2, 1, 4, 1)).containsExactly(order);
    }
  }

  @Test
  void aNumberIsNudgedOrPickedFromAllThatAreLegal() {
    List<Order> plan = List.of(order(6, "speed a 50"));
    assertThat(changed(plan, 2, 1, 10, 2, 2, 2, 4, 3, 1)).containsExactly(order(6, "speed a 53"));
    assertThat(changed(plan, 2, 1, 10, 2, 2, 1, 88)).containsExactly(order(6, "speed a 88"));
  }

  @Test
  void aRouteIsPlottedAfreshFromAStopOrGainsOneAnywhere() {
    List<Order> plan = List.of(order(6, "go a K1 L1"));
    assertThat(changed(plan, 2, 1, 10, 2, 1, 1, 3, 2)).containsExactly(order(6, "go a C1"));
    assertThat(changed(plan, 2, 1, 10, 3, 2, 1, 1, 1, 2, 20))
        .containsExactly(order(6, "go a K1 T1 L1"));
  }

  @Test
  void anOrderIsVariedOnlyAtAQuestionThatTakesIt() {
    Order otherQuestion = order(3, "speed a 50");
    assertThat(changed(List.of(otherQuestion), 2, 1, 10)).containsExactly(otherQuestion);
    assertThat(changed(List.of(order(RotePlan.ALWAYS, "salvoes 1")), 2, 1, 10, 1, 2, 1, 3))
        .containsExactly(order(RotePlan.ALWAYS, "salvoes 3"));
  }

  @Test
  void aNewOrderIsUsuallyForOneShip() {
    // It is shared one time in four, and then with another ship seven times in eight.
    long single = changes().stream().filter(orders -> orders.size() == 1).count();
    assertThat(single).isBetween(1_050L, 1_550L);
  }
}
