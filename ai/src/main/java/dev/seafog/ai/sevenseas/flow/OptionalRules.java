package dev.seafog.ai.sevenseas.flow;

import static dev.seafog.ai.sevenseas.flow.AxisOrders.ALLIED;
import static dev.seafog.ai.sevenseas.flow.AxisOrders.AXIS;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.ai.sevenseas.Sabotage;
import dev.seafog.ai.sevenseas.state.SolitaireState;
import dev.seafog.ai.sevenseas.state.Task;
import dev.seafog.core.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The three options in a solitaire game: S1-S3. */
record OptionalRules<S extends SolitaireState<S>>(Box<S> box, Options options) {
  /** S1. */
  S codebreakers(S before, Step step) {
    if (!before.options().contains(Options.Option.CODEBREAKERS)) {
      return before;
    }
    List<Options.Ocean> oceans = options.codebreakers(step.dice());
    step.report(
        "S1",
        () ->
            new Payload.Noted(
                "codebreakers",
                List.of(),
                Facts.NONE
                    .with("pacific", oceans.contains(Options.Ocean.PACIFIC))
                    .with("atlantic", oceans.contains(Options.Ocean.ATLANTIC))),
        () ->
            oceans.isEmpty()
                ? "Neither Allied command breaks the Axis codes."
                : "The codebreakers warn the %s command%s."
                    .formatted(Words.and(oceans), oceans.size() == 1 ? "" : "s"));
    S state = before;
    for (Options.Ocean ocean : oceans) {
      state = box.redeploy(state, ocean, step);
    }
    return state;
  }

  /** S2. */
  S frogmen(S before, Step step) {
    if (!before.options().contains(Options.Option.FROGMEN)) {
      return before;
    }
    String harbour = step.decide(AXIS, Sabotage.HARBOUR, Options.HARBOURS);
    Facts place = Facts.NONE.with("place", harbour);
    S state = attempt(before, step, "S2", "frogmen", place, "Axis frogmen make for " + harbour);
    if (!options.frogmenGetIn(step.dice())) {
      note(step, "S2", "frogmen-kept-out", place, "The frogmen are kept out.");
      return state;
    }
    note(step, "S2", "frogmen-in", place, "The frogmen get in.");
    List<Sabotage.Ship> inHarbour = box.shipsIn(state, harbour, step);
    if (inHarbour.isEmpty()) {
      note(step, "S2", "harbour-empty", place, "They find the harbour empty.");
      return state;
    }
    note(step, "S2", "ships-found", place, "They find Allied ships at anchor.");
    List<String> hits =
        options.frogmenShoot(step.decide(AXIS, Sabotage.TARGETS, inHarbour), step.dice());
    Set<String> ships = ImmutableSet.copyOf(hits);
    Facts facts =
        place
            .with("weapon", "frogmen")
            .with(
                new Facts(
                    ships.stream()
                        .collect(
                            ImmutableMap.toImmutableMap(
                                ship -> "hits:" + ship,
                                ship -> (double) Collections.frequency(hits, ship))),
                    Map.of()));
    String words =
        (hits.isEmpty() ? "miss with both shots" : "hit " + Words.and(ships))
            + (ships.size() < hits.size() ? " twice" : "");
    step.report(
        "S2", () -> new Payload.Attacked("", "", hits.size(), facts), () -> "They " + words + ".");
    return hits.isEmpty()
        ? state
        : box.torpedo(
            box.note(
                state, () -> new Task("frogmen", "S2", "torpedo", words + " at " + harbour, facts)),
            hits,
            step);
  }

  /** Step 9 of an even-numbered night turn: the submarine attack, or S3. */
  S submarines(S state, Step step) {
    if (state.turn() % 2 != 0 || !box.calendar(state).isNight(state.turn())) {
      return state;
    }
    if (state.options().contains(Options.Option.CANAL_MINING) && !state.progress().minesTried()) {
      long left =
          box.calendar(state).miningTurns().stream().filter(turn -> turn >= state.turn()).count();
      boolean tries = step.decide(AXIS, Sabotage.MINING, (int) left);
      step.reportTo(
          AXIS,
          "S3",
          () -> new Payload.Noted("mining-weighed", List.of(), Facts.NONE.with("tries", tries)),
          () ->
              "Seafog picks the turn in which to try mining: "
                  + (tries ? "this one." : "a later one."));
      if (tries) {
        return mineCanal(state, step);
      }
      note(
          step,
          "S3",
          "mining-not-tried",
          Facts.NONE,
          "The Axis leaves the canal alone, and keeps its submarine attack.");
    }
    return box.submarineAttack(state, step);
  }

  private S mineCanal(S before, Step step) {
    S state =
        attempt(
            before,
            step,
            "S3",
            "canal-mining",
            Facts.NONE,
            "In place of its submarine attack, the Axis sends seaplanes to mine the canal");
    int turns = options.mineCanal(step.dice());
    int through = state.turn() + turns;
    Facts facts = Facts.NONE.with("turns", turns).with("through", through);
    String outcome =
        turns == 0
            ? "The canal stays open"
            : "No Allied ship may pass the canal for %s, through turn %d"
                .formatted(Words.count(turns, "turn"), through);
    note(
        step,
        "S3",
        turns == 0 ? "mining-failed" : "canal-mined",
        facts,
        "The seaplanes do not come back. " + outcome + ".");
    return box.note(
        state.progressed(
            state.progress().withMinesTried(true).withMinedThrough(turns == 0 ? 0 : through)),
        () ->
            new Task(
                "seaplanes",
                "S3",
                "mine",
                "try to mine the canal, in place of the submarine attack, and are lost. " + outcome,
                facts));
  }

  private S attempt(S state, Step step, String rule, String cause, Facts facts, String what) {
    step.report(
        rule,
        () -> new Payload.Scored(ALLIED, Options.POINTS_FOR_AN_ATTEMPT, cause, List.of(), facts),
        () -> what + ", for which the Allies gain 1/4 point.");
    return state.progressed(state.progress().withAttempts(state.progress().attempts() + 1));
  }

  private static void note(Step step, String rule, String what, Facts facts, String text) {
    step.report(rule, () -> new Payload.Noted(what, List.of(), facts), () -> text);
  }
}
