package dev.seafog.ai.farseas;

import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import java.util.List;
import java.util.function.BiFunction;

/** The sheets of a person who leads the Allies beside the box. */
final class AlliedTable {
  /** The cruisers and armed liners abroad in 1914. The player matches these to their counters. */
  private static final List<String> ABROAD =
      List.of(
          "Scharnhorst",
          "Gneisenau",
          "Nürnberg",
          "Emden",
          "Königsberg",
          "Karlsruhe",
          "Dresden",
          "Leipzig",
          "Kronprinz Wilhelm",
          "Prinz Eitel Friedrich",
          "Kaiser Wilhelm der Grosse",
          "Cap Trafalgar",
          "Cormoran");

  private AlliedTable() {}

  static Notes setUp(Notes notes, Step step) {
    if (notes.lastArea() == 0) {
      int last =
          step.ask(
              Question.number(
                      "What is the number of the last area on your map?", 1, Area.MAX_NUMBER)
                  .usually(FarSeas.USUAL_LAST_AREA));
      List<Raider> raiders = Rules.muster(ABROAD, step);
      return Notes.start(Side.ALLIED)
          .edit(
              d -> {
                d.lastArea = last;
                d.raiders = raiders;
              });
    }
    List<String> ships = Raider.shipsOf(notes.raiders());
    String text =
        "German ships: "
            + (ships.isEmpty() ? "none" : Words.and(ships))
            + ".\n"
            + "Match these to your counters with add and remove. Then make your first move, of one ship or squadron, and go on to have the Germans placed.";
    return corrections(
        new Sheet<>(text, notes::nextPhase)
            .on(
                "remove",
                "Leaves out ships that your game does not have.",
                ships(notes),
                values -> without(notes, values.all("ship"))),
        notes,
        step);
  }

  /** The turn's one sheet. It comes before F6 is rolled, so that no move can profit by that. */
  static Notes sheet(Notes notes, Rules<Notes> rules, Step step) {
    List<Field> areas = List.of(Field.of("area", Form.Choice.of(notes.germanAreas())).repeated());
    return losses(
        new Sheet<>(AlliedSheetText.turn(notes), notes::nextPhase)
            .on(
                "alone",
                "Exactly one Allied ship is with the Germans there: rolls for surprise.",
                areas,
                values ->
                    roll(
                        notes,
                        values,
                        notes.alone(),
                        (n, area) ->
                            rules.surprise(
                                n.edit(d -> d.alone = Seas.joined(d.alone, List.of(area))),
                                area,
                                step)))
            .on(
                "convoy",
                "A convoy is with the Germans there: rolls for each group's attack.",
                areas,
                values ->
                    roll(
                        notes,
                        values,
                        notes.convoys(),
                        (n, area) ->
                            rules.convoy(
                                n.edit(d -> d.convoys = Seas.joined(d.convoys, List.of(area))),
                                area,
                                step)))
            .on(
                "raids",
                "After combat, shows the captures and raids now: before your next first move, or the game's end.",
                List.of(),
                values -> notes.edit(d -> d.waits = true).nextPhase()),
        notes,
        step);
  }

  /** Stops for the captures and raids only if the player has asked to see them now. */
  static Notes endTurn(Notes notes, Step step) {
    return notes.waits()
        ? losses(
            new Sheet<>(AlliedSheetText.raids(notes), () -> nextTurn(notes, List.of())),
            notes,
            step)
        : nextTurn(notes, notes.raiders());
  }

  private static Notes losses(Sheet<Notes> sheet, Notes notes, Step step) {
    return corrections(
        sheet
            .on(
                "sunk",
                "German ships are sunk or interned.",
                ships(notes),
                values -> sunk(notes, values.all("ship"), step))
            .on(
                "home",
                "German ships have reached Germany.",
                ships(notes),
                values -> home(notes, values.all("ship"), step)),
        notes,
        step);
  }

  private static Notes corrections(Sheet<Notes> sheet, Notes notes, Step step) {
    sheet
        .on(
            "add",
            "Brings a German ship into play, or back into it, from the next placement.",
            List.of(Field.of("name", new Form.Text())),
            values -> add(notes, values.text("name"), step))
        .on(
            "last-area",
            "Corrects the number of the map's last area, from the next placement.",
            List.of(Field.of("number", new Form.Count(1, Area.MAX_NUMBER))),
            values -> notes.edit(d -> d.lastArea = values.number("number")));
    return TableBox.ask(sheet, notes, new Form.Count(1, notes.lastArea()), step);
  }

  private static List<Field> ships(Notes notes) {
    return List.of(
        Field.of(
                "ship",
                new Form.Choice(
                    Raider.shipsOf(notes.raiders()).stream()
                        .map(ship -> new Form.Option(ship, ship))
                        .toList()))
            .repeated());
  }

  private static Notes roll(
      Notes start,
      Sheet.Values values,
      List<Integer> done,
      BiFunction<Notes, Integer, Notes> rule) {
    List<Integer> areas = values.all("area").stream().map(Integer::valueOf).distinct().toList();
    // Every area is checked before any is rolled for: a refusal after a typed roll has no way out.
    for (int area : areas) {
      Require.that(!done.contains(area), "That has been rolled for area %s this turn.", area);
    }
    Notes notes = start;
    for (int area : areas) {
      notes = rule.apply(notes, area);
    }
    return notes;
  }

  private static Notes without(Notes notes, List<String> ships) {
    return notes.edit(
        d -> {
          d.raiders = Raider.without(d.raiders, ships);
          d.unfinished = Raider.without(d.unfinished, ships);
        });
  }

  private static Notes sunk(Notes notes, List<String> ships, Step step) {
    ships.stream()
        .distinct()
        .forEach(
            ship ->
                step.report("F1", new Payload.Lost(Rules.GERMAN, ship), () -> ship + " is lost."));
    return without(notes, ships);
  }

  private static Notes home(Notes notes, List<String> ships, Step step) {
    ships.stream().distinct().forEach(ship -> step.report("F7", () -> ship + " reaches Germany."));
    return without(notes, ships);
  }

  /** Forms the groups anew, so that a ship rejoins its squadron, and keeps what each was doing. */
  private static Notes add(Notes notes, String name, Step step) {
    List<String> afloat = Raider.shipsOf(notes.raiders());
    Require.that(Words.find(name, afloat, ship -> ship).isEmpty(), "%s is already at sea.", name);
    Require.that(!name.matches(".*[\"“”].*"), "A ship's name cannot have quotation marks in it.");
    Require.that(
        afloat.size() < FarSeasScenario.MAX_GERMAN_SHIPS,
        "There can be no more than %s German ships.",
        FarSeasScenario.MAX_GERMAN_SHIPS);
    String ship = Words.find(name, ABROAD, known -> known).orElse(name);
    List<Raider> groups = Rules.muster(Seas.joined(afloat, List.of(ship)), step);
    return notes.with(
        notes.clock(),
        groups.stream()
            .map(
                group ->
                    notes.raiders().stream()
                        .filter(old -> group.ships().contains(old.flagship()))
                        .findFirst()
                        .map(old -> old.withShips(group.ships()))
                        .orElse(group))
            .toList());
  }

  /** Moves on, leaving some groups' orders to head the next turn's sheet. */
  private static Notes nextTurn(Notes notes, List<Raider> unfinished) {
    return notes
        .edit(
            d -> {
              d.raiders = d.raiders.stream().map(Raider::rested).toList();
              d.alone = List.of();
              d.convoys = List.of();
              d.waits = false;
              d.unfinished = unfinished;
            })
        .nextPhase();
  }
}
