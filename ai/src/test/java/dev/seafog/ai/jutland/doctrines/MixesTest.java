package dev.seafog.ai.jutland.doctrines;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.Games;
import dev.seafog.ai.doctrine.BestReplies;
import dev.seafog.ai.doctrine.Mix;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.doctrines.Mixes.RaidPlan;
import dev.seafog.ai.play.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Checks the bundled weights and, with {@code -Dseafog.weigh=true}, makes them again. */
class MixesTest {
  private static final int ROUNDS = 16;
  private static final int GAMES_A_PAIR = 30;
  private static final double MARGIN = 0.08;

  /**
   * On each stretch that can be reached in time: a short stay and three ways home, or a long one.
   */
  private static final List<RaidPlan> RAIDS =
      IntStream.rangeClosed(1, 6)
          .boxed()
          .flatMap(
              s ->
                  Stream.of(
                      new RaidPlan(s, 1, 1),
                      new RaidPlan(s, 1, 3),
                      new RaidPlan(s, 1, 5),
                      new RaidPlan(s, 5, 3)))
          .toList();

  /** A watch is two places for the heavy forces, one for the last scout, and an offing. */
  private static final List<WaitingPlan> WATCHES =
      Lists.transform(
          Lists.cartesianProduct(
              List.of(5, 20), List.of(35, 55, 75), List.of(40, 60, 80), List.of(3, 7)),
          n -> new WaitingPlan(n.get(0), n.get(1), n.get(2), n.get(3)));

  private final JutlandScenario scenario =
      (JutlandScenario) Games.scenario("jutland/hidden-search");
  private final Doctrines doctrines = new Doctrines(Optional.of(scenario), Theatre.of(scenario));
  private final Setup setup = Setup.of(scenario, 1);
  private long nextSeed = 1_000;

  @Test
  void theBundledPlansAreAmongThoseThatAreTriedAndNoneIsChosenHalfTheTime() {
    Mixes mixes = Mixes.BUNDLED;
    assertThat(mixes.raids().weights().keySet())
        .isSubsetOf(RAIDS)
        .allMatch(plan -> mixes.raids().chance(plan) < 0.5);
    assertThat(mixes.watches().weights().keySet())
        .isSubsetOf(WATCHES)
        .allMatch(watch -> mixes.watches().chance(watch) < 0.5);
  }

  @Test
  @EnabledIfSystemProperty(named = "seafog.weigh", matches = "true")
  void weigh() throws IOException {
    List<RaidPlan> raids = new ArrayList<>(RAIDS);
    List<WaitingPlan> watches = new ArrayList<>(WATCHES);
    // A person may not play like the hunter, so half a raid's worth is against the simple
    // doctrines.
    Map<RaidPlan, Double> simple = Maps.toMap(RAIDS, this::winsAgainstSimpleDoctrines);
    BestReplies<RaidPlan, WaitingPlan> pools =
        new BestReplies<>(
            raids.remove(0),
            watches.remove(0),
            (raid, watch) ->
                (wins(game(only(raid), only(watch)), 0, GAMES_A_PAIR) + simple.get(raid)) / 2,
            MARGIN);
    for (int round = 0; round < ROUNDS; round++) {
      pools.round(
          theirs ->
              takeBest(
                  raids,
                  (raid, games) ->
                      wins(game(only(raid), theirs), nextSeed, games) + simple.get(raid)),
          theirs ->
              takeBest(
                  watches, (watch, games) -> -wins(game(theirs, only(watch)), nextSeed, games)));
    }
    assertThat(pools.value()).as("the Germans' share of wins").isBetween(0.3, 0.6);
    write(
        "RAIDS", "stretch stay lane", pools.first(), p -> List.of(p.stretch(), p.stay(), p.lane()));
    write(
        "WATCHES",
        "first-heavy last-heavy last-scout offing",
        pools.second(),
        w -> List.of(w.firstHeavy(), w.lastHeavy(), w.lastScout(), w.offing()));
  }

  private double winsAgainstSimpleDoctrines(RaidPlan raid) {
    Setup game = setup.withDoctrine("german", doctrines.raider(only(raid)));
    return Stream.of("patrol", "barrier", "chase")
        .mapToDouble(simple -> wins(game.withDoctrine("british", simple), 0, GAMES_A_PAIR))
        .average()
        .orElseThrow();
  }

  /**
   * Removes and returns the best of the unused plans. Each heat keeps a quarter of them, and gives
   * those three times as many games.
   *
   * @param worth judges a plan over so many games
   */
  private <P> P takeBest(List<P> unused, ToDoubleBiFunction<P, Integer> worth) {
    List<P> field = new ArrayList<>(unused);
    Map<P, Double> scores = new HashMap<>();
    for (int games = 6; field.size() > 1; nextSeed += games, games *= 3) {
      for (P plan : field) {
        scores.merge(plan, games * worth.applyAsDouble(plan, games), Double::sum);
      }
      field.sort(Comparator.comparingDouble(plan -> -scores.get(plan)));
      field = field.subList(0, Math.max(1, field.size() / 4));
    }
    unused.remove(field.get(0));
    return field.get(0);
  }

  private Setup game(Mix<RaidPlan> raids, Mix<WaitingPlan> watches) {
    return setup
        .withDoctrine("german", doctrines.raider(raids))
        .withDoctrine("british", doctrines.hunter(watches));
  }

  /** Returns the share of decisive German victories. */
  private static double wins(Setup game, long firstSeed, int games) {
    return LongStream.range(firstSeed, firstSeed + games)
            .filter(seed -> game.withSeed(seed).playOut().name().equals("german-decisive"))
            .count()
        / (double) games;
  }

  private static <P> Mix<P> only(P plan) {
    return new Mix<>(Map.of(plan, 1));
  }

  /** Replaces one table in the source of {@link Mixes}. */
  private static <P> void write(
      String table, String heading, Mix<P> mix, Function<P, List<Integer>> numbers)
      throws IOException {
    StringBuilder rows = new StringBuilder("      weight " + heading + "\n");
    mix.weights()
        .forEach(
            (plan, weight) ->
                rows.append(
                    "      %d %s\n".formatted(weight, Joiner.on(' ').join(numbers.apply(plan)))));
    Path source = Path.of("src/main/java/dev/seafog/ai/jutland/doctrines/Mixes.java");
    Files.writeString(
        source,
        Files.readString(source)
            .replaceFirst("(" + table + " =\\s+\"{3}\\R)[^\"]*", "$1" + rows + "      "));
  }
}
