package dev.seafog.ai.farseas;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.farseas.Allies.Patrol;
import dev.seafog.ai.farseas.Allies.Posting;
import dev.seafog.ai.farseas.Germans.ConvoyAttack;
import dev.seafog.ai.farseas.Germans.ConvoyInSight;
import dev.seafog.ai.farseas.Germans.Homeward;
import dev.seafog.ai.farseas.Germans.Meeting;
import dev.seafog.ai.farseas.Raider.Mark;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.core.Words;
import dev.seafog.tables.farseas.Action;
import java.util.List;
import java.util.stream.Collectors;

/** The variant's sequence of play, from either side, over either filling of the box. */
final class Rules<S extends Position<S>> {
  static final String ALLIED = Side.ALLIED.toString();
  static final String GERMAN = Side.GERMAN.toString();

  private final Box<S> box;

  Rules(Box<S> box) {
    this.box = box;
  }

  /** Carries out the phase that is due. {@link Clock} holds their order (F1, F8). */
  S step(S s, Step step) {
    // The only secret is the order of the pile, and no roll's coming depends on it.
    step.askRollsTogether();
    return switch (s.clock().phase()) {
      case SET_UP -> box.setUp(s, step);
      case FIRST_MOVE, SECOND_MOVE -> box.moveAllies(s, step);
      case GERMAN_MOVES -> step.isPlayer(GERMAN) ? box.moveGermans(s, step) : placeAll(s, step);
      case PRESENCE -> forEach(s, s.germanAreas(), step, this::presence);
      case SEARCH -> box.search(s, step).nextPhase();
      case SURPRISE -> forEach(s, s.germanAreas(), step, this::surprise);
      case CONVOYS -> forEach(s, s.germanAreas(), step, this::convoy);
      case COMBAT -> box.fight(s, step);
      case ORDERS -> step.isPlayer(GERMAN) ? box.orderGermans(s, step) : s.nextPhase();
      case CAPTURES_AND_RAIDS -> captureAndRaid(s, step);
      case GOING_HOME -> forEach(s, s.raidersIn(Germans.HOME_AREA), step, this::goHome);
      case END_OF_TURN -> box.endTurn(s, step);
      case OVER -> s;
    };
  }

  private interface Part<S, T> {
    S apply(S state, T subject, Step step);
  }

  private <T> S forEach(S start, List<T> subjects, Step step, Part<S, T> part) {
    S state = start;
    for (T subject : subjects) {
      state = part.apply(state, subject, step);
    }
    return state.nextPhase();
  }

  /** F2. */
  static List<Raider> muster(List<String> ships, Step step) {
    List<Raider> raiders =
        step.decide(GERMAN, Germans.GROUPS, ships).stream().map(Raider::of).toList();
    step.report("F2", () -> describe(raiders));
    return raiders;
  }

  private static String describe(List<Raider> raiders) {
    return raiders.stream()
        .filter(raider -> raider.ships().size() > 1)
        .map(raider -> " " + Words.and(raider.ships()) + " sail as one squadron.")
        .collect(
            Collectors.joining(
                "", "The Germans have " + Words.count(raiders.size(), "group") + " at sea.", ""));
  }

  private S placeAll(S start, Step step) {
    S s = forEach(start, start.raiders(), step, this::place);
    if (box.listsGroups() && !s.raiders().isEmpty()) {
      step.report(
          "F2",
          new GroupsPlaced(
              s.raiders().stream()
                  .collect(ImmutableMap.toImmutableMap(Raider::flagship, Raider::area))),
          () -> "The Germans are placed.");
    }
    return s;
  }

  /** F2 and F3, or F8. */
  private S place(S s, Raider raider, Step step) {
    int area = step.decide(GERMAN, Germans.PLACEMENT, box.passage(s, raider));
    Raider moved = raider.movedTo(area);
    if (!box.listsGroups()) {
      reportMove(s.clock(), moved, step);
    }
    return s.changing(raider, r -> moved);
  }

