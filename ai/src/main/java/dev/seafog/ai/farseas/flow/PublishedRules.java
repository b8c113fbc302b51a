package dev.seafog.ai.farseas.flow;

import static dev.seafog.ai.farseas.flow.SequenceOfPlay.ALLIED;
import static dev.seafog.ai.farseas.flow.SequenceOfPlay.GERMAN;

import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.Allies;
import dev.seafog.ai.farseas.Allies.Patrol;
import dev.seafog.ai.farseas.Allies.Posting;
import dev.seafog.ai.farseas.Germans;
import dev.seafog.ai.farseas.Germans.ConvoyAttack;
import dev.seafog.ai.farseas.Germans.ConvoyInSight;
import dev.seafog.ai.farseas.Germans.Homeward;
import dev.seafog.ai.farseas.Germans.Meeting;
import dev.seafog.ai.farseas.Side;
import dev.seafog.ai.farseas.state.CommonState;
import dev.seafog.ai.farseas.state.Raider;
import dev.seafog.ai.farseas.state.Raider.Mark;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.tables.farseas.Action;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** What the variant does for each group or area (F2-F11), over either filling of the box. */
public final class PublishedRules<S extends CommonState<S>> {
  private final Box<S> box;

  public PublishedRules(Box<S> box) {
    this.box = box;
  }

  /** Every point is scored here. */
  public static <S extends CommonState<S>> S score(
      S state, String rule, Payload.Scored points, Step step, Supplier<String> text) {
    step.report(rule, () -> points, text);
    return state.scoring(points);
  }

  /** Returns the fact of where something happened. */
  public static Facts in(int area) {
    return new Facts(Map.of(), Map.of("place", Integer.toString(area)));
  }

  /** F2. */
  public List<Raider> muster(List<String> ships, Step step) {
    List<Raider> raiders =
        step.decide(GERMAN, Germans.GROUPS, ships).stream()
            .map(
                group ->
                    new Raider(
                        box.idOf(group.get(0)),
                        group,
                        Raider.NOWHERE,
                        Raider.NOWHERE,
                        List.of(),
                        Optional.empty()))
            .toList();
    List<Raider> squadrons = raiders.stream().filter(raider -> raider.ships().size() > 1).toList();
    step.report(
        "F2",
        () ->
            new Payload.Noted(
                "groups", Raider.shipsOf(squadrons), Facts.NONE.with("groups", raiders.size())),
        () ->
            squadrons.stream()
                .map(raider -> " " + Words.and(raider.ships()) + " sail as one squadron.")
                .collect(
                    Collectors.joining(
                        "",
                        "The Germans have " + Words.count(raiders.size(), "group") + " at sea.",
                        "")));
    return raiders;
  }

  /** F2 and F3, or F8. A move that the player gave before a doctrine took over stands. */
  S place(S state, Raider raider, Step step) {
    Raider moved =
        raider.is(Mark.MOVED)
            ? raider
            : raider.movedTo(step.decide(GERMAN, Germans.PLACEMENT, box.passage(state, raider)));
    reportMove(state, moved, step);
    return state.changing(raider, r -> moved);
  }

  public void reportMove(S state, Raider raider, Step step) {
    if (state.lead() == Side.ALLIED || state.turn() == 1) {
      step.report(
          state.lead() == Side.ALLIED ? "F2" : "F8",
          () -> new Payload.Placed(raider.id(), raider.place(), Facts.NONE),
          () -> raider.name() + " is placed in " + box.nameOf(raider.area()) + ".");
    } else {
      List<String> path = raider.from() == raider.area() ? List.of() : List.of(raider.place());
      step.report(
          "F8",
          () -> new Payload.Moved(raider.id(), path.size(), path, in(raider.area())),
          () ->
              raider.name()
                  + (path.isEmpty() ? " stays in " : " sails to ")
                  + box.nameOf(raider.area())
                  + ".");
    }
  }

  /** F4. */
  public S surprise(S state, int area, Step step) {
    if (box.alliedShips(state, area) != 1) {
      return state;
    } else if (!step.decide(GERMAN, Germans.SURPRISE, new Meeting(area, 1))) {
      step.report(
          "F4",
          () -> new Payload.Noted("no-surprise", state.germansIn(area), in(area)),
          () -> "The Germans gain no surprise in " + box.nameOf(area) + ".");
      return state;
    }
    step.report(
        "F4",
        () ->
            new Payload.Met(
                Integer.toString(area), state.germansIn(area), Facts.NONE.with("by", "surprise")),
        () ->
            "The Germans surprise the lone Allied ship in "
                + box.nameOf(area)
                + ", and combat follows.");
    return state.replacing(
        Lists.transform(state.raiders(), r -> r.area() == area ? r.marked(Mark.SURPRISING) : r));
  }

  /** F5. */
  public S convoy(S state, int area, Step step) {
    return box.hasConvoy(state, area)
        ? SequenceOfPlay.each(state, state.raidersIn(area), step, this::attackConvoy)
        : state;
  }

  private S attackConvoy(S state, Raider raider, Step step) {
    String area = box.nameOf(raider.area());
    ConvoyAttack attack =
        step.decide(
            GERMAN, Germans.CONVOY, new ConvoyInSight(raider.name(), raider.ships().size()));
    if (attack.fightsEscort()) {
      step.report(
          "F5",
          () ->
              new Payload.Met(
                  raider.place(), List.of(raider.id()), Facts.NONE.with("by", "escort")),
          () -> raider.name() + " must fight the convoy's escort in " + area + ".");
      return state.changing(raider, r -> r.marked(Mark.FIGHTING_ESCORT));
    }
    return score(
        state,
        "F5",
        new Payload.Scored(
            GERMAN, attack.points(), "convoys", List.of(raider.id()), in(raider.area())),
        step,
        () ->
            "%s falls on the convoy in %s for %s."
                .formatted(raider.name(), area, Words.count(attack.points(), "victory point")));
  }

  /** F6, unless the player has given the order. A group that is not on the map does neither. */
  S captureOrRaid(S state, Raider raider, Step step) {
    if (!raider.isPlaced()) {
      return state;
    }
    Action action =
        raider
            .order()
            .orElseGet(() -> step.decide(GERMAN, Germans.ACTION, box.opportunity(state, raider)));
    return box.carryOut(state, raider, action, step);
  }

  /** F7. */
  S goHome(S state, Raider raider, Step step) {
    boolean tries =
        step.decide(GERMAN, Germans.GO_HOME, new Homeward(raider.name(), box.turnsLeft(state)));
    step.report(
        "F7",
        () -> new Payload.Ordered(raider.id(), tries ? "go-home" : "stay-out", "", Facts.NONE),
        () -> raider.name() + (tries ? " tries to return to Germany." : " stays at sea."));
    return tries ? box.tryForHome(state, raider, step) : state;
  }

  /** F9, F10 and F11. */
  S presence(S state, int area, Step step) {
    int stations = box.stations(state, area);
    int ships = step.decide(ALLIED, Allies.PRESENCE, new Patrol(area, stations, box.pile(state)));
    if (ships == 0) {
      step.report(
          "F9",
          () -> new Payload.Noted("no-warships", state.germansIn(area), in(area)),
          () -> "No Allied warships are in " + box.nameOf(area) + ".");
      return state;
    }
    return box.draw(
        state, area, step.decide(ALLIED, Allies.POSTURE, new Posting(area, ships, stations)), step);
  }
}
