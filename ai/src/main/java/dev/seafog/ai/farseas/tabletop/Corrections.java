package dev.seafog.ai.farseas.tabletop;

import static dev.seafog.ai.farseas.flow.SequenceOfPlay.ALLIED;
import static dev.seafog.ai.farseas.flow.SequenceOfPlay.GERMAN;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.seafog.ai.farseas.FarSeasScenario;
import dev.seafog.ai.farseas.flow.PublishedRules;
import dev.seafog.ai.farseas.state.CommonState;
import dev.seafog.ai.farseas.state.Phase;
import dev.seafog.ai.farseas.state.Raider;
import dev.seafog.ai.farseas.state.Raider.Mark;
import dev.seafog.ai.farseas.state.TabletopState;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import java.util.List;
import java.util.Optional;

/** The commands by which the player keeps Seafog's notes in step with the board. For one step. */
final class Corrections {
  /** The cruisers and armed liners abroad in 1914. The player matches these to their counters. */
  static final List<String> ABROAD =
      Splitter.on(", ")
          .splitToList(
              "Scharnhorst, Gneisenau, Nürnberg, Emden, Königsberg, Karlsruhe, Dresden, Leipzig,"
                  + " Kronprinz Wilhelm, Prinz Eitel Friedrich, Kaiser Wilhelm der Grosse,"
                  + " Cap Trafalgar, Cormoran");

  private static final Question<Integer> STATIONS = Question.number("count", 0, Area.MAX_STATIONS);
  private static final Question<Integer> LAST_AREA = Question.number("number", 1, Area.MAX_NUMBER);
  private static final Question<String> WINNER =
      Question.choice("winner", List.of(ALLIED, GERMAN, "draw")).optional();

  private final TabletopState state;
  private final Step step;
  private final List<String> afloat;

  Corrections(TabletopState state, Step step) {
    this.state = state;
    this.step = step;
    this.afloat = Raider.shipsOf(state.raiders());
  }

  /** Adds the commands of a player who leads the Allies. */
  Sheet<TabletopState> ofShips(Sheet<TabletopState> sheet, PublishedRules<TabletopState> rules) {
    Question<String> ships = Question.choice("ship", afloat).repeated();
    Question<String> name = Question.words("name").unless((ship, given) -> objectionToAdding(ship));
    Question<Integer> area = Question.number("area", 1, state.lastArea());
    Question<Raider> group =
        Question.choice("group", state.raiders(), r -> new Form.Option(r.id(), r.name()));
    if (state.turn() == 0) {
      sheet.command("remove", "Leave ships out.", List.of(ships), v -> without(v.all(ships)));
      sheet.alsoTyped("sunk");
    } else {
      sheet.command("sunk", "Ships are lost.", List.of(ships), v -> leave(v.all(ships), false));
      sheet.command("home", "Ships are home.", List.of(ships), v -> leave(v.all(ships), true));
      if (state.phase() == Phase.COMBAT
          || state.raiders().stream().noneMatch(r -> r.is(Mark.HOMEWARD))) {
        sheet.rare();
      }
      sheet
          .command(
              "move",
              "You have moved a group on the board.",
              List.of(group, area),
              v -> move(v.get(group).movedTo(v.get(area)), rules))
          .rare();
    }
    if (afloat.size() < FarSeasScenario.MAX_GERMAN_SHIPS) {
      sheet.command("add", "Bring a ship into play.", List.of(name), v -> add(v.get(name), rules));
      if (state.turn() > 0) {
        sheet.rare();
      }
    }
    sheet
        .command(
            "last-area",
            "Correct the number of the map's last area, from the next placement.",
            List.of(LAST_AREA),
            v -> state.withLastArea(v.get(LAST_AREA)))
        .rare();
    return ofTheMap(sheet, area);
  }

  /** Adds the commands that every sheet has. */
  Sheet<TabletopState> ofTheMap(Sheet<TabletopState> sheet, Question<Integer> area) {
    return sheet
        .command(
            "stations",
            "Say how many Allied stations an area has, as after a raid.",
            List.of(area, STATIONS),
            v -> state.withStations(v.get(area), v.get(STATIONS)))
        .rare()
        .command(
            "end",
            "End the game. Name the winner, if you like: allied, german or draw.",
            List.of(WINNER),
            v ->
                step.ask(Question.yesNo("End the game?").named("end"))
                    ? state.withWinner(v.optional(WINNER)).withPhase(Phase.OVER)
                    : state)
        .rare();
  }

  private TabletopState move(Raider moved, PublishedRules<TabletopState> rules) {
    rules.reportMove(state, moved, step);
    return state.changing(moved, r -> moved);
  }

  private TabletopState leave(List<String> ships, boolean home) {
    for (String ship : ImmutableSet.copyOf(ships)) {
      if (home) {
        Payload payload = new Payload.Noted("home", List.of(ship), Facts.NONE);
        step.report("F7", () -> payload, () -> ship + " reaches Germany.");
      } else {
        step.report(
            "F1", () -> new Payload.Lost(GERMAN, ship, Facts.NONE), () -> ship + " is lost.");
      }
    }
    return without(ships);
  }

  /** A group goes by its flagship's name, so a squadron that loses her takes the next ship's. */
  private TabletopState without(List<String> ships) {
    return state
        .withRaiders(
            Lists.transform(Raider.without(state.raiders(), ships), r -> r.withId(r.flagship())))
        .withUnfinished(Raider.without(state.unfinished(), ships));
  }

  private Optional<String> objectionToAdding(String name) {
    return name.matches(".*[\"“”].*")
        ? Optional.of("A ship's name cannot have quotation marks in it.")
        : Words.find(name, afloat, ship -> ship).map(ship -> ship + " is already at sea.");
  }

  /** Forms the groups anew, so that a ship rejoins its squadron, and keeps what each was doing. */
  private TabletopState add(String name, PublishedRules<TabletopState> rules) {
    String ship = Words.find(name, ABROAD, known -> known).orElse(name);
    return state.withRaiders(
        Lists.transform(
            rules.muster(CommonState.joined(afloat, List.of(ship)), step),
            group ->
                state.raiders().stream()
                    .filter(old -> group.ships().contains(old.flagship()))
                    .findFirst()
                    .map(old -> old.withId(group.id()).withShips(group.ships()))
                    .orElse(group)));
  }
}
