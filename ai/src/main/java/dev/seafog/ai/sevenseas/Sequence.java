package dev.seafog.ai.sevenseas;

import static dev.seafog.ai.sevenseas.SevenSeas.ALLIED;
import static dev.seafog.ai.sevenseas.SevenSeas.AXIS;

import com.google.common.collect.Iterables;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.sevenseas.AirStrikes.Sky;
import dev.seafog.ai.sevenseas.AirStrikes.Strike;
import dev.seafog.ai.sevenseas.AxisSetUp.Deployment;
import dev.seafog.ai.sevenseas.Landings.Landing;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.ai.sevenseas.Navigation.Errand;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.ai.sevenseas.Navigation.Sailing;
import dev.seafog.ai.sevenseas.Options.Option;
import dev.seafog.ai.sevenseas.Progress.Phase;
import dev.seafog.ai.sevenseas.Stances.Stance;
import dev.seafog.core.Words;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The solitaire rules in sequence of play: one phase, the same at the table and on a chart. */
final class Sequence {
  private final Options options;
  private final Progress now;
  private final Box box;
  private final Step step;

  Sequence(SevenSeasTables tables, Progress now, Box box, Step step) {
    this.options = new Options(tables);
    this.now = now;
    this.box = box;
    this.step = step;
  }

  Progress play() {
    // The list of rolls to come would tell the Axis of unseen ships. The Allies see everything.
    if (step.isPlayer(ALLIED)) {
      step.askRollsTogether();
    }
    return switch (now.phase()) {
      case ALLIED_SET_UP -> {
        box.setUpAllies();
        yield now.then(Phase.AXIS_SET_UP);
      }
      case AXIS_SET_UP -> setUpAxis().then(Phase.CODEBREAKERS);
      case CODEBREAKERS -> codebreakers().then(Phase.FROGMEN);
      case FROGMEN -> frogmen().nextTurn();
      case AXIS_MOVEMENT -> moveAxis().then(Phase.ALLIED_MOVEMENT);
      case ALLIED_MOVEMENT -> {
        Phase next = box.moveAllies();
        // At the table the player says here that they have arrived, and may yet take it back.
        if (next != Phase.ALLIED_MOVEMENT && box.isRefineryDestroyed()) {
          vichyLeaveTheMap();
        }
        yield now.then(next);
      }
      case AIR -> strike().then(Phase.COMBAT);
      case COMBAT -> fight().then(Phase.SUBMARINES);
      case SUBMARINES -> submarines().nextTurn();
      case SCORING, OVER -> {
        step.report("S4", () -> "The game ends after turn " + now.turn() + ".");
        box.addUpPoints();
        yield now.then(Phase.OVER);
      }
    };
  }

  private Progress setUpAxis() {
    Deployment plan = step.decide(AXIS, AxisSetUp.DEPLOYMENT, options.tables());
    step.report(
        "S5",
        () ->
            "The Japanese fleet starts in %s and the European fleet in %s. The Japanese objective is %s."
                .formatted(plan.japaneseStart(), plan.europeanStart(), plan.objective().place()));
    box.setUpAxis(
        plan,
        hangars -> {
          Map<String, Planes> loads = step.decide(AXIS, AxisSetUp.AIRCRAFT, hangars);
          step.report("S6", () -> AxisSetUp.describe(loads));
          return loads;
        });
    return now.deployed(plan);
  }

  private Progress codebreakers() {
    if (box.options().contains(Option.CODEBREAKERS)) {
      List<Options.Ocean> oceans = options.codebreakers(step.dice());
      step.report(
          "S1",
          () ->
              oceans.isEmpty()
                  ? "Neither Allied command breaks the Axis codes."
                  : "The codebreakers warn the %s command%s."
                      .formatted(Words.and(oceans), oceans.size() == 1 ? "" : "s"));
      oceans.forEach(box::redeploy);
    }
    return now;
  }

  private Progress frogmen() {
    if (!box.options().contains(Option.FROGMEN)) {
      return now;
    }
    String harbour = step.decide(AXIS, Sabotage.HARBOUR, Options.HARBOURS);
    reportAttempt("S2", "Axis frogmen make for " + harbour);
    if (options.frogmenGetIn(step.dice())) {
      step.report("S2", () -> "The frogmen get in.");
      attack(box.shipsIn(harbour));
    } else {
      step.report("S2", () -> "The frogmen are kept out.");
    }
    return now.frogmenTried();
  }

