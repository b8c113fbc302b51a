package dev.seafog.ai.farseas;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Scenario;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Area;
import dev.seafog.core.chart.AreaChart;
import dev.seafog.tables.farseas.FarSeasTables;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game of The Far Seas on an area chart, under our own quick rules. Areas are given by number or
 * by name. Immutable; threads may share it.
 *
 * @param player the side that the player leads, which picks the rules: F1-F7, or F8-F11
 * @param turns how long the game lasts
 * @param alliedPoints what the Allies start with, for the trade that gets through (Q7)
 * @param alliedMove the areas that an Allied squadron may cover in one move; 2 if not given (Q1)
 * @param germans the German ships
 * @param squadrons the Allied ships on the chart, when the player leads the Allies
 * @param pile the Allied ships' names and strengths, when the player leads the Germans
 */
public record FarSeasScenario(
    String name,
    Side player,
    AreaChart chart,
    int turns,
    int alliedPoints,
    Optional<Integer> alliedMove,
    List<German> germans,
    List<Squadron> squadrons,
    Map<String, Integer> pile,
    List<Convoy> convoys,
    FarSeasTables tables)
    implements Scenario {
  /** The most German ships. */
  public static final int MAX_GERMAN_SHIPS = 60;

  /** The most Allied ships. */
  public static final int MAX_ALLIED_SHIPS = 300;

  private static final int MAX_TURNS = 100;
  private static final int MAX_FORCES = 60;
  private static final int MAX_STRENGTH = 20;

  /**
   * A German cruiser or armed liner. Immutable.
   *
   * @param area where a player's set-up has it until they put it elsewhere; area 2 if not given
   */
  public record German(String name, int strength, Optional<String> area) {
    /** Checks the strength. */
    public German {
      checkStrength(name, strength);
    }
  }

  /**
   * Allied ships that move together, or a ship by itself. Immutable.
   *
   * @param ships each ship's name and strength
   */
  public record Squadron(String name, String area, Map<String, Integer> ships) {
    /** Checks the ships. */
    public Squadron {
      Require.that(!ships.isEmpty(), "A squadron needs ships.");
      ships = checked(ships);
    }
  }

  /**
   * A convoy, which keeps to its timetable. Immutable.
   *
   * @param turn the turn on which it is in the first area of its route
   * @param route the area that it is in on each turn
   * @param escort each escorting ship's name and strength
   */
  public record Convoy(String name, int turn, List<String> route, Map<String, Integer> escort) {
    /** Checks the timetable and the escort. */
    public Convoy {
      Require.range("The turn", turn, 1, MAX_TURNS);
      Require.range("The number of areas on the route", route.size(), 1, MAX_TURNS);
      route = List.copyOf(route);
      escort = checked(escort);
    }
  }

  /** Checks the limits, that every area is on the chart, and that no name is used twice. */
  public FarSeasScenario {
    germans = List.copyOf(germans);
    squadrons = List.copyOf(squadrons);
    convoys = List.copyOf(convoys);
    pile = checked(pile);
    Require.range("The number of turns", turns, 1, MAX_TURNS);
    Require.range("allied-points", alliedPoints, 0, 100_000);
    alliedMove.ifPresent(areas -> Require.range("allied-move", areas, 1, Area.MAX_NUMBER));
    Require.that(chart.has(Germans.HOME_AREA), "The chart needs an area 2, the way home.");
    Require.range("The number of German ships", germans.size(), 1, MAX_GERMAN_SHIPS);
    Require.range("The number of squadrons", squadrons.size(), 0, MAX_FORCES);
    Require.range("The number of convoys", convoys.size(), 0, MAX_FORCES);
    Require.that(
        player == Side.GERMAN || (pile.isEmpty() && !squadrons.isEmpty()),
        "When the player leads the Allies, their ships go in [[squadrons]] and not in a pile.");
    Require.that(
        player == Side.ALLIED || (squadrons.isEmpty() && !pile.isEmpty()),
        "When the player leads the Germans, the Allied ships go in a [pile] and not in squadrons.");
    List<String> allied = alliedShips(squadrons, pile, convoys).map(Map.Entry::getKey).toList();
    Require.range("The number of Allied ships", allied.size(), 1, MAX_ALLIED_SHIPS);
    Require.distinct(
        "ship", Stream.concat(germans.stream().map(German::name), allied.stream()).toList());
    Require.distinct("squadron", Lists.transform(squadrons, Squadron::name));
    Require.distinct("convoy", Lists.transform(convoys, Convoy::name));
    germans.forEach(ship -> checkRoute(chart, "Ship", ship.name(), ship.area().stream().toList()));
    squadrons.forEach(
        squadron -> checkRoute(chart, "Squadron", squadron.name(), List.of(squadron.area())));
    convoys.forEach(convoy -> checkRoute(chart, "Convoy", convoy.name(), convoy.route()));
  }

  private static void checkStrength(String ship, int strength) {
    Require.range("The strength of " + Words.quote(ship), strength, 1, MAX_STRENGTH);
  }

  private static Map<String, Integer> checked(Map<String, Integer> ships) {
    ships.forEach(FarSeasScenario::checkStrength);
    return ImmutableMap.copyOf(ships);
  }

  private static void checkRoute(AreaChart chart, String kind, String name, List<String> route) {
    try {
      List<Area> areas = route.stream().map(chart::area).toList();
      for (int i = 1; i < areas.size(); i++) {
        Area from = areas.get(i - 1);
        Area to = areas.get(i);
        Require.that(
            from.equals(to) || from.neighbours().contains(to.number()),
            "No lane joins %s to %s.",
            from,
            to);
      }
    } catch (BadInputException e) {
      throw e.in(kind + " " + Words.quote(name));
    }
  }

  private static Stream<Map.Entry<String, Integer>> alliedShips(
      List<Squadron> squadrons, Map<String, Integer> pile, List<Convoy> convoys) {
    return Stream.of(
            squadrons.stream().map(Squadron::ships),
            Stream.of(pile),
            convoys.stream().map(Convoy::escort))
        .flatMap(lists -> lists)
        .flatMap(ships -> ships.entrySet().stream());
  }

  /** Returns the strength of every ship of either side. */
  Map<String, Integer> strengths() {
    return Stream.concat(
            germans.stream().map(ship -> Map.entry(ship.name(), ship.strength())),
            alliedShips(squadrons, pile, convoys))
        .collect(ImmutableMap.toImmutableMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  @Override
  public String kind() {
    return "far-seas";
  }

  @Override
  public Game<?> game() {
    return new ChartGame(this);
  }
}
