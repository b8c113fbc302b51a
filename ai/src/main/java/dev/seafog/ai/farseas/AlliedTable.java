package dev.seafog.ai.farseas;

import com.google.common.base.Strings;
import dev.seafog.ai.farseas.Raider.Mark;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.chart.Area;
import dev.seafog.core.internal.Require;
import dev.seafog.core.internal.Words;
import dev.seafog.tables.farseas.Action;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;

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

  private static final int USUAL_LAST_AREA = 31;

  private AlliedTable() {}

  static Notes setUp(Notes notes, Step step) {
    if (notes.lastArea() == 0) {
      int last =
          step.ask(
              Question.number(
                      "What is the number of the last area on your map?", 1, Area.MAX_NUMBER)
                  .usually(USUAL_LAST_AREA));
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

  static Notes sheet(Notes notes, Rules<Notes> rules, Step step) {
    List<Field> areas = List.of(Field.of("area", Form.Choice.of(notes.germanAreas())).repeated());
    return corrections(
        new Sheet<>(text(notes), () -> nextTurn(notes))
            .on(
                "alone",
                "Exactly one Allied ship is with the Germans there: rolls for surprise.",
                areas,
                values ->
                    roll(
                        notes,
                        values,
                        Notes::alone,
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
                        Notes::convoys,
                        (n, area) ->
                            rules.convoy(
                                n.edit(d -> d.convoys = Seas.joined(d.convoys, List.of(area))),
                                area,
                                step)))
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
      Function<Notes, List<Integer>> done,
      BiFunction<Notes, Integer, Notes> rule) {
    Notes notes = start;
    for (int area : values.all("area").stream().map(Integer::valueOf).distinct().toList()) {
      Require.that(
          !done.apply(notes).contains(area), "That has been rolled for area %s this turn.", area);
      notes = rule.apply(notes, area);
    }
    return notes;
  }

  private static Notes without(Notes notes, List<String> ships) {
    return notes.with(notes.clock(), Raider.without(notes.raiders(), ships));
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

  private static Notes nextTurn(Notes notes) {
    return notes
        .edit(
            d -> {
              d.raiders = d.raiders.stream().map(Raider::rested).toList();
              d.alone = List.of();
              d.convoys = List.of();
            })
        .nextPhase();
  }

  private static String text(Notes notes) {
    if (notes.raiders().isEmpty()) {
      return "No German is left at sea. Type end to finish.";
    }
    StringJoiner text = new StringJoiner("\n");
    text.add(
        "Put each group in its area's start box. Those that survive the turn's combat do as shown.");
    int width = notes.raiders().stream().mapToInt(r -> r.name().length()).max().orElseThrow();
    for (int area : notes.germanAreas()) {
      for (Raider raider : notes.raidersIn(area)) {
        text.add(
            "  %3d  %s  %s"
                .formatted(area, Strings.padEnd(raider.name(), width, ' '), doings(notes, raider)));
      }
    }
    return text.add(
            "Make your second move and search. Type alone AREA where Germans meet exactly one of your ships, convoy AREA where they meet a convoy,"
                + " and any losses. Then make next turn's first move and go on.")
        .toString();
  }

  private static String doings(Notes notes, Raider raider) {
    StringJoiner doings = new StringJoiner("; ");
    if (raider.is(Mark.SURPRISING)) {
      doings.add("attacks with surprise");
    }
    if (raider.is(Mark.FIGHTING_ESCORT)) {
      doings.add("fights the escort");
    }
    raider.order().ifPresent(action -> doings.add(order(notes, raider.area(), action)));
    if (raider.is(Mark.HOMEWARD)) {
      doings.add("tries to return to Germany");
    }
    return doings.toString();
  }

  /**
   * Puts F6's result in words, leaving to the player's eye a station that they have not spoken of.
   */
  static String order(Notes notes, int area, Action action) {
    Integer stations = notes.stations().get(area);
    if (action == Action.RAID && stations == null) {
      return "raids a station, or failing one captures";
    } else if (action == Action.RAID && stations != null && stations > 0) {
      return "raids a station";
    }
    return action == Action.HIDE ? "lies low" : "captures merchants";
  }
}
