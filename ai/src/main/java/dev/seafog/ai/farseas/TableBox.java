package dev.seafog.ai.farseas;

import dev.seafog.ai.farseas.Allies.Duties;
import dev.seafog.ai.farseas.Germans.Opportunity;
import dev.seafog.ai.farseas.Germans.Passage;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.core.chart.Area;
import dev.seafog.tables.farseas.Action;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The box at the table. Moves, searches and combat stay on the player's board, so the turn runs
 * through on the usual assumptions and stops at one sheet, where the player types any exceptions.
 */
final class TableBox implements Box<Notes> {
  @Override
  public Notes setUp(Notes notes, Step step) {
    return step.isPlayer(Rules.GERMAN)
        ? GermanTable.setUp(notes, step)
        : AlliedTable.setUp(notes, step);
  }

  @Override
  public Notes moveAllies(Notes notes, Step step) {
    return notes.nextPhase();
  }

  @Override
  public Notes moveGermans(Notes notes, Step step) {
    return GermanTable.sheet(notes, step);
  }

  @Override
  public Notes fight(Notes notes, Step step) {
    return notes.clock().lead() == Side.ALLIED
        ? AlliedTable.sheet(notes, new Rules<>(this), step)
        : notes.nextPhase();
  }

  @Override
  public Notes orderGermans(Notes notes, Step step) {
    return notes.nextPhase();
  }

  @Override
  public Notes endTurn(Notes notes, Step step) {
    return notes.clock().lead() == Side.ALLIED
        ? AlliedTable.endTurn(notes, step)
        : notes.edit(d -> d.drawn = 0).nextPhase();
  }

  @Override
  public boolean listsGroups() {
    return true;
  }

  /** Adds the commands that every sheet has. */
  static Notes ask(Sheet<Notes> sheet, Notes notes, Form area, Step step) {
    Form winners = Form.Choice.of(List.of(Rules.ALLIED, Rules.GERMAN, "draw"));
    return sheet
        .on(
            "stations",
            "Says how many Allied stations an area has, as after a raid.",
            List.of(
                Field.of("area", area), Field.of("count", new Form.Count(0, Area.MAX_STATIONS))),
            values -> notes.withStations(values.number("area"), values.number("count")))
        .on(
            "end",
            "Ends the game. Name the winner, if you like: allied, german or draw.",
            List.of(Field.of("winner", winners).optional()),
            values ->
                notes.edit(
                    d -> {
                      d.clock = d.clock.stopped();
                      d.winner = values.optional("winner");
                    }))
        .ask(step);
  }

  @Override
  public String nameOf(int area) {
    return "area " + area;
  }

  @Override
  public Passage passage(Notes notes, Raider raider) {
    return Passage.anywhere(raider.name(), notes.lastArea());
  }

  @Override
  public Opportunity opportunity(Notes notes, Raider raider) {
    return Opportunity.of(raider.name(), stations(notes, raider.area()));
  }

  @Override
  public Optional<Integer> turnsLeft(Notes notes) {
    return Optional.empty();
  }

  @Override
  public int alliedShips(Notes notes, int area) {
    return notes.alone().contains(area) ? 1 : 0;
  }

  @Override
  public boolean hasConvoy(Notes notes, int area) {
    return notes.convoys().contains(area);
  }

  /** An area that the player has not spoken of may have a station, and its order says "if". */
  @Override
  public int stations(Notes notes, int area) {
    return notes.stations().getOrDefault(area, 1);
  }

  @Override
  public int pile(Notes notes) {
    return notes.pile() - notes.drawn();
  }

  @Override
  public Notes draw(Notes notes, int area, Duties duties, Step step) {
    List<String> parts =
        Arrays.stream(Duty.values())
            .filter(duty -> duty.shipsOf(duties) > 0)
            .map(duty -> duty.shipsOf(duties) + " " + duty.doing())
            .toList();
    step.report(
        "F11",
        () ->
            "Draw %d for area %d%s %s."
                .formatted(
                    duties.ships(),
                    area,
                    parts.size() > 1 ? ". In the order drawn, put" : ", and put",
                    String.join(" and then ", parts)));
    return notes.edit(d -> d.drawn += duties.ships());
  }

  @Override
  public Notes search(Notes notes, Step step) {
    return notes;
  }

  @Override
  public Notes scoreOnConvoy(Notes notes, int points) {
    return notes;
  }

  @Override
  public Notes carryOut(Notes notes, Raider raider, Action action, Step step) {
    return notes.changing(raider, r -> r.ordered(action));
  }

  @Override
  public Notes tryForHome(Notes notes, Raider raider, Step step) {
    return notes.changing(raider, r -> r.marked(Raider.Mark.HOMEWARD));
  }
}
