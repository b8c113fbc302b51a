package dev.seafog.ai.farseas;

import dev.seafog.ai.farseas.Raider.Mark;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.tables.farseas.Battle;
import java.util.Comparator;
import java.util.List;

/** Our quick rules for searches (Q2) and battles (Q3). */
final class Fighting {
  private static final int MOST_SEARCH_BONUS = 2;
  private static final int SURPRISE = -2;

  /** What a sunk or homecoming German ship is worth beyond its strength (Q7). */
  private static final int RAIDER_BOUNTY = 3;

  private final World world;

  Fighting(World world) {
    this.world = world;
  }

  /** Q2: one roll for each German group, with one added for each further searcher. */
  Seas search(Seas start, Step step) {
    Seas s = start;
    for (Raider raider : start.raiders()) {
      List<String> searchers = start.alliesIn(raider.area(), Duty.SEARCH);
      if (searchers.isEmpty()) {
        continue;
      }
      Area area = world.chart.area(raider.area());
      int bonus = Math.min(MOST_SEARCH_BONUS, searchers.size() - 1);
      if (step.dice().about(raider.name(), world.tables.search().modified(bonus))) {
        step.report(
            "Q2",
            new Payload.Met(area.place(), Seas.joined(searchers, raider.ships())),
            () -> "The Allies find " + raider.name() + " in " + area + ".");
        s = s.changing(raider, r -> r.marked(Mark.FOUND));
      } else {
        step.report("Q2", () -> raider.name() + " eludes the search in " + area + ".");
      }
    }
    return s;
  }

  /** Fights one battle in each area where a search, a surprise or a convoy has made contact. */
  Seas combat(Seas start, Step step) {
    Seas s = start;
    for (int area : start.germanAreas()) {
      List<Raider> engaged =
          start.raidersIn(area).stream()
              .filter(r -> r.is(Mark.FOUND) || r.is(Mark.SURPRISING) || r.is(Mark.FIGHTING_ESCORT))
              .toList();
      if (engaged.isEmpty()) {
        continue;
      }
      boolean surprise = any(engaged, Mark.SURPRISING);
      List<String> allies =
          Seas.joined(
              surprise || any(engaged, Mark.FOUND) ? start.alliesIn(area, Duty.SEARCH) : List.of(),
              surprise || any(engaged, Mark.FIGHTING_ESCORT)
                  ? world.convoyEscorts(start, area)
                  : List.of());
      if (allies.isEmpty()) {
        step.report(
            "Q3",
            () -> "The convoy in " + world.chart.area(area) + " has no escort, and scatters.");
      } else {
        s = battle(s, area, Raider.shipsOf(engaged), allies, surprise, step);
      }
    }
    return s;
  }

  private static boolean any(List<Raider> raiders, Mark mark) {
    return raiders.stream().anyMatch(raider -> raider.is(mark));
  }

  /** Q3: one roll, shifted by the odds. The loser's weakest ships go down. */
  Seas battle(
      Seas s, int area, List<String> germans, List<String> allies, boolean surprise, Step step) {
    int odds = odds(world.strength(allies), world.strength(germans));
    step.dice()
        .because(
            "Q3",
            () ->
                "The odds count %+d%s; a high roll favours the Allies."
                    .formatted(odds, surprise ? " and surprise " + SURPRISE : ""));
    Battle result =
        step.dice()
            .about(
                "area " + area, world.tables.battle().modified(odds + (surprise ? SURPRISE : 0)));
    step.report(
        "Q3",
        () ->
            "Battle in %s: %s against %s. %s."
                .formatted(
                    world.chart.area(area),
                    world.describe(germans),
                    world.describe(allies),
                    result == Battle.DRAWN
                        ? "The two sides part"
                        : result.alliedLosses() > 0 ? "The Germans win" : "The Allies win"));
    Seas after = sink(s, Side.ALLIED, weakest(allies, result.alliedLosses()), step);
    return sink(after, Side.GERMAN, weakest(germans, result.germanLosses()), step);
  }

  /** Returns 1, 2 or 3 at odds of 3:2, 2:1 or 3:1, below zero if they favour the Germans. */
  static int odds(int allied, int german) {
    int more = Math.max(allied, german);
    int less = Math.min(allied, german);
    int shift = more >= 3 * less ? 3 : more >= 2 * less ? 2 : 2 * more >= 3 * less ? 1 : 0;
    return allied >= german ? shift : -shift;
  }

  private List<String> weakest(List<String> ships, int count) {
    return ships.stream().sorted(Comparator.comparingInt(world::strength)).limit(count).toList();
  }

  /** Q7: what ships are worth to the side that sinks them, or that brings them home. */
  int worth(Side side, List<String> ships) {
    return world.strength(ships) + (side == Side.GERMAN ? RAIDER_BOUNTY * ships.size() : 0);
  }

  Seas sink(Seas s, Side side, List<String> ships, Step step) {
    if (ships.isEmpty()) {
      return s;
    }
    for (String ship : ships) {
      step.report(
          "Q7",
          new Payload.Lost(side.toString(), ship),
          () ->
              "%s is sunk, for %s."
                  .formatted(
                      ship,
                      Words.count(
                          worth(side, List.of(ship)),
                          side == Side.GERMAN ? "Allied point" : "German point")));
    }
    return s.edit(
        d -> {
          d.sunk = Seas.joined(d.sunk, ships);
          if (side == Side.GERMAN) {
            d.raiders = Raider.without(d.raiders, ships);
            d.alliedPoints += worth(side, ships);
          } else {
            d.forces =
                d.forces.stream()
                    .map(f -> f.without(ships))
                    .filter(f -> !f.ships().isEmpty())
                    .toList();
            d.germanPoints += worth(side, ships);
          }
        });
  }
}
