package dev.seafog.ai.sevenseas.flow;

import static dev.seafog.ai.sevenseas.flow.AxisOrders.ALLIED;
import static dev.seafog.ai.sevenseas.flow.AxisOrders.AXIS;
import static dev.seafog.core.Immutables.fold;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.ImmutableSet;
import dev.seafog.ai.play.EventBuilder;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.ai.sevenseas.Sabotage;
import dev.seafog.ai.sevenseas.state.AxisProgress;
import dev.seafog.ai.sevenseas.state.SolitaireState;
import dev.seafog.ai.sevenseas.state.Task;
import dev.seafog.core.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The three options in a solitaire game: S1-S3. */
record OptionalRules<S extends SolitaireState<S>>(Box<S> box, Options options) {
  /** S1. */
  S codebreakers(S state, Step step) {
    if (!state.options().contains(Options.Option.CODEBREAKERS)) {
      return state;
    }
    List<Options.Ocean> oceans = options.codebreakers(step.dice());
    String warned = Words.and(oceans) + (oceans.size() == 1 ? " command" : " commands");
    String none = "Neither Allied command breaks the Axis codes.";
    step.event("S1")
        .noted("codebreakers")
        .with("pacific", oceans.contains(Options.Ocean.PACIFIC))
        .with("atlantic", oceans.contains(Options.Ocean.ATLANTIC))
        .report(oceans.isEmpty() ? none : "The codebreakers warn the " + warned + ".");
    return fold(state, oceans, (now, ocean) -> box.redeploy(now, ocean, step));
  }

  /** S2. */
  S frogmen(S before, Step step) {
    if (!before.options().contains(Options.Option.FROGMEN)) {
      return before;
    }
    String harbour = step.decide(AXIS, Sabotage.HARBOUR, Options.HARBOURS);
    Supplier<EventBuilder> there = () -> step.event("S2").with("place", harbour);
    S state = attempt(before, there.get(), "frogmen", "Axis frogmen make for " + harbour);
    if (!options.frogmenGetIn(step.dice())) {
      there.get().noted("frogmen-kept-out").report("The frogmen are kept out.");
      return state;
    }
    there.get().noted("frogmen-in").report("The frogmen get in.");
    List<Sabotage.Ship> inHarbour = box.shipsIn(state, harbour, step);
    if (inHarbour.isEmpty()) {
      there.get().noted("harbour-empty").report("They find the harbour empty.");
      return state;
    }
    there.get().noted("ships-found").report("They find Allied ships at anchor.");
    List<String> targets = step.decide(AXIS, Sabotage.TARGETS, inHarbour);
    List<String> hits = options.frogmenShoot(targets, step.dice());
    Set<String> ships = ImmutableSet.copyOf(hits);
    Facts raid = Facts.of("place", harbour).with("weapon", "frogmen");
    Facts facts =
        fold(raid, ships, (f, ship) -> f.with("hits:" + ship, Collections.frequency(hits, ship)));
    String twice = ships.size() < hits.size() ? " twice" : "";
    String words = hits.isEmpty() ? "miss with both shots" : "hit " + Words.and(ships) + twice;
    step.event("S2").attacked("", "", hits.size()).with(() -> facts).report("They %s.", words);
    Task task = new Task("frogmen", "S2", "torpedo", words + " at " + harbour, facts);
    return hits.isEmpty() ? state : box.torpedo(box.note(state, () -> task), hits, step);
  }

  /** Step 9 of an even-numbered night turn: the submarine attack, or S3. */
  S submarines(S state, Step step) {
    if (state.turn() % 2 != 0 || !box.calendar(state).isNight(state.turn())) {
      return state;
    }
    if (state.mayMine()) {
      int left = where(box.calendar(state).miningTurns(), turn -> turn >= state.turn()).size();
      boolean tries = step.decide(AXIS, Sabotage.MINING, left);
      step.eventFor(AXIS, "S3")
          .noted("mining-weighed")
          .with("tries", tries)
          .report(
              "Seafog picks the turn in which to try mining: %s.",
              tries ? "this one" : "a later one");
      if (tries) {
        return mineCanal(state, step);
      }
      String text = "The Axis leaves the canal alone, and keeps its submarine attack.";
      step.event("S3").noted("mining-not-tried").report(text);
    }
    return box.submarineAttack(state, step);
  }

  private S mineCanal(S before, Step step) {
    String sent = "In place of its submarine attack, the Axis sends seaplanes to mine the canal";
    S state = attempt(before, step.event("S3"), "canal-mining", sent);
    int turns = options.mineCanal(step.dice());
    int through = state.turn() + turns;
    Facts facts = Facts.of("turns", turns).with("through", through);
    String shut = Words.count(turns, "turn") + ", through turn " + through;
    String outcome =
        turns == 0 ? "The canal stays open" : "No Allied ship may pass the canal for " + shut;
    step.event("S3")
        .noted(turns == 0 ? "mining-failed" : "canal-mined")
        .with(() -> facts)
        .report("The seaplanes do not come back. %s.", outcome);
    AxisProgress tried =
        state.progress().withMinesTried(true).withMinedThrough(turns == 0 ? 0 : through);
    String words =
        "try to mine the canal, in place of the submarine attack, and are lost. " + outcome;
    return box.note(
        state.progressed(tried), () -> new Task("seaplanes", "S3", "mine", words, facts));
  }

  private S attempt(S state, EventBuilder event, String cause, String what) {
    event
        .scored(ALLIED, Options.POINTS_FOR_AN_ATTEMPT, cause, List.of())
        .report("%s, for which the Allies gain 1/4 point.", what);
    return state.progressed(state.progress().withAttempts(state.progress().attempts() + 1));
  }
}
