package dev.seafog.core.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A budget stops a rule just past its limits, and each kind of arithmetic draws on it. */
class BudgetTest {
  private static final long PLENTY = 1_000_000_000;

  private static void assertStops(Budget budget, Consumer<Budget> use, String problem) {
    assertThatThrownBy(() -> use.accept(budget)).isInstanceOf(Budget.Stop.class);
    assertThat(budget.failure()).hasMessageContaining(problem);
  }

  @Test
  void workOfEitherKindMayReachTheLimitButNotPassIt() {
    Budget budget = new Budget(100, 0, "");
    budget.spend(40, "Too long.");
    budget.spend(60, "Too long.");
    budget.spend(0);
    assertThat(budget.spent()).isEqualTo(100);
    assertStops(budget, b -> b.spend(1, "Too long."), "Too long.");
  }

  @Test
  void memoryThatIsGivenBackMayBeTakenAgain() {
    Budget budget = new Budget(0, 100, "");
    budget.hold(70);
    budget.hold(-20);
    budget.hold(50);
    assertThat(budget.held()).isEqualTo(100);
    assertStops(budget, b -> b.hold(1), "too many branches");
  }

  @Test
  void onceThereIsNoRoomToKeepBranchesThereNeverIs() {
    Budget budget = new Budget(0, 0, "");
    assertThat(budget.keep(3_000_000)).isTrue();
    assertThat(budget.keep(1)).isFalse();
    assertThat(budget.keep(0)).isFalse();
  }

  private static long spent(Consumer<Budget> job) {
    Budget budget = new Budget(PLENTY, PLENTY, "");
    job.accept(budget);
    return budget.spent();
  }

  /** Each round in the ring has 200 exits to follow, and each of those is about a unit of work. */
  @Test
  void aRoundInFloatingPointCostsAboutAUnitAnExit() {
    Ring ring = new Ring(100, Ways.die(2));
    long rounds =
        spent(b -> ring.after(200, new Floats(b))) - spent(b -> ring.after(100, new Floats(b)));
    assertThat(rounds / 100).isBetween(300L, 600L);
  }

  /** Twice the rounds have fractions twice as long. */
  @Test
  void roundsInFractionsCostMoreAsTheyGoOn() {
    Ring ring = new Ring(100, Ways.die(2));
    assertThat(spent(b -> ring.after(2_000, new Fractions(b))))
        .isGreaterThan(2 * spent(b -> ring.after(1_000, new Fractions(b))))
        .isPositive();
  }

  /**
   * Half of the chance leaves on each trip round, so some 45 trips of 2,000 exits are needed. A
   * unit is about four exits, and the states themselves cost a little too.
   */
  @Test
  void sweepsCostWhatTheirExitsDo() {
    List<State> ring = new Ring(1_000, Ways.die(2)).withAWayOut();
    assertThat(spent(b -> new Floats(b).endings(ring))).isBetween(25_000L, 70_000L);
    assertThat(spent(b -> new Floats(b).meanRounds(ring))).isBetween(25_000L, 70_000L);
  }

  /** Two lists of 800 totals make 640,000 products, of which eight are a unit. */
  @Test
  void aSumInFloatingPointCostsWhatItsProductsDo() {
    Sum sum = Sum.of(Map.of(Ways.die(800), 2));
    assertThat(spent(b -> new Floats(b).sum(sum))).isBetween(80_000L, 90_000L);
    Sum wide = Sum.of(Map.of(Ways.die(125_001), 2));
    assertStops(new Budget(Long.MAX_VALUE, 0, ""), b -> new Floats(b).sum(wide), "of 2 tries");
  }

  /** A sum that is within reach is charged for, which stops it here before any of it is done. */
  @ParameterizedTest
  @CsvSource({
    "4900, 6, 0, 6, true",
    "5100, 6, 0, 6, false",
    "350, 100, 0, 6, true",
    "450, 300, 0, 6, false",
    "220, 6, 220, 8, true",
    "460, 6, 460, 8, false",
    "1, 4000, 1, 2000, true",
    "1, 4000, 1, 3000, false"
  })
  void aSumInFractionsIsWithinReachForSomeThousandsOfSmallDice(
      int some, int sides, int others, int otherSides, boolean fits) {
    Map<Ways, Integer> tries = new LinkedHashMap<>(Map.of(Ways.die(sides), some));
    if (others > 0) {
      tries.put(Ways.die(otherSides), others);
    }
    assertStops(
        new Budget(0, 0, ""),
        budget -> new Fractions(budget).sum(Sum.of(tries)),
        fits ? "too many branches" : "The odds of " + (some + others) + " tries");
  }

  /** An int is half a word and a double is one. A number's own object takes two or three. */
  @Test
  void estimatesOfMemoryCoverWhatIsHeldAndNotMuchMore() {
    Ways die = Ways.die(1_000);
    assertThat(die.words()).isBetween(3_500L, 5_000L);
    assertThat(new State(0, 0, false).leadTo(new int[1_000], die)).isBetween(1_500L, 2_000L);
    BigInteger hundredWords = BigInteger.ONE.shiftLeft(6_400);
    assertThat(
            Ways.of(List.of(1, 2), List.of(hundredWords, hundredWords.add(BigInteger.ONE))).words())
        .isBetween(210L, 250L);

    Ring ring = new Ring(100, Ways.die(2));
    Budget budget = new Budget(PLENTY, PLENTY, "");
    assertThat(ring.after(640, new Floats(budget)).words()).isBetween(150L, 200L);
    // Each of the 100 weights has 640 bits, or ten words, and becomes an outcome of about eight.
    assertThat(ring.after(640, new Fractions(budget)).words()).isBetween(1_500L, 2_200L);
  }
}
