package dev.seafog.ai.gwas;

import dev.seafog.ai.play.Overlay;
import dev.seafog.ai.play.Result;
import dev.seafog.ai.play.Step;
import dev.seafog.core.chart.Chart;
import dev.seafog.tables.gwas.Direction;
import java.util.List;
import java.util.Optional;

/**
 * All that the solitaire rules leave to the boxed game: the map, the forces, contact, combat and
 * victory. The player answers for it at the table, and quick rules on a chart.
 */
interface Box {
  List<String> sides();

  State start();

  /** Takes one step of set-up (G2, G6); the last lists the mine sites and moves on to them. */
  State setUp(State state, Step step);

  /** Takes one step of settling what each unit wants; the last moves on to movement. */
  State giveOrders(State state, Step step);

  /**
   * Returns the units that move a zone at a time from the start of this turn, in that order (G13).
   */
  List<String> atCloseQuarters(State state);

  /** Returns whether a unit is at its target. */
  boolean hasArrived(State state, Unit unit);

  /** Returns the directions in which a unit is known to have no room for a move (G12). */
  List<Direction> barred(State state, Unit unit, int zones);

  /** Moves a unit that has rolled. */
  State sail(State state, Unit unit, Direction direction, int zones);

  /** Moves a plotted fleet some more of this turn's zones (G6). */
  State followPlot(State state, Unit unit, int zones);

  /** Moves a shadowing airship along with its fleet (G14). */
  State goAlong(State state, Unit airship);

  /** Takes one step of what follows movement; the last starts the next turn or ends the game. */
  State aftermath(State state, Step step);

  Result result(State state);

  Optional<Chart> chart();

  List<Overlay> overlays(State state);
}
