package dev.seafog.ai.sevenseas.flow;

import static dev.seafog.ai.sevenseas.flow.AxisOrders.AXIS;

import com.google.common.collect.ImmutableSet;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Landings;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Stances;
import dev.seafog.ai.sevenseas.Stances.Stance;
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.ai.sevenseas.state.SolitaireState;
import dev.seafog.ai.sevenseas.state.Task;
import dev.seafog.core.Words;
import java.util.List;
import java.util.function.Supplier;

/** Surface combat, bombardments, landings and ground combat: S7-S10, S14 and S15. For one step. */
record CombatPhase<S extends SolitaireState<S>>(Box<S> box, Step step) {
  S fight(S before) {
    S state = before;
    for (Fleet fleet : Fleet.MAIN) {
      if (state.isAtSea(fleet)) {
        boolean engaged = box.meetsAlliedShips(state, fleet);
        state = invade(engaged ? meet(state, fleet) : state, fleet, engaged);
      }
    }
    if (state.isAtSea(Fleet.VICHY)) {
      if (box.meetsAlliedShips(state, Fleet.VICHY)) {
        state = meet(state, Fleet.VICHY);
      } else if (!box.isRefineryDestroyed(state)
          && box.isAt(state, Fleet.VICHY, Places.PORT_OF_SPAIN)) {
        state = bombard(state, Fleet.VICHY, "S9", Target.REFINERY, Places.PORT_OF_SPAIN);
      }
    }
    for (String place : box.beachheads(state)) {
      state = fightAshore(state, place);
    }
    return state;
  }

  /** S14. */
  private S meet(S state, Fleet fleet) {
    step.report(
        "S14",
        () -> new Payload.Met(box.place(state, fleet), List.of(fleet.toString()), Facts.NONE),
        () -> fleet.subject() + " meets Allied ships in its hex.");
    boolean defends =
        step.decide(AXIS, Stances.AT_SEA, new Stances.Encounter(true, false)) == Stance.DEFEND;
    step.report(
        "S14",
        () -> new Payload.Ordered(fleet.toString(), defends ? "defend" : "attack", "", Facts.NONE),
        () ->
            defends
                ? "The Allies must attack " + fleet.title() + ", which defends."
                : fleet.subject() + " attacks them.");
    return box.fightAtSea(state, fleet, defends, step);
  }

  /** S7, S8, S10. A fleet fights one naval combat a turn: against ships, or else the shore. */
  private S invade(S before, Fleet fleet, boolean engaged) {
    Navigation.Leg leg = before.progress().leg(fleet);
    String place = leg.destination();
    if (before.turn() < leg.due() || !before.isAtSea(fleet) || !box.isAt(before, fleet, place)) {
      return before;
    }
    Landings.Landing landing =
        step.decide(AXIS, Landings.LANDING, new Landings.Shore(leg, box.transports(before, fleet)));
    String rule = leg.endsAtCanal() ? "S10" : leg.rule();
    Target target = landing.bombard();
    if (target == Target.GROUND_UNITS && box.isCaptured(before, place)) {
      return order(
          before,
          fleet,
          rule,
          "hold-fire",
          () -> "holds its fire, since the Axis has taken " + place,
          () -> aimed(target, place).with("cause", "captured"));
    }
    S state =
        engaged
            ? order(
                before,
                fleet,
                rule,
                "hold-fire",
                () -> "has had to fight, and cannot bombard " + target,
                () -> aimed(target, place).with("cause", "engaged"))
            : bombard(before, fleet, rule, target, place);
    if (landing.from().isEmpty() && leg.endsAtCanal()) {
      return state;
    }
    int units = landing.from().size();
    int transports = ImmutableSet.copyOf(landing.from()).size();
    state =
        order(
            state,
            fleet,
            rule,
            "land",
            () -> describe(leg, units, transports),
            () ->
                leg.endsAtCanal()
                    ? Facts.NONE.with("target", place)
                    : Facts.NONE
                        .with("target", place)
                        .with("units", units)
                        .with("transports", transports));
    return units == 0 ? state : box.land(state, leg, landing.from(), step);
  }

  private static String describe(Navigation.Leg leg, int units, int transports) {
    if (units == 0 || leg.endsAtCanal()) {
      return (units == 0 ? "lands nothing at " : "lands any ground units that it can at ")
          + leg.destination();
    }
    return "lands %s at %s, from %s"
        .formatted(
            Words.count(units, "ground unit"),
            leg.destination(),
            transports == 1 ? "one transport" : transports + " different transports");
  }

  private S bombard(S before, Fleet fleet, String rule, Target target, String place) {
    boolean fires =
        step.decide(AXIS, Stances.AT_SEA, new Stances.Encounter(false, true)) == Stance.ATTACK;
    S state =
        order(
            before,
            fleet,
            rule,
            fires ? "bombard" : "hold-fire",
            () -> (fires ? "bombards " : "does not bombard ") + target + " at " + place,
            () -> aimed(target, place));
    return fires ? box.bombard(state, fleet, target, step) : state;
  }

  private static Facts aimed(Target target, String place) {
    return Facts.NONE.with("target", place).with("aim", target);
  }

  private S order(
      S state,
      Fleet fleet,
      String rule,
      String order,
      Supplier<String> words,
      Supplier<Facts> facts) {
    return AxisOrders.give(
        box,
        state,
        step,
        rule,
        fleet.subject(),
        () -> new Task(fleet.toString(), rule, order, words.get(), facts.get()));
  }

  /** S15. */
  private S fightAshore(S before, String place) {
    boolean attack = step.decide(AXIS, Stances.ASHORE, place) == Stance.ATTACK;
    S state =
        AxisOrders.give(
            box,
            before,
            step,
            "S15",
            "The",
            () ->
                new Task(
                    Base.id(place),
                    "S15",
                    attack ? "assault" : "stand-off",
                    "Axis ground units at " + place + (attack ? " attack" : " do not attack"),
                    Facts.NONE.with("target", place)));
    return attack ? box.fightAshore(state, place, step) : state;
  }
}
