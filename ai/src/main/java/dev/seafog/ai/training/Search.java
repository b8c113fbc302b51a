package dev.seafog.ai.training;

import static dev.seafog.core.Immutables.joined;
import static dev.seafog.core.Immutables.plus;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.math.Stats;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.playbook.Book;
import dev.seafog.ai.playbook.BookRule;
import dev.seafog.ai.playbook.chart.Sight;
import dev.seafog.core.BadInputException;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Breeds a playbook for one seat. Several {@link Lineage lineages} start apart, since a first
 * success may be a dead end. In each round the better half go on, and may borrow each other's
 * rules. The winner is then pruned. It knows no game by name, and its result follows from the
 * set-up's seed, on any number of threads. For one thread and one search.
 */
public final class Search {
  /**
   * One round.
   *
   * @param lineages how many take part
   * @param until the share of the search's games that have been played when it ends
   * @param usualStep the gain that a race looks for in a search of 40,000 games; see {@link Race}
   * @param longest the most games that a challenger plays in a race
   */
  private record Round(int lineages, double until, double usualStep, int longest) {
    /** A longer search can afford to look for finer gains. */
    double step(int budget) {
      return Math.min(GREATEST_STEP, usualStep * Math.cbrt((double) USUAL_BUDGET / budget));
    }
  }

  /** The rounds after which the lineages are ranked. */
  private static final List<Round> HEATS =
      List.of(new Round(6, 0.15, 0.6, 40), new Round(3, 0.33, 0.4, 24), new Round(2, 0.5, 0.3, 16));

  private static final Round FINAL = new Round(1, 0.88, 0.3, 16);

  /** The share of the search's games that each playbook plays when they are ranked. */
  private static final double GAMES_TO_JUDGE = 0.006;

  /** The share of the search's games that have been played when the winner is pruned. */
  private static final double PRUNING_FROM = 0.92;

  /** If the share of wins falls by more than this in the final round, that round is undone. */
  private static final double PLAIN_LOSS = 0.3;

  private static final double GREATEST_STEP = 0.8;
  private static final int USUAL_BUDGET = 40_000;
  private static final int GAMES_WATCHED = 4;
  private static final int GAMES_TOURED = 60;
  private static final int GAMES_AFTER_A_STOP = 50;

  final Workers workers;
  private final Match match;
  private final Book start;
  private final Style style;
  private final long firstGame;
  private final List<Experience.Track> tracks = new ArrayList<>();
  private final Map<String, Sight> questions = new LinkedHashMap<>();
  private long seeds;

  /** The share of its games that the first lineage won when they were last ranked. */
  private double winsOfTheBest;

  /**
   * Prepares a search.
   *
   * @param start the playbook to improve, which may have no rules
   */
  public Search(Match match, Book start, Style style, Workers workers) {
    this.match = match;
    this.start = start;
    this.style = style;
    this.workers = workers;
    this.firstGame = workers.played();
    this.seeds = -firstGame;
  }

  /** Plays about so many games, or until it is stopped, and returns the best playbook found. */
  public Book run(int budget) {
    Scoring scoring = new Scoring(match, usualLead());
    tour(Math.min(GAMES_TOURED, budget / 50));
    List<Lineage> lineages = new ArrayList<>();
    for (int i = 0; i < HEATS.get(0).lineages(); i++) {
      // Half begin from the given playbook. The others may find something that it would hide.
      List<BookRule> first = i % 2 == 0 ? start.entries() : List.of();
      lineages.add(
          new Lineage(
              this, first, i % 3 == 0 ? scoring : scoring.daring(), Dice.seeded(nextSeed())));
    }
    List<BookRule> best = start.entries();
    List<BookRule> borrowed = List.of();
    for (Round round : HEATS) {
      lineages = lineages.subList(0, round.lineages());
      breed(lineages, round, budget, borrowed);
      lineages = withBestSoFar(lineages, best, scoring);
      int games = Math.max(12, (int) (GAMES_TO_JUDGE * budget * round.until()));
      lineages =
          ranked(
              lineages,
              workers.isStopped() ? Math.min(games, GAMES_AFTER_A_STOP) : games,
              scoring,
              round.step(budget));
      best = lineages.get(0).champion();
      borrowed = lineages.stream().flatMap(each -> each.champion().stream()).distinct().toList();
      if (workers.isStopped()) {
        return start.withRules(best);
      }
    }
    Lineage winner = lineages.get(0);
    breed(List.of(winner), FINAL, budget, borrowed);
    winner.settle(() -> played() < PRUNING_FROM * budget);
    if (workers.isStopped()) {
      List<Lineage> rivals = withBestSoFar(List.of(winner), best, scoring);
      return start.withRules(
          ranked(rivals, GAMES_AFTER_A_STOP, scoring, FINAL.step(budget)).get(0).champion());
    }
    int left = (int) ((1 - PRUNING_FROM) * budget);
    Pruning pruning = new Pruning(this, scoring, FINAL.step(budget));
    List<BookRule> pruned = pruning.of(winner.champion(), left);
    // Where every change on trial spoils a playbook, they hide each other, and one may be taken.
    boolean spoilt = pruning.winsAtFirst() < winsOfTheBest - PLAIN_LOSS;
    return start.withRules(spoilt ? pruning.of(best, left) : pruned);
  }

