package dev.seafog.ai.sevenseas;

import dev.seafog.ai.sevenseas.AirStrikes.Sky;
import dev.seafog.ai.sevenseas.AirStrikes.Strike;
import dev.seafog.ai.sevenseas.AxisSetUp.Deployment;
import dev.seafog.ai.sevenseas.AxisSetUp.Hangars;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * All that the solitaire rules leave to the boxed game: the map, the forces, day and night, combat
 * and points. At the table the player answers; on a chart our quick rules do. A box is a working
 * copy of the game's state, made for one step.
 */
interface Box {
  Calendar calendar();

  Set<Options.Option> options();

  /** Sets up the Allies, and switches the options on or off. */
  void setUpAllies();

  /** Sets up the Axis, having each fleet's planes shared among its carriers. */
  void setUpAxis(Deployment plan, Function<Hangars, Map<String, Planes>> share);

  /** Lets one Allied command move a task force to any hex of its ocean. */
  void redeploy(Options.Ocean ocean);

  List<Sabotage.Ship> shipsIn(String harbour);

  /** Puts the frogmen's hits on Allied ships. */
  void torpedo(List<String> ships);

  /** Returns whether a fleet is on the map, under its own flag. */
  boolean isAtSea(Fleet fleet);

  /** Makes a force of the Vichy ships, if any is afloat. */
  void detachVichy();

  /** Takes the Vichy ships off the map. */
  void withdrawVichy();

  boolean isRefineryDestroyed();

  Navigation.Voyage voyage(Leg leg);

  /** Moves a fleet, and returns the hexes entered if they are known. */
  List<String> sail(Fleet fleet, Navigation.Sailing order);

  /** Moves the Vichy ships at their best speed, and returns the hexes entered if they are known. */
  List<String> hasten(Navigation.Errand errand);

  boolean isAt(Fleet fleet, String place);

  /** Has the Allies move. Returns the phase that comes next, which may be this one again. */
  Progress.Phase moveAllies();

  /** Searches, and names each Axis fleet and airbase that has something in range. */
  List<String> search();

  /** Returns what one of those has ready, and in range. */
  Sky sky(String airGroup);

  /** Fights the turn's air battles, given the Axis orders by air group. */
  void fly(Map<String, Strike> strikes);

  boolean meetsAlliedShips(Fleet fleet);

  void fightAtSea(Fleet fleet);

  List<Landings.Transport> transports(Fleet fleet);

  void bombard(Fleet fleet, Landings.Target target);

  /** Puts ground units ashore at the end of a leg, one from each of the transports named. */
  void land(Leg leg, List<String> from);

  /** Returns whether the Axis has won the fight for a place. */
  boolean isCaptured(String place);

  /** Returns where Axis ground units are ashore but do not yet hold the place. */
  List<String> beachheads();

  void fightAshore(String place);

  void submarineAttack();

  void addUpPoints();
}
