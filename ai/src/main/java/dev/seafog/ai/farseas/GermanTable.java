package dev.seafog.ai.farseas;

import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import java.util.List;

/** The sheet of a person who leads the Germans beside the box. It needs areas, not ships' names. */
final class GermanTable {
  private static final Form AREA = new Form.Count(1, Area.MAX_NUMBER);
  private static final Form SHIPS = new Form.Count(0, FarSeasScenario.MAX_ALLIED_SHIPS);

  private GermanTable() {}

  static Notes setUp(Notes notes, Step step) {
    int pile =
        step.ask(
            Question.number(
                "Turn the Allied warships face down in a pile. How many are there?",
                0,
                FarSeasScenario.MAX_ALLIED_SHIPS));
    return notes.with(Clock.start(Side.GERMAN).next(), List.of()).edit(d -> d.pile = pile);
  }

  static Notes sheet(Notes notes, Step step) {
    Sheet<Notes> sheet =
        new Sheet<>(text(notes), () -> roll(notes, step))
            .on(
                "in",
                "Lists every area that now holds a German ship, and rolls for them.",
                List.of(Field.of("area", AREA).repeated()),
                values ->
                    roll(
                        notes.edit(
                            d ->
                                d.areas =
                                    values.all("area").stream()
                                        .map(Integer::valueOf)
                                        .distinct()
                                        .sorted()
                                        .toList()),
                        step))
            .on(
                "sunk",
                "Says how many Allied warships you have just sunk.",
                List.of(Field.of("count", SHIPS)),
                values -> sunk(notes, values.number("count")))
            .on(
                "pile",
                "Corrects the number of Allied warships in the pile.",
                List.of(Field.of("count", SHIPS)),
                values -> notes.edit(d -> d.pile = values.number("count")));
    return TableBox.ask(sheet, notes, AREA, step);
  }

  private static Notes sunk(Notes notes, int count) {
    Require.that(
        count <= notes.pile(), "The Allies have only %s.", Words.count(notes.pile(), "warship"));
    return notes.edit(d -> d.pile -= count);
  }

  /** Asks for the stations of any area that is new, and goes on to the Allies' rolls. */
  private static Notes roll(Notes start, Step step) {
    Notes notes = start;
    for (int area : start.areas()) {
      if (!notes.stations().containsKey(area)) {
        notes =
            notes.withStations(
                area,
                step.ask(
                    Question.number(
                            "How many Allied stations are in area " + area + "?",
                            0,
                            Area.MAX_STATIONS)
                        .usually(0)));
      }
    }
    step.report(
        "F8",
        () ->
            start.areas().isEmpty()
                ? "No German ship is on the map."
                : "German ships are in "
                    + (start.areas().size() == 1 ? "area " : "areas ")
                    + Words.and(start.areas())
                    + ".");
    return notes.nextPhase();
  }

  private static String text(Notes notes) {
    if (notes.areas().isEmpty()) {
      return "Put your ships anywhere, and then list the areas that hold them, like this: in 5 14 22";
    }
    List<String> areas =
        notes.areas().stream()
            .map(area -> area + "*".repeat(notes.stations().getOrDefault(area, 0)))
            .toList();
    return """
        Play out combat, captures, raids and any return to Germany on the board, and then move.
          Allied warships back in the pile: %d. If you sank any, type sunk COUNT.
          German areas (a * is a station): %s. If these have changed, type in AREA..."""
        .formatted(notes.pile(), String.join(" ", areas));
  }
}
