package dev.seafog.ai.gwas.flow;

import dev.seafog.ai.gwas.Gwas;
import dev.seafog.ai.gwas.Minefields;
import dev.seafog.ai.gwas.state.Phase;
import dev.seafog.ai.gwas.state.State;
import dev.seafog.ai.gwas.state.Station;
import dev.seafog.ai.gwas.state.Unit;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.PhasedGame;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.chart.Chart;
import dev.seafog.tables.gwas.GwasTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The one flow of rules, at the table and on a chart. One player plans for both sides. */
public final class SequenceOfPlay extends PhasedGame<State, Phase> {
  private final Box box;
  private final List<Commander> commanders;

  public SequenceOfPlay(Box box, GwasTables tables) {
    super(box.sides(), Phase.OVER);
    this.box = box;
    this.commanders = List.of(Gwas.printed(tables));

    setUp(Phase.SET_UP, box::setUp);
    setUp(Phase.MINEFIELDS, SequenceOfPlay::layMines);
    eachTurn(Phase.NIGHTFALL, SequenceOfPlay::placeOrLiftBoats);
    eachTurn(Phase.ORDERS, box::giveOrders);
    eachTurn(Phase.MOVEMENT, (state, step) -> new MovementPhase(box, step).moveAll(state));
    eachTurn(Phase.AFTERMATH, box::aftermath);
  }

  /** G7, one side at a time. */
  private static State layMines(State state, Step step) {
    if (state.mineSites().isEmpty()) {
      return state;
    }
    step.stay();
    step.askRollsTogether();
    State.MineSites list = state.mineSites().get(0);
    Minefields mines = new Minefields(list.sites().size(), list.fields(), list.limit());
    List<Integer> counts =
        step.dice()
            .about(
                Counters.owned(list.side(), "mine"),
                dice -> step.decide(list.side(), Gwas.MINEFIELDS, mines));
    int unplaced = list.fields() - counts.stream().mapToInt(count -> count).sum();
    step.report(
        "G7",
        () ->
            new Payload.Noted(
                "mines-rolled",
                List.of(),
                Facts.NONE
                    .with("side", list.side())
                    .with("fields", list.fields())
                    .with("unplaced", unplaced)),
        () ->
            Counters.owned(list.side(), "minefields are rolled for: ")
                + list.fields()
                + (unplaced == 0 ? "." : ", of which " + unplaced + " cannot be placed."));
    List<Station> stations = new ArrayList<>(state.stations());
    for (int site = 0; site < counts.size(); site++) {
      Station laid =
          new Station(list.side(), Station.Kind.MINES, list.sites().get(site), counts.get(site));
      if (laid.count() > 0) {
        stations.add(laid);
        step.report(
            "G7",
            laid::placed,
            () ->
                "%s %s laid on %s."
                    .formatted(laid.strength(), laid.count() == 1 ? "is" : "are", laid.place()));
      }
    }
    return state
        .withStations(stations)
        .withMineSites(state.mineSites().subList(1, state.mineSites().size()));
  }

  /** G5. */
  public static State placeOrLiftBoats(State state, Step step) {
    boolean night = state.isNight();
    if (night != state.boatsOut()) {
      for (Station boats : state.stations(Station.Kind.TORPEDO_BOATS)) {
        step.report(
            "G5",
            () ->
                night
                    ? boats.placed()
                    : new Payload.Noted(
                        "lifted", List.of(boats.id()), boats.facts().with("place", boats.place())),
            () ->
                (night ? "Night falls. Placed in %s: %s." : "Day breaks. Lifted from %s: %s.")
                    .formatted(boats.place(), boats.strength()));
      }
    }
    return state.withBoatsOut(night);
  }

  /** G3. */
  public static State turnOver(State state, Unit fleet, boolean spotted, Step step) {
    if (fleet.spotted() != spotted) {
      step.report(
          "G3",
          () -> new Payload.Changed(fleet.id(), "spotted", spotted ? "yes" : "no", Facts.NONE),
          () ->
              fleet.title()
                  + (spotted
                      ? " is spotted, and shows its generic face."
                      : " shakes off contact, and shows its number again."));
    }
    return state.withUnit(fleet.withSpotted(spotted));
  }

  @Override
  protected int firstTurn(State state) {
    return state.firstTurn();
  }

  @Override
  protected boolean isLastTurn(State state) {
    return state.turn() == box.lastTurn();
  }

  @Override
  protected Result score(State state) {
    return box.result(state);
  }

  @Override
  public List<Commander> commanders(String side) {
    return commanders;
  }

  @Override
  public State start() {
    return box.start();
  }

  @Override
  public String aim(String side) {
    return box.aim(side);
  }

  @Override
  public View view(State state, String side) {
    return Counters.view(state, box);
  }

  @Override
  public List<Overlay> overlays(State state, String side) {
    return box.overlays(state);
  }

  @Override
  public Optional<Chart> chart() {
    return box.chart();
  }
}
