package dev.seafog.ai.sevenseas.quick;

import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.ai.sevenseas.Options.Ocean;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Approach;
import dev.seafog.core.chart.Boundary;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Routes;
import dev.seafog.tables.sevenseas.Objective;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A chart's two oceans, and the canal between them. Immutable. */
public final class Oceans {
  private final HexChart chart;
  public final Boundary canal;

  /** The ways by sea with the canal shut, which are the only ones for the Axis. */
  public final Routes withoutCanal;

  /** The hexes of each ocean. */
  public final Map<Ocean, List<Hex>> hexes;

  private final Approach panama;
  private final Approach colon;

  public Oceans(HexChart chart) {
    this.chart = chart;
    for (String place : Iterables.concat(Places.BEACHES, Options.HARBOURS)) {
      boolean named = Words.find(place, chart.places().keySet(), name -> name).isPresent();
      Require.that(named, "The chart has no place called %s, which the rules name.", place);
    }
    Hex pacificEnd = chart.hex(Places.PANAMA);
    Hex atlanticEnd = chart.hex(Places.COLON);
    Require.that(
        chart.bySea().neighbours(pacificEnd).contains(atlanticEnd),
        "Panama and Colon must be sea hexes that touch: the canal runs between them.");
    canal = new Boundary(pacificEnd, atlanticEnd);
    withoutCanal = chart.bySea().closing(List.of(canal));
    panama = withoutCanal.toward(pacificEnd);
    colon = withoutCanal.toward(atlanticEnd);
    Require.that(
        panama.distance(atlanticEnd).isEmpty(),
        "The canal must be the only way between the oceans, but a ship can leave Colon for Panama by %s.",
        Words.and(panama.path(atlanticEnd, 10)));
    hexes = Maps.toMap(List.of(Ocean.values()), o -> where(chart.hexes(), hex -> isIn(o, hex)));
  }

  /** Refuses a chart on which a fleet could not keep its timetable. */
  public void checkPlaces(SevenSeasTables tables) {
    tables.japaneseStart().rows().forEach(row -> check(Ocean.PACIFIC, row.result()));
    tables.europeanStart().rows().forEach(row -> check(Ocean.ATLANTIC, row.result()));
    Stream.of(Objective.values()).forEach(objective -> check(Ocean.PACIFIC, objective.place()));
    Stream.concat(Options.HARBOURS.stream(), Stream.of(Places.WILLEMSTAD, Places.VICHY_EXIT))
        .forEach(place -> check(Ocean.ATLANTIC, place));
  }

  private void check(Ocean ocean, String place) {
    Require.that(isIn(ocean, chart.hex(place)), "%s must be a sea hex of the %s.", place, ocean);
  }

  public boolean isIn(Ocean ocean, Hex hex) {
    return (ocean == Ocean.PACIFIC ? panama : colon).distance(hex).isPresent();
  }

  public Ocean ocean(Hex hex) {
    return isIn(Ocean.PACIFIC, hex) ? Ocean.PACIFIC : Ocean.ATLANTIC;
  }

  public boolean reachesCanal(Hex hex) {
    return isIn(ocean(hex), hex);
  }

  /** Returns the hexes by sea from one hex to a place in the same ocean. */
  public int distance(Hex from, String place) {
    return withoutCanal.toward(chart.hex(place)).distance(from).orElseThrow();
  }
}
