package dev.seafog.ai.jutland.sealed;

import com.google.common.collect.Lists;
import dev.seafog.ai.format.Binder;
import dev.seafog.ai.format.Toml;
import dev.seafog.ai.jutland.Hours;
import dev.seafog.ai.jutland.Side;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.HexNames;
import dev.seafog.core.chart.Stagger;
import dev.seafog.tables.Table;
import dev.seafog.tables.jutland.JutlandTables;
import dev.seafog.tables.jutland.Weather;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What the two players agree before they start, and so what the audit holds them to. Immutable.
 *
 * @param board the hexes; by default the boxed board's names with no coast, which players check by
 *     eye
 * @param britishBases the hexes or places where British forces may start
 * @param germanBases the same for the Germans
 * @param britishSteam the turns that British ships take to raise steam
 * @param germanSteam the same for the Germans
 * @param britishMarks the most hexes that the British may mark in a turn, and so can ask about
 * @param germanMarks the same for the Germans
 * @param weather the table on which the weather is rolled
 * @param weatherTurns the turns that each roll lasts
 * @param checkSpeeds whether forces are held to Seafog's speeds, or only to unbroken tracks
 * @param battleDrift the most hexes by which a battle may displace a force
 */
public record Terms(
    HexChart board,
    List<String> britishBases,
    List<String> germanBases,
    int britishSteam,
    int germanSteam,
    int britishMarks,
    int germanMarks,
    Table<Weather> weather,
    int weatherTurns,
    boolean checkSpeeds,
    int battleDrift) {
  /** The usual terms. A file's keys replace these one by one. */
  public static final Terms DEFAULTS =
      new Terms(
          openBoard(),
          List.of("Scapa Flow", "Cromarty", "Rosyth"),
          List.of("Wilhelmshaven"),
          Hours.DEFAULTS.britishSteam(),
          Hours.DEFAULTS.germanSteam(),
          64,
          192,
          JutlandTables.DEFAULTS.weather(),
          Hours.DEFAULTS.weather(),
          true,
          2);

  /** Checks the terms. */
  public Terms {
    britishBases = List.copyOf(britishBases);
    germanBases = List.copyOf(germanBases);
    Require.that(board.hexes().size() <= 10_000, "A board may have 10,000 hexes at most.");
    checkBases("british-bases", britishBases, board);
    checkBases("german-bases", germanBases, board);
    Require.range("british-steam", britishSteam, 0, 24);
    Require.range("german-steam", germanSteam, 0, 24);
    Require.range("british-marks", britishMarks, 1, 256);
    Require.range("german-marks", germanMarks, 1, 1024);
    Require.range("weather-turns", weatherTurns, 1, SealedSearch.MAX_TURNS);
    Require.range("battle-drift", battleDrift, 0, 10);
  }

  private static void checkBases(String key, List<String> bases, HexChart board) {
    Require.within(key, () -> Require.range("The number of bases", bases.size(), 1, 50));
    for (String base : bases) {
      Require.within(key, () -> Require.that(board.isSea(board.hex(base)), "%s is on land.", base));
    }
  }

  /** Rows A to DD, each numbered 1 to 50, all sea, with the bases where the box has them. */
  private static HexChart openBoard() {
    int rows = 30;
    StringBuilder terrain = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      terrain.append("-".repeat(row / 2) + ".".repeat(50) + "-".repeat((rows - 1) / 2 - row / 2));
      terrain.append('\n');
    }
    return HexChart.builder("the boxed board", Stagger.EVEN_ROWS)
        .names(HexNames.DIAGONALS, 1)
        .terrain(terrain.toString())
        .place("Scapa Flow", "A17")
        .place("Cromarty", "D13")
        .place("Rosyth", "K9")
        .place("Wilhelmshaven", "BB16")
        .build();
  }

  /**
   * Reads terms from TOML, whose keys are these components in lower case with hyphens.
   *
   * @param files gives the text of a chart or table file that the terms name
   * @throws BadInputException naming the place and cause of a mistake
   */
  public static Terms read(String toml, UnaryOperator<String> files) {
    return new Binder(files).bind(Toml.read(toml, "terms"), Terms.class);
  }

  List<Hex> bases(Side side) {
    return (side == Side.BRITISH ? britishBases : germanBases).stream().map(board::hex).toList();
  }

  int steam(Side side) {
    return side == Side.BRITISH ? britishSteam : germanSteam;
  }

  int marks(Side side) {
    return side == Side.BRITISH ? britishMarks : germanMarks;
  }

  /** Returns every term in words, for a player to read before agreeing. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    if (board.equals(DEFAULTS.board)) {
      lines.add("Board: the boxed board, A1 to DD50. Seafog does not check its coast.");
    } else {
      List<Hex> hexes = board.hexes();
      lines.add(
          "Board: the British player's own chart, %s to %s, whose land (#) stops ships:"
              .formatted(hexes.get(0), hexes.get(hexes.size() - 1)));
      board.terrain().lines().forEach(lines::add);
      if (!board.closed().isEmpty()) {
        lines.add("Closed to ships: " + Words.and(board.closed()) + ".");
      }
    }
    for (Side side : Side.values()) {
      String text = "%s: start at %s; raise steam in %s; mark at most %s hexes a turn.";
      String bases = Words.and(Lists.transform(bases(side), this::describe));
      lines.add(text.formatted(side.title(), bases, Words.count(steam(side), "turn"), marks(side)));
    }
    lines.add(
        "Weather: rolled on %s every %s: %s."
            .formatted(
                weather.die(), Words.count(weatherTurns, "turn"), Words.and(weather.rows())));
    lines.add(
        checkSpeeds
            ? "Speeds: ships 1 hex a turn, Zeppelins 2, submarines 1 on even turns."
            : "Speeds: not checked, but tracks must be unbroken.");
    lines.add("A battle may displace a force by at most " + battleDrift + " hexes.");
    return List.copyOf(lines);
  }

  /** Returns a hex's name, after that of its place if it has one. */
  String describe(Hex hex) {
    String place = board.describe(hex).replaceAll("\\s+", " ");
    return place.equals(hex.name()) ? place : place + " (" + hex + ")";
  }
}
