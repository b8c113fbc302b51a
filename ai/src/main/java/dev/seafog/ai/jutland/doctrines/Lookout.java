package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The raider's Zeppelins, which go up in two waves and sweep a screen about its ships. */
final class Lookout {
  /** The hours before the ships reach the coast at which each wave should be there. */
  private static final int FIRST_WAVE = 1;

  private static final int SECOND_WAVE = -2;
  private static final int SCREEN_ALL_ROUND = 4;
  private static final int SCREEN_AHEAD = 2;

  private Lookout() {}

  /**
   * Launches each Zeppelin so that it arrives when it is needed, and keeps it on the screen.
   *
   * @param hoursToCoast the hours until the ships reach their target; negative once they have
   * @param bound where the ships are making for, unless they want a screen all round
   */
  static void fly(
      Plot plot, Courses courses, Hex target, int hoursToCoast, Optional<Hex> bound, Dice dice) {
    HexChart chart = plot.theatre().chart();
    List<Unit> all = plot.units().stream().filter(u -> u.craft() == Craft.ZEPPELIN).toList();
    List<Unit> flying = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      Unit zeppelin = all.get(i);
      int flight = chart.distance(zeppelin.base(), target) / Craft.ZEPPELIN.speed(plot.turn());
      if (zeppelin.isOut()) {
        flying.add(zeppelin);
      } else if (zeppelin.takesOrders()
          && hoursToCoast <= flight + (2 * i < all.size() ? FIRST_WAVE : SECOND_WAVE)) {
        dice.because("raider", () -> zeppelin.label() + " takes off to screen the raid.");
        flying.add(zeppelin);
      }
    }
    if (flying.isEmpty()) {
      return;
    }
    List<Hex> screen = screen(chart, plot.ready(Craft.SHIPS).get(0).hex(), bound);
    for (int i = 0; i < flying.size(); i++) {
      // Each has its own share of the screen, and sweeps between the middles of its two halves.
      int quarter = 4 * i + (plot.turn() % 2 == 0 ? 1 : 3);
      courses.steer(
          flying.get(i), List.of(screen.get(quarter * screen.size() / (4 * flying.size()))));
    }
  }

  /** Returns the sea at a set distance from the ships, in order: all round, or only ahead. */
  private static List<Hex> screen(HexChart chart, Hex ships, Optional<Hex> bound) {
    int radius = bound.isPresent() ? SCREEN_AHEAD : SCREEN_ALL_ROUND;
    List<Hex> screen = new ArrayList<>();
    for (int row = ships.row() - radius; row <= ships.row() + radius; row++) {
      for (int column = ships.column() - radius; column <= ships.column() + radius; column++) {
        chart
            .hexAt(column, row)
            .filter(hex -> chart.distance(hex, ships) == radius && chart.isSea(hex))
            .filter(
                hex ->
                    bound.map(b -> chart.distance(hex, b) < chart.distance(ships, b)).orElse(true))
            .ifPresent(screen::add);
      }
    }
    return screen.isEmpty()
        ? List.of(ships)
        : Bearings.clockwise(chart, ships, bound.orElse(ships), screen);
  }
}