  private void attack(List<Sabotage.Ship> inHarbour) {
    step.report(
        "S2",
        () ->
            "They find "
                + (inHarbour.isEmpty() ? "the harbour empty." : "Allied ships at anchor."));
    if (inHarbour.isEmpty()) {
      return;
    }
    List<String> targets = step.decide(AXIS, Sabotage.TARGETS, inHarbour);
    List<String> hits = options.frogmenShoot(targets, step.dice());
    List<String> ships = hits.stream().distinct().toList();
    step.report(
        "S2",
        () ->
            "They "
                + (hits.isEmpty() ? "miss with both shots" : "hit " + Words.and(ships))
                + (ships.size() < hits.size() ? " twice." : "."));
    box.torpedo(hits);
  }

  private void reportAttempt(String rule, String what) {
    step.report(
        rule,
        new Payload.Scored(ALLIED, Options.POINTS_FOR_AN_ATTEMPT),
        () -> what + ", for which the Allies gain 1/4 point.");
  }

  private Progress moveAxis() {
    if (now.turn() == Navigation.VICHY_TURN) {
      box.detachVichy();
      if (box.isAtSea(Fleet.VICHY)) {
        step.report("S9", () -> "At the Vichy line, the Vichy ships leave the European fleet.");
      }
    }
    Fleet.MAIN.stream().filter(box::isAtSea).forEach(this::sail);
    if (box.isAtSea(Fleet.VICHY)) {
      hasten();
    }
    return now;
  }

  private void sail(Fleet fleet) {
    Leg leg = now.leg(fleet);
    Sailing order = step.decide(AXIS, Navigation.SAILING, box.voyage(leg));
    List<String> path = box.sail(fleet, order);
    step.report(
        leg.rule(),
        new Payload.Moved(fleet.toString(), order.hexes(), path),
        () -> {
          String move = order.hexes() == 0 ? " holds" : " moves " + Navigation.hexes(order.hexes());
          return fleet.subject()
              + move
              + (box.isAt(fleet, leg.destination())
                  ? (order.hexes() == 0 ? " at " : " and reaches ") + leg.destination() + "."
                  : "%s, bound for %s on turn %d."
                      .formatted(to(path), leg.destination(), leg.due()));
        });
  }

  private void hasten() {
    Errand errand = step.decide(AXIS, Navigation.ERRAND, box.isRefineryDestroyed());
    boolean there = box.isAt(Fleet.VICHY, errand.destination());
    List<String> path = box.hasten(errand);
    step.report(
        "S9",
        new Payload.Moved(Fleet.VICHY.toString(), path.size(), path),
        () ->
            Fleet.VICHY.subject()
                + (there
                    ? " holds at "
                    : box.isAt(Fleet.VICHY, errand.destination())
                        ? " reaches "
                        : " makes its best speed" + to(path) + ", bound for ")
                + errand.destination()
                + (errand == Errand.RAID ? " to bombard the refinery." : " to leave the map."));
    if (errand == Errand.LEAVE) {
      vichyLeaveTheMap();
    }
  }

  private static String to(List<String> path) {
    return path.isEmpty() ? "" : " to " + Iterables.getLast(path);
  }

  private void vichyLeaveTheMap() {
    if (box.isAtSea(Fleet.VICHY) && box.isAt(Fleet.VICHY, Places.VICHY_EXIT)) {
      box.withdrawVichy();
      step.report("S9", () -> Fleet.VICHY.subject() + " leaves the map.");
    }
  }

  private Progress strike() {
    Map<String, Strike> strikes = new LinkedHashMap<>();
    for (String group : box.search()) {
      Sky sky = box.sky(group);
      Strike strike = step.decide(AXIS, AirStrikes.STRIKE, sky);
      step.report(
          sky.contacts().stream().anyMatch(AirStrikes.Contact::carriers) ? "S12" : "S13",
          new StrikeOrdered(group, strike),
          () -> Words.capital(group) + " " + strike + ".");
      strikes.put(group, strike);
    }
    box.fly(strikes);
    return now;
  }

