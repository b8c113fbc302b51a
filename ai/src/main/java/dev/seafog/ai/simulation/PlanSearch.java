package dev.seafog.ai.simulation;

import com.google.common.math.StatsAccumulator;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Setup;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Breeds rote plans. Each round varies the best plans so far, and races the new ones on the same
 * dice, dropping the worse after a few games. For one search.
 */
final class PlanSearch {
  private static final int KEPT = 6;
  private static final int BRED = 48;

  /** How many new plans go on to each stage of a race. */
  private static final List<Integer> SURVIVORS = List.of(BRED, 16, 5);

  /** The search starts afresh this many times, in case a first success is a dead end. */
  private static final int STARTS = 3;

  /** A plan that has played this many games is known well enough. */
  private static final int ENOUGH_GAMES = 150;

  /** A plan that scores less than this either way neither gains nor loses anything. */
  private static final double STANDSTILL = 0.03;

  /**
   * A plan, and how it has done. A win counts 1, and a lead or a deficit up to a half more or less.
   */
  static final class Entry {
    final RotePlan plan;
    final StatsAccumulator scores = new StatsAccumulator();

    Entry(RotePlan plan) {
      this.plan = plan;
    }

    boolean standsStill() {
      return Math.abs(scores.mean()) < STANDSTILL;
    }

    /** A few lucky games count for less than many good ones, and a short plan for more. */
    double merit() {
      return scores.mean()
          - 0.3 / Math.sqrt((double) scores.count())
          - 0.002 * plan.orders().size();
    }
  }

  private final Setup seated;
  private final String side;
  private final Probe.Workers workers;
  private final Dice dice;
  private final double usualLead;
  private long seeds;
  private long played;

  /** Whether losses are overlooked, since minding them has led only to staying safe in port. */
  private boolean bold;

  /** Takes a set-up with the one player seated, and the usual size of a lead in points. */
  PlanSearch(Setup seated, double usualLead, Probe.Workers workers) {
    this.seated = seated;
    this.side = seated.players().get(0);
    this.usualLead = usualLead;
    this.workers = workers;
    this.dice = Dice.seeded(seated.seed());
  }

  /** Plays about so many games, and returns the best plan found. */
  RotePlan run(long games) {
    List<Entry> leaders = new ArrayList<>();
    for (int start = 1; start <= STARTS; start++) {
      Entry idle = new Entry(RotePlan.NOTHING);
      Entry leader = breed(List.of(idle), games * start / (2 * STARTS), 1).get(0);
      if (start == 1 && leader.standsStill() && idle.standsStill()) {
        bold = true;
      } else {
        leaders.add(leader);
      }
    }
    List<Entry> best = breed(breed(leaders, games * 7 / 10, 2), games * 9 / 10, 4);
    int each = (int) Math.max(10, games / 20 / KEPT);
    List<Entry> finalists = best.stream().map(entry -> new Entry(entry.plan)).toList();
    return shortened(race(finalists, each, 1).get(0).plan, Math.min(each, 60));
  }

  private List<Entry> breed(List<Entry> parents, long until, int patience) {
    List<Entry> kept = race(parents, 4 * patience, KEPT);
    while (played < until && !workers.isCancelled()) {
      List<Entry> bred = children(kept);
      int games = patience;
      for (int survivors : SURVIVORS) {
        bred = race(bred.subList(0, Math.min(survivors, bred.size())), games, survivors);
        games *= 3;
      }
      race(kept.stream().filter(e -> e.scores.count() < ENOUGH_GAMES).toList(), 4 * patience, KEPT);
      kept = best(Stream.concat(bred.stream(), kept.stream()), KEPT);
    }
    return kept;
  }

  private List<Entry> children(List<Entry> parents) {
    Set<RotePlan> plans = new LinkedHashSet<>();
    for (int i = 0; i < KEPT; i++) {
      RotePlan parent = parents.get(dice.roll(dice.roll(parents.size())) - 1).plan;
      Variations variations = new Variations(seated.withSeed(nextSeed()), parent, dice);
      for (int j = 0; j < BRED / KEPT; j++) {
        boolean crossed = dice.roll(12) == 1;
        plans.add(
            crossed ? parent.plus(dice.pick("", parents).plan.orders()) : variations.of(parent));
      }
    }
    played += KEPT;
    parents.forEach(parent -> plans.remove(parent.plan));
    return plans.stream().map(Entry::new).toList();
  }

  /** Plays every plan on the same fresh dice, and returns the best. */
  private List<Entry> race(List<Entry> entries, int games, int kept) {
    List<Long> fresh = Stream.generate(this::nextSeed).limit(games).toList();
    List<Double> scores =
        workers.play(
            entries.size() * games, i -> score(entries.get(i / games).plan, fresh.get(i % games)));
    for (int i = 0; i < scores.size(); i++) {
      entries.get(i / games).scores.add(scores.get(i));
    }
    played += scores.size();
    return best(entries.stream(), kept);
  }

  private List<Entry> best(Stream<Entry> entries, int kept) {
    return entries.sorted(Comparator.comparingDouble(Entry::merit).reversed()).limit(kept).toList();
  }

  /** Drops each order that the plan does as well without. */
  RotePlan shortened(RotePlan plan, int games) {
    RotePlan shortest = plan;
    for (int i = plan.orders().size() - 1; i >= 0 && !workers.isCancelled(); i--) {
      List<Entry> pair = List.of(new Entry(shortest.without(i)), new Entry(shortest));
      race(pair, games, 1);
      // Chance alone must not drop an order, so only one that changes almost nothing goes.
      if (Math.abs(pair.get(0).scores.mean() - pair.get(1).scores.mean()) < 0.002) {
        shortest = pair.get(0).plan;
      }
    }
    return shortest;
  }

  private double score(RotePlan plan, long seed) {
    Result result = seated.withSeed(seed).playOut(plan.player());
    double lead = bold ? result.points().getOrDefault(side, 0.0) : result.lead(side);
    return (seated.wins(side, result) ? 1 : 0) + 0.5 * lead / (Math.abs(lead) + usualLead);
  }

  /** Games of the search have negative numbers, so that those that measure a plan are fresh. */
  private long nextSeed() {
    return Dice.streamSeed(seated.seed(), --seeds);
  }
}
