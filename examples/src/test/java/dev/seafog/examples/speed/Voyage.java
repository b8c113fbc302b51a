package dev.seafog.examples.speed;

import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Movement;
import dev.seafog.ai.gwas.Mover;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.core.chart.Stagger;
import dev.seafog.core.dice.Transition;
import dev.seafog.tables.gwas.GwasTables;

/** The chart and the fleet of the forecast and movement benchmarks. */
final class Voyage {
  static final int TURNS = 24;
  static final int ALLOWANCE = 2;

  final HexChart chart =
      HexChart.builder("Headland", Stagger.EVEN_COLUMNS)
          .terrain(
              """
              ..........####..........
              ..........####..........
              ...........###......#...
              ....#......###......##..
              ....##......##..........
              ............##..........
              ............#...........
              ..................#.....
              .................###....
              .......##.........#.....
              ......####..............
              .......##...............
              ...............#........
              #.............###.......
              ##...........#####.....#
              ####........#######...##
              """)
          .build();
  final Hex start = chart.hex("A1");
  final Hex target = chart.hex("W2");

  /** Returns a turn's move by the rule that the game uses. */
  Transition<Hex> move() {
    Mover fleet = Mover.fleet("The fleet", ALLOWANCE, Intent.zone(target.name()));
    return new Movement(GwasTables.DEFAULTS).on(chart, fleet);
  }
}
