package dev.seafog.ai.jutland;

import dev.seafog.core.Require;
import dev.seafog.core.chart.Hex;
import java.util.List;

/**
 * One force on the chart, as its own side knows it. Immutable.
 *
 * @param label its id, in orders, events and views
 * @param capital whether it has a capital ship afloat, and so can give battle
 * @param base where it began
 * @param status what it is doing
 * @param track where it began the last turn, then each hex that it entered
 * @param course its standing order: the hexes that it will steer for, in turn
 * @param hoursLeft how much longer it can stay out
 */
public record Unit(
    String label,
    Craft craft,
    boolean capital,
    Hex base,
    Status status,
    List<Hex> track,
    List<Hex> course,
    Steam steam,
    int hoursLeft) {
  /** What a force is doing. Each makes one sortie. Immutable. */
  public enum Status {
    /** It has not yet sailed, or flown. */
    IN_PORT,
    /** It is out, and under orders. */
    OUT,
    /** It is going home with only just time to get there (Q2). */
    RETURNING,
    /** It broke off a battle and is running for home (Q9). */
    BEATEN,
    /** Its sortie is over. */
    HOME,
    /** All its ships are sunk. */
    SUNK
  }

  /** Copies the lists. */
  public Unit {
    track = List.copyOf(track);
    course = List.copyOf(course);
    Require.that(!track.isEmpty(), "%s is in no hex.", label);
  }

  /** Returns a force that has not yet sailed, or flown. Ships are taken to have capital ships. */
  public static Unit inPort(String label, Craft craft, Hex base, Steam steam, int hoursLeft) {
    boolean ships = craft == Craft.SHIPS;
    List<Hex> track = List.of(base);
    return new Unit(label, craft, ships, base, Status.IN_PORT, track, List.of(), steam, hoursLeft);
  }

  /** Returns a force that is out, with no course. Ships are taken to have capital ships. */
  public static Unit out(String label, Craft craft, Hex base, Hex hex, int hoursLeft) {
    Unit unit = inPort(label, craft, base, Steam.cold(0), hoursLeft);
    return unit.later(Status.OUT, List.of(hex), List.of(), unit.steam, hoursLeft);
  }

  /** Returns it as it is after a turn. */
  public Unit later(Status status, List<Hex> track, List<Hex> course, Steam steam, int hoursLeft) {
    return new Unit(label, craft, capital, base, status, track, course, steam, hoursLeft);
  }

  /** Returns where it is. */
  public Hex hex() {
    return track.get(track.size() - 1);
  }

  /** Returns whether it can be given a course. */
  public boolean takesOrders() {
    return status == Status.IN_PORT || status == Status.OUT;
  }

  /** Returns whether it is at sea, or in the air. */
  public boolean isOut() {
    return status == Status.OUT || status == Status.RETURNING || status == Status.BEATEN;
  }

  /** Returns whether it is surface ships. */
  public boolean isShips() {
    return craft == Craft.SHIPS;
  }

  /** Returns whether it is surface ships that are out. */
  public boolean isShipsAtSea() {
    return isShips() && isOut();
  }

  /** Returns whether it is ships at sea that have not been beaten. */
  public boolean canFight() {
    return isShips() && isOut() && status != Status.BEATEN;
  }

  /** Returns it with another course. */
  public Unit steering(List<Hex> course) {
    return new Unit(label, craft, capital, base, status, track, course, steam, hoursLeft);
  }

  /** Returns it in a status in which it takes no orders. */
  public Unit ending(Status status) {
    boolean gone = status == Status.HOME || status == Status.SUNK;
    return later(status, track, gone ? List.of() : List.of(base), steam, hoursLeft);
  }

  /** Returns it as a force that can only scout. */
  public Unit withoutCapitalShips() {
    return new Unit(label, craft, false, base, status, track, course, steam, hoursLeft);
  }
}
