package dev.seafog.ai.gwas;

import com.google.common.collect.Lists;
import dev.seafog.ai.gwas.State.Station;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.play.View;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.List;

/** Shows a game. One player plans for both sides, so there is one view. */
final class Views {
  private Views() {}

  static View of(State state) {
    List<Counter> counters = new ArrayList<>();
    state.units().forEach(unit -> counters.add(counter(unit)));
    for (Station station : state.stationsOut()) {
      String initial = station.side().equals(TableBox.SIDE) ? "" : station.side().substring(0, 1);
      String letter =
          station.kind() == Station.Kind.AIRCRAFT ? "a" : station.kind().noun.substring(0, 1);
      counters.add(
          new Counter(
              station.side(),
              station.kind().symbol,
              initial + letter + Math.min(9, station.count()),
              Words.count(
                  station.count(),
                  (initial.isEmpty() ? "" : Words.capital(station.side()) + " ")
                      + station.kind().noun),
              station.place(),
              "",
              List.of()));
    }
    String status = state.turn() == 0 ? "before the first turn" : state.isNight() ? "night" : "day";
    return new View(
        state.turn(),
        status,
        counters,
        com.google.common.collect.Maps.transformValues(state.points(), Integer::doubleValue));
  }

  /** G3: a spotted fleet shows its generic face, and any other its number. */
  private static Counter counter(Unit unit) {
    Counter.Symbol symbol =
        !unit.isFleet()
            ? Counter.Symbol.AIR
            : unit.mission() == Mission.TRANSPORT ? Counter.Symbol.CONVOY : Counter.Symbol.FLEET;
    String face =
        unit.spotted()
            ? navyLetters(unit.id()) + "*"
            : com.google.common.base.Ascii.truncate(unit.id(), 3, "");
    return new Counter(
        unit.side(),
        symbol,
        face,
        unit.title(),
        unit.afloat().map(afloat -> afloat.at().name()).orElse(""),
        detail(unit),
        unit.afloat().map(afloat -> Lists.transform(afloat.track(), Hex::name)).orElse(List.of()));
  }

  /** Returns the letters before a unit's number, two at most. */
  static String navyLetters(String id) {
    return id.replaceFirst("(?s)^(\\D{0,2}).*", "$1");
  }

  static String detail(Unit unit) {
    List<String> parts = new ArrayList<>();
    if (unit.mission().isPlotted()) {
      parts.add(unit.afloat().isPresent() ? "on its " + unit.mission() + " plot" : "plotted");
    } else {
      parts.add(
          unit.shadowing() ? "shadowing " + unit.intent().target() : unit.orders().toString());
      parts.add("allowance " + unit.allowance());
    }
    if (unit.isFleet()) {
      unit.afloat()
          .ifPresent(
              a ->
                  parts.add(
                      Words.count(a.guns(), "gun")
                          + ", hull "
                          + (a.hull() - a.hits())
                          + "/"
                          + a.hull()));
    }
    if (unit.spotted()) {
      parts.add("spotted");
    }
    return String.join(", ", parts);
  }

  /** Returns "German minefields", or at the table just "Minefields". */
  static String owned(String side, String things) {
    return Words.capital(side.equals(TableBox.SIDE) ? things : side + " " + things);
  }

  /** G3. */
  static State turnOver(State state, Unit fleet, boolean spotted, Step step) {
    if (fleet.spotted() != spotted) {
      step.report(
          "G3",
          () ->
              fleet.title()
                  + (spotted
                      ? " is spotted, and shows its generic face."
                      : " shakes off contact, and shows its number again."));
    }
    return state.with(fleet.withSpotted(spotted));
  }
}