  void reportMove(Clock clock, Raider raider, Step step) {
    String place = Integer.toString(raider.area());
    if (clock.lead() == Side.ALLIED || clock.turn() == 1) {
      step.report(
          clock.lead() == Side.ALLIED ? "F2" : "F8",
          new Payload.Placed(raider.flagship(), place),
          () -> raider.name() + " is placed in " + box.nameOf(raider.area()) + ".");
    } else {
      List<String> path = raider.from() == raider.area() ? List.of() : List.of(place);
      step.report(
          "F8",
          new Payload.Moved(raider.flagship(), path.size(), path),
          () ->
              raider.name()
                  + (path.isEmpty() ? " stays in " : " sails to ")
                  + box.nameOf(raider.area())
                  + ".");
    }
  }

  /** F4. */
  S surprise(S s, int area, Step step) {
    int allies = box.alliedShips(s, area);
    if (allies != 1) {
      return s;
    }
    List<Raider> germans = s.raidersIn(area);
    if (!step.decide(GERMAN, Germans.SURPRISE, new Meeting(area, allies))) {
      step.report("F4", () -> "The Germans gain no surprise in " + box.nameOf(area) + ".");
      return s;
    }
    step.report(
        "F4",
        new Payload.Met(Integer.toString(area), Raider.shipsOf(germans)),
        () ->
            "The Germans surprise the lone Allied ship in "
                + box.nameOf(area)
                + ", and combat follows.");
    return s.with(
        s.clock(),
        s.raiders().stream().map(r -> r.area() == area ? r.marked(Mark.SURPRISING) : r).toList());
  }

  /** F5. */
  S convoy(S start, int area, Step step) {
    S s = start;
    for (Raider raider : box.hasConvoy(start, area) ? start.raidersIn(area) : List.<Raider>of()) {
      ConvoyAttack attack =
          step.decide(
              GERMAN, Germans.CONVOY, new ConvoyInSight(raider.name(), raider.ships().size()));
      if (attack.fightsEscort()) {
        step.report(
            "F5",
            new Payload.Met(Integer.toString(area), raider.ships()),
            () -> raider.name() + " must fight the convoy's escort in " + box.nameOf(area) + ".");
        s = s.changing(raider, r -> r.marked(Mark.FIGHTING_ESCORT));
      } else {
        step.report(
            "F5",
            new Payload.Scored(GERMAN, attack.points()),
            () ->
                "%s falls on the convoy in %s for %s."
                    .formatted(
                        raider.name(),
                        box.nameOf(area),
                        Words.count(attack.points(), "victory point")));
        s = box.scoreOnConvoy(s, attack.points());
      }
    }
    return s;
  }

  /** A group that was added since the placement is not yet on the map, and does neither. */
  private S captureAndRaid(S start, Step step) {
    List<Raider> onMap = start.raiders().stream().filter(r -> r.area() != Raider.NOWHERE).toList();
    S s = forEach(start, onMap, step, this::captureOrRaid);
    if (box.listsGroups() && !onMap.isEmpty()) {
      step.report("F6", () -> "The Germans roll for captures and raids.");
    }
    return s;
  }

  /** F6, unless the player has given the order. */
  private S captureOrRaid(S s, Raider raider, Step step) {
    Action action =
        raider
            .order()
            .orElseGet(() -> step.decide(GERMAN, Germans.ACTION, box.opportunity(s, raider)));
    return box.carryOut(s, raider, action, step);
  }

  /** F7. */
  private S goHome(S s, Raider raider, Step step) {
    if (step.decide(GERMAN, Germans.GO_HOME, new Homeward(raider.name(), box.turnsLeft(s)))) {
      step.report("F7", () -> raider.name() + " tries to return to Germany.");
      return box.tryForHome(s, raider, step);
    }
    step.report("F7", () -> raider.name() + " stays at sea.");
    return s;
  }

  /** F9, F10 and F11. */
  private S presence(S s, int area, Step step) {
    int stations = box.stations(s, area);
    int ships = step.decide(ALLIED, Allies.PRESENCE, new Patrol(area, stations, box.pile(s)));
    if (ships == 0) {
      step.report("F9", () -> "No Allied warships are in " + box.nameOf(area) + ".");
      return s;
    }
    step.report(
        "F10",
        () ->
            Words.count(ships, "Allied warship")
                + (ships == 1 ? " is in " : " are in ")
                + box.nameOf(area)
                + ".");
    return box.draw(
        s, area, step.decide(ALLIED, Allies.POSTURE, new Posting(area, ships, stations)), step);
  }
}
