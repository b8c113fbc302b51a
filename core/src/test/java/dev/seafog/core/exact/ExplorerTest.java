package dev.seafog.core.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.seafog.core.arithmetic.Budget;
import dev.seafog.core.arithmetic.Fractions;
import dev.seafog.core.arithmetic.Ways;
import dev.seafog.core.purity.Watch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a search holds in memory and what it remembers, under limits that are quickly reached. */
class ExplorerTest {
  private static final long PLENTY = 1_000_000_000;

  /** A static field is not watched, so a part may count its own runs here. */
  private static int runs;

  private static Explorer explorer(long words) {
    Budget budget = new Budget(PLENTY, words, "");
    return new Explorer(new Object(), budget, new Fractions(budget), false);
  }

  private static Ways search(Explorer explorer, Function<Explorer, Object> rule) {
    return explorer.search(new Outcomes(explorer, null), 0, none -> rule.apply(explorer)).ways();
  }

  /** Returns the message of the limit or the fault that stops a rule. */
  private static String stopOf(long words, Function<Explorer, Object> rule) {
    Explorer explorer = explorer(words);
    assertThatThrownBy(() -> search(explorer, rule)).isInstanceOf(Budget.Stop.class);
    return explorer.budget.failure().getMessage();
  }

  private static int rolls(Explorer explorer, int count, int sides) {
    int number = 0;
    for (int i = 0; i < count; i++) {
      number = number * sides + explorer.roll(sides) - 1;
    }
    return number;
  }

  /** The 1,024 outcomes take 16 words each, and 3 more for each of the ten rolls behind them. */
  @Test
  void outcomesAreHeldUntilTheSearchEnds() {
    assertThat(stopOf(40_000, e -> rolls(e, 10, 2))).contains("too many branches");
    Explorer explorer = explorer(50_000);
    assertThat(search(explorer, e -> rolls(e, 10, 2)).size()).isEqualTo(1_024);
    assertThat(explorer.budget.held()).isZero();
  }

  /** Each part holds 50 states of nearly 40 words, so two at once would be too much. */
  @Test
  void whatOnePartHeldIsFreeForTheNext() {
    Function<Explorer, Object> five =
        e -> IntStream.range(0, 5).mapToObj(i -> e.repeat(49, 0, n -> n + 1)).toList();
    assertThat(search(explorer(3_000), five).size()).isEqualTo(1);
    assertThat(stopOf(1_500, five)).contains("too many branches");
  }

  /** The 100 states are small, but they have 10,000 exits between them. */
  @Test
  void theExitsOfStatesAreHeld() {
    assertThat(stopOf(15_000, e -> e.repeat(2, 1, n -> e.roll(100)))).contains("many branches");
  }

  @Test
  void theBranchesOfEachUnlikeTryAreHeld() {
    List<Integer> guns = IntStream.range(0, 50).boxed().toList();
    assertThat(stopOf(10_000, e -> e.sum(50, guns, place -> e.roll(30)))).contains("branches");
  }

  @Test
  void theAdviceIsAboutStatesOnlyOnceThereAreManyOfThem() {
    assertThat(stopOf(60_000, e -> e.repeat(5_000, 0, n -> n + 1))).contains("A state needs");
    assertThat(stopOf(10_000, e -> e.repeat(2, 0, n -> rolls(e, 10, 2)))).contains("of a loop");
  }

  @Test
  void eachWayOfALargeDieIsWork() {
    Explorer explorer = explorer(PLENTY);
    search(explorer, e -> e.roll(1_000));
    // A branch costs 30, its roll 1, and setting out the way for it a half.
    assertThat(explorer.budget.spent()).isEqualTo(31_500);
  }

  private static int timesWorkedOut(Explorer explorer, Object key, int sides) {
    runs = 0;
    explorer.remembered(key, () -> Ways.die(sides + runs++));
    return runs;
  }

  /** There is room for two million words, and a way takes four. */
  @Test
  void waysAreRememberedUntilTheyAndTheirKeysFillTheRoomForThem() {
    Explorer explorer = explorer(PLENTY);
    assertThat(timesWorkedOut(explorer, "first", 250_000)).isEqualTo(1);
    timesWorkedOut(explorer, "small", 6);
    assertThat(timesWorkedOut(explorer, "first", 6)).isZero();
    timesWorkedOut(explorer, List.of("long", Collections.nCopies(1_000_000, 0)), 6);
    timesWorkedOut(explorer, "last", 6);
    assertThat(timesWorkedOut(explorer, "first", 6)).isEqualTo(1);
  }

  /** The first few are explored afresh, while that is quicker than looking them up. */
  @Test
  void aPartThatIsMetInEveryBranchIsSoonRemembered() {
    runs = 0;
    search(explorer(PLENTY), e -> e.roll(1_000) + e.merged(() -> e.roll(2) + Math.min(0, runs++)));
    assertThat(runs).isBetween(2, 200);
  }

  private static final class Hull {
    int damage;
  }

  /** This is caught by the watch alone, with no real run to check it. */
  @Test
  void aChangeToAStateIsCaughtEvenIfALaterBranchUndoesIt() {
    Function<Explorer, Object> rule =
        e ->
            e.repeat(
                1,
                new Hull(),
                hull -> {
                  hull.damage = 2 - e.roll(2);
                  return hull;
                });
    assertThat(stopOf(PLENTY, rule)).contains("Hull.damage");
  }

  /** Returns a watch on a hull that comes after twenty short lists, and then damages the hull. */
  private static Watch onAFarHullThatIsThenHit(Watches watches) {
    Hull hull = new Hull();
    List<?> near =
        Stream.generate(() -> new ArrayList<>(Collections.nCopies(9, 0))).limit(20).toList();
    Watch watch = watches.on(List.of(near, List.of(List.of(hull))));
    hull.damage++;
    return watch;
  }

  @Test
  void onceTheAllowanceOfLooksIsSpentFarObjectsAreCheckedOnlyAtTheEnd() {
    Watches watches = explorer(PLENTY).watches;
    Watch early = onAFarHullThatIsThenHit(watches);
    assertThatThrownBy(() -> watches.checkPart(early, false)).isInstanceOf(Budget.Stop.class);

    List<Integer> large = new ArrayList<>(Collections.nCopies(500_000, 0));
    Watch wide = watches.on(large);
    assertThat(wide.looks()).isGreaterThan(500_000);
    for (int i = 0; i < 40; i++) {
      watches.checkPart(wide, false);
      watches.on(large);
    }
    assertThat(watches.on(large).looks()).isLessThanOrEqualTo(1_000);
    Watch late = onAFarHullThatIsThenHit(watches);
    watches.checkPart(late, false);
    assertThatThrownBy(() -> watches.checkPart(late, true)).isInstanceOf(Budget.Stop.class);
  }

  @Test
  void onlyEqualResultsThatHoldDifferentCapturedObjectsAreTwins() {
    assertThat(keepsTwinsApart(new ArrayList<>(), new ArrayList<>())).isTrue();
    assertThat(keepsTwinsApart(new ArrayList<>(), new ArrayList<>(List.of(1)))).isFalse();
  }

  private static boolean keepsTwinsApart(Object one, Object other) {
    Explorer explorer = explorer(PLENTY);
    search(explorer, e -> e.merged(() -> e.roll(2) == 1 ? one : other).toString());
    return explorer.hasKeptTwinsApart();
  }
}