  /** Luck may have led some lineages astray, so the best playbook so far is judged with them. */
  private List<Lineage> withBestSoFar(
      List<Lineage> lineages, List<BookRule> best, Scoring scoring) {
    return Lists.transform(lineages, Lineage::champion).contains(best)
        ? lineages
        : plus(lineages, new Lineage(this, best, scoring, Dice.seeded(nextSeed())));
  }

  /** Gives each lineage an equal share of a round's games. */
  private void breed(List<Lineage> lineages, Round round, int budget, List<BookRule> borrowed) {
    long from = played();
    for (int i = 0; i < lineages.size(); i++) {
      double share = from + (round.until() * budget - from) * (i + 1) / lineages.size();
      while (played() < share && !workers.isStopped()) {
        lineages.get(i).breed(round.step(budget), round.longest(), borrowed);
      }
    }
  }

  /** Plays in varied ways, to come upon the questions that only some ways of playing bring. */
  private void tour(int games) {
    Tour tour = new Tour(match);
    for (int game = 0; game < games && !workers.isStopped(); game++) {
      workers.count();
      tour.play((int) nextSeed() & Integer.MAX_VALUE, this::note);
    }
  }

  private void note(Sight sight) {
    if (!sight.isSheet()) {
      questions.putIfAbsent(sight.question(), sight);
    }
  }

  private long played() {
    return workers.played() - firstGame;
  }

  /**
   * Watches a few games as they were set up, to learn where counters go and how large a lead is.
   */
  private double usualLead() {
    Experience given = new Experience(match);
    freshSeeds(GAMES_WATCHED).forEach(seed -> given.watch(match.asGiven().withSeed(seed)));
    tracks.addAll(given.tracks);
    List<Long> fresh = freshSeeds(10 * GAMES_WATCHED);
    double mean =
        Stats.meanOf(
            workers.each(
                fresh.size(),
                i -> Math.abs(workers.play(match.asGiven(), fresh.get(i)).lead(match.side()))));
    return mean == 0 ? 1 : mean;
  }

  /** Returns some lineages in the order of their champions' scores on the same fresh dice. */
  private List<Lineage> ranked(List<Lineage> rivals, int games, Scoring scoring, double step) {
    List<Long> fresh = freshSeeds(games);
    Map<List<BookRule>, List<Optional<Result>>> results =
        Maps.toMap(
            ImmutableSet.copyOf(Lists.transform(rivals, Lineage::champion)),
            rules -> play(rules, fresh));
    Scoring fitting =
        Collections.min(
            results.values().stream().map(played -> scoring.after(played, step)).toList(),
            Comparator.comparingDouble(Scoring::weight));
    ToDoubleFunction<Lineage> mean =
        rival ->
            Stats.meanOf(
                Lists.transform(
                    Objects.requireNonNull(results.get(rival.champion())), fitting::of));
    List<Lineage> ranked =
        rivals.stream().sorted(Comparator.comparingDouble(mean).reversed()).toList();
    winsOfTheBest = match.shareWon(Objects.requireNonNull(results.get(ranked.get(0).champion())));
    return ranked;
  }

  /** Has a playbook play two games, and returns what breeds from it in the light of those. */
  Breeder breeder(List<BookRule> rules, Dice dice) {
    Experience experience = new Experience(match);
    for (long seed : freshSeeds(2)) {
      workers.count();
      experience.play(start.withRules(rules), seed);
    }
    experience.prompts.values().forEach(this::note);
    List<Sight> unmet =
        where(questions.values(), question -> !experience.prompts.containsKey(question.question()));
    return new Breeder(rules, experience, joined(tracks, experience.tracks), unmet, style, dice);
  }

  boolean fits(List<BookRule> rules) {
    return rules.size() <= Math.max(style.mostRules(), start.entries().size());
  }

  Setup setup(List<BookRule> rules) {
    return match.with(start.withRules(rules));
  }

  List<Optional<Result>> play(List<BookRule> rules, List<Long> games) {
    Setup setup = setup(rules);
    return workers.each(games.size(), i -> play(setup, games.get(i)));
  }

  /**
   * Plays one game. It comes back empty if the rules refused an order that the sheet had offered.
   */
  Optional<Result> play(Setup setup, long seed) {
    return unlessRefused(() -> workers.play(setup, seed));
  }

  static <T> Optional<T> unlessRefused(Supplier<T> game) {
    try {
      return Optional.of(game.get());
    } catch (IllegalStateException e) {
      if (e.getCause() instanceof BadInputException) {
        return Optional.empty();
      }
      throw e;
    }
  }

  List<Long> freshSeeds(int count) {
    return Stream.generate(this::nextSeed).limit(count).toList();
  }

  private long nextSeed() {
    return match.seedOf(--seeds);
  }
}
