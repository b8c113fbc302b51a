package dev.seafog.ai.farseas;

import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The Far Seas beside the box. Nothing is hidden: the pile is the player's own, on their table. */
final class TableGame implements Game<Notes> {
  private final FarSeasAtTable scenario;
  private final Rules<Notes> rules = new Rules<>(new TableBox());

  TableGame(FarSeasAtTable scenario) {
    this.scenario = scenario;
  }

  @Override
  public List<String> sides() {
    return scenario.usualSide().andTheOther();
  }

  @Override
  public List<Commander> commanders(String side) {
    return List.of(
        side.equals(Rules.ALLIED)
            ? new PrintedAllies(scenario.tables()).commander()
            : new PrintedGermans(scenario.tables()).commander());
  }

  @Override
  public Notes start() {
    return Notes.start(scenario.usualSide());
  }

  @Override
  public int turn(Notes notes) {
    return notes.clock().turn();
  }

  @Override
  public Notes step(Notes notes, Step step) {
    return rules.step(notes, step);
  }

  @Override
  public Optional<Result> result(Notes notes) {
    if (notes.clock().phase() != Clock.Phase.OVER) {
      return Optional.empty();
    }
    Optional<String> winner = notes.winner().filter(sides()::contains);
    String name = winner.map(side -> side + "-victory").or(notes::winner).orElse("ended");
    return Optional.of(new Result(winner, name, Map.of(), Map.of()));
  }

  @Override
  public View view(Notes notes, String side) {
    List<Counter> counters = new ArrayList<>();
    for (Raider raider : notes.raiders()) {
      String place = raider.area() == Raider.NOWHERE ? "" : Integer.toString(raider.area());
      counters.add(
          counter(
              Rules.GERMAN,
              Counter.Symbol.FLEET,
              "G",
              raider.name(),
              place,
              raider.ships().size() > 1 ? Words.and(raider.ships()) : ""));
    }
    notes
        .areas()
        .forEach(
            area ->
                counters.add(
                    counter(
                        Rules.GERMAN,
                        Counter.Symbol.FLEET,
                        "G",
                        "German ships",
                        area.toString(),
                        "")));
    notes
        .stations()
        .forEach(
            (area, count) ->
                counters.add(
                    counter(
                        Rules.ALLIED,
                        Counter.Symbol.BASE,
                        "S",
                        Words.count(count, "station"),
                        area.toString(),
                        "")));
    return new View(turn(notes), status(notes), counters, Map.of());
  }

  @Override
  public List<Class<? extends Payload>> payloads() {
    return List.of(GroupsPlaced.class);
  }

  private static Counter counter(
      String side, Counter.Symbol symbol, String label, String name, String place, String detail) {
    return new Counter(side, symbol, label, name, place, detail, List.of());
  }

  private String status(Notes notes) {
    if (turn(notes) == 0) {
      return "Setting up";
    }
    return "Turn "
        + turn(notes)
        + "; "
        + (notes.clock().lead() == Side.ALLIED
            ? "the last area is " + notes.lastArea()
            : Words.count(notes.pile(), "Allied warship") + " in the pile");
  }
}