  private Progress fight() {
    for (Fleet fleet : Fleet.MAIN) {
      if (box.isAtSea(fleet)) {
        fight(fleet);
      }
    }
    if (box.isAtSea(Fleet.VICHY)) {
      boolean raiding = !box.isRefineryDestroyed() && box.isAt(Fleet.VICHY, Places.PORT_OF_SPAIN);
      if (!meet(Fleet.VICHY) && raiding) {
        bombard(Fleet.VICHY, "S9", Target.REFINERY, Places.PORT_OF_SPAIN);
      }
    }
    for (String place : box.beachheads()) {
      if (step.decide(AXIS, Stances.ASHORE, place) == Stance.ATTACK) {
        step.report("S15", () -> "The Axis ground units at " + place + " attack.");
        box.fightAshore(place);
      } else {
        step.report("S15", () -> "The Axis ground units at " + place + " do not attack.");
      }
    }
    return now;
  }

  /** A fleet fights one naval combat a turn: against ships if any are there, or else the shore. */
  private void fight(Fleet fleet) {
    Leg leg = now.leg(fleet);
    boolean engaged = meet(fleet);
    if (now.turn() < leg.due() || !box.isAtSea(fleet) || !box.isAt(fleet, leg.destination())) {
      return;
    }
    Landing landing =
        step.decide(AXIS, Landings.LANDING, new Landings.Shore(leg, box.transports(fleet)));
    String rule = leg.endsAtCanal() ? "S10" : leg.rule();
    if (landing.bombard() == Target.GROUND_UNITS && box.isCaptured(leg.destination())) {
      step.report(
          rule,
          () ->
              fleet.subject()
                  + " holds its fire, since the Axis has taken "
                  + leg.destination()
                  + ".");
      return;
    }
    if (engaged) {
      step.report(
          rule,
          () ->
              fleet.subject() + " has had to fight, and cannot bombard " + landing.bombard() + ".");
    } else {
      bombard(fleet, rule, landing.bombard(), leg.destination());
    }
    if (!landing.from().isEmpty()) {
      step.report(rule, () -> fleet.subject() + describe(landing, leg));
      box.land(leg, landing.from());
    } else if (!leg.endsAtCanal()) {
      step.report(rule, () -> fleet.subject() + " lands nothing at " + leg.destination() + ".");
    }
  }

  private static String describe(Landing landing, Leg leg) {
    if (leg.endsAtCanal()) {
      return " lands any ground units that it can at " + leg.destination() + ".";
    }
    long transports = landing.from().stream().distinct().count();
    return " lands %s at %s, from %s."
        .formatted(
            Words.count(landing.from().size(), "ground unit"),
            leg.destination(),
            transports == 1 ? "one transport" : transports + " different transports");
  }

  /** Fights any Allied ships in a fleet's hex, and returns whether there were any. */
  private boolean meet(Fleet fleet) {
    if (!box.meetsAlliedShips(fleet)) {
      return false;
    }
    step.report("S14", () -> fleet.subject() + " meets Allied ships in its hex.");
    Stance stance = step.decide(AXIS, Stances.AT_SEA, new Stances.Encounter(true, false));
    step.report(
        "S14",
        () ->
            stance == Stance.DEFEND
                ? "The Allies must attack " + fleet.title() + ", which defends."
                : fleet.subject() + " attacks them.");
    box.fightAtSea(fleet);
    return true;
  }

  private void bombard(Fleet fleet, String rule, Target target, String place) {
    boolean fires =
        step.decide(AXIS, Stances.AT_SEA, new Stances.Encounter(false, true)) == Stance.ATTACK;
    step.report(
        rule,
        () ->
            "%s %s %s at %s."
                .formatted(
                    fleet.subject(), fires ? "bombards" : "does not bombard", target, place));
    if (fires) {
      box.bombard(fleet, target);
    }
  }

  private Progress submarines() {
    if (!box.calendar().isMiningTurn(now.turn())) {
      return now;
    }
    if (box.options().contains(Option.CANAL_MINING) && !now.minesTried()) {
      long left = box.calendar().miningTurns().stream().filter(turn -> turn >= now.turn()).count();
      if (step.decide(AXIS, Sabotage.MINING, (int) left)) {
        return mineCanal();
      }
      step.report("S3", () -> "The Axis leaves the canal alone, and keeps its submarine attack.");
    }
    box.submarineAttack();
    return now;
  }

  private Progress mineCanal() {
    reportAttempt(
        "S3", "In place of its submarine attack, the Axis sends seaplanes to mine the canal");
    int turns = options.mineCanal(step.dice());
    step.report(
        "S3",
        () ->
            "The seaplanes do not come back. "
                + (turns == 0
                    ? "The canal stays open."
                    : "No Allied ship may pass the canal for %s, through turn %d."
                        .formatted(Words.count(turns, "turn"), now.turn() + turns)));
    return now.minesLaidFor(turns);
  }
}
