package dev.seafog.ai.gwas;

import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;

/**
 * What hits do under our quick rules (Q4): each scores a point, and a sinking scores the hull
 * again.
 */
final class Damage {
  private final Step step;

  Damage(Step step) {
    this.step = step;
  }

  static String hits(int hits) {
    return hits == 0 ? "no hits" : Words.count(hits, "hit");
  }

  State inflict(State before, String id, int hits) {
    Unit fleet = before.unit(id);
    Afloat was = fleet.onChart();
    Afloat now = was.withHits(Math.min(was.hull(), was.hits() + hits));
    int points = now.hits() - was.hits();
    for (Navy.Ship ship :
        was.survivors().subList(0, was.survivors().size() - now.survivors().size())) {
      points += ship.hull();
      step.report(
          "Q4",
          new Payload.Lost(fleet.side(), ship.name()),
          () -> id + " loses " + ship.name() + ".");
    }
    String enemy =
        before.points().keySet().stream()
            .filter(side -> !side.equals(fleet.side()))
            .findFirst()
            .orElseThrow();
    State state = before.scoring(enemy, points);
    if (now.survivors().isEmpty()) {
      step.report("Q4", () -> "Nothing is left of " + fleet.title() + ".");
      return state.without(id);
    }
    return state.with(fleet.with(now));
  }
}
