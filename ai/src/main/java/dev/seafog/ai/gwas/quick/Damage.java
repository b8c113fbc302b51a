package dev.seafog.ai.gwas.quick;

import dev.seafog.ai.gwas.Navy;
import dev.seafog.ai.gwas.state.State;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.gwas.state.Voyage;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Hits and points under our quick rules (Q4): a hit scores a point, and a sinking the hull again.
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
    Voyage was = fleet.onChart();
    Voyage now = was.withHits(Math.min(was.hull(), was.hits() + hits));
    String enemy =
        before.points().keySet().stream()
            .filter(side -> !side.equals(fleet.side()))
            .findAny()
            .orElseThrow();
    State state = before;
    if (now.hits() > was.hits()) {
      state =
          score(
              state,
              "Q4",
              enemy,
              now.hits() - was.hits(),
              "hits",
              id,
              () -> "Hits on " + id + " score");
    }
    for (Navy.Ship ship :
        was.survivors().subList(0, was.survivors().size() - now.survivors().size())) {
      step.report(
          "Q4",
          () -> new Payload.Lost(fleet.side(), ship.name(), Facts.NONE.with("fleet", id)),
          () -> id + " loses " + ship.name() + ".");
      state =
          score(
              state,
              "Q4",
              enemy,
              ship.hull(),
              "ships-sunk",
              ship.name(),
              () -> "Sinking " + ship.name() + " scores");
    }
    if (now.survivors().isEmpty()) {
      step.report(
          "Q4",
          () -> new Payload.Lost(fleet.side(), id, Facts.NONE),
          () -> "Nothing is left of " + fleet.title() + ".");
      return state.without(id);
    }
    return state.withUnit(fleet.sailing(now));
  }

  /** The one way in which points are scored, so that each is an event with its cause. */
  State score(
      State state,
      String rule,
      String side,
      int points,
      String cause,
      String unit,
      Supplier<String> lead) {
    step.report(
        rule,
        () -> new Payload.Scored(side, points, cause, List.of(unit), Facts.NONE),
        () -> "%s %d for the %s side.".formatted(lead.get(), points, Words.capital(side)));
    Map<String, Integer> all = new LinkedHashMap<>(state.points());
    all.merge(side, points, Integer::sum);
    return state.withPoints(all);
  }
}
