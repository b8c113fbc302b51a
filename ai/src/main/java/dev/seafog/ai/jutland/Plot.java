package dev.seafog.ai.jutland;

import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.chart.LegalOrders;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.jutland.Weather;
import java.util.List;
import java.util.Optional;

/**
 * All that one side knows as it gives a turn's orders. Immutable.
 *
 * @param side whose plot it is
 * @param turn the turn that the orders are for, from 1
 * @param weather that turn's weather
 * @param units its own forces
 * @param announcement what the German announced last turn (J11)
 * @param contacts the hexes that both sides marked last turn (J8)
 * @param sightings the last sighting of each force of enemy ships that has been seen, oldest first
 * @param score the points so far
 */
public record Plot(
    Theatre theatre,
    Side side,
    int turn,
    Weather weather,
    List<Unit> units,
    Announcement announcement,
    List<Hex> contacts,
    List<Sighting> sightings,
    Score score) {
  /** Copies the lists. */
  public Plot {
    units = List.copyOf(units);
    contacts = List.copyOf(contacts);
    sightings = List.copyOf(sightings);
  }

  /** Makes a plot in which neither side has scored. */
  public Plot(
      Theatre theatre,
      Side side,
      int turn,
      Weather weather,
      List<Unit> units,
      Announcement announcement,
      List<Hex> contacts,
      List<Sighting> sightings) {
    this(theatre, side, turn, weather, units, announcement, contacts, sightings, Score.NONE);
  }

  /** Returns its forces of one kind that can be given a course. */
  public List<Unit> ready(Craft craft) {
    return where(units, unit -> unit.craft() == craft && unit.takesOrders());
  }

  /** Returns this plot without one force, so that a doctrine plans for the others alone. */
  public Plot without(String label) {
    List<Unit> others = units.stream().filter(unit -> !unit.label().equals(label)).toList();
    return new Plot(theatre, side, turn, weather, others, announcement, contacts, sightings, score);
  }

  /** Returns the latest sighting of enemy capital ships that could give battle. */
  public Optional<Sighting> lastReport() {
    return Lists.reverse(sightings).stream().filter(Sighting::isThreat).findFirst();
  }

  /** Returns, as a sentence, why a force cannot be given a course, if so. */
  public Optional<String> fault(String label, List<Hex> course) {
    return LegalOrders.steering(this, label, course);
  }
}
