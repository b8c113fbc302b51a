package dev.seafog.ai.play;

import java.util.List;

/**
 * One thing on the map. Immutable.
 *
 * @param side whose it is; empty if nobody's
 * @param symbol what kind of thing it is
 * @param label what its face shows, in three characters at most
 * @param name its full name
 * @param place a hex's or area's name, a boundary as {@code M9/M10}, or empty if off the map
 * @param detail its ships, orders or state, in a line
 * @param track the places of its latest move, from where it began
 */
public record Counter(
    String side,
    Symbol symbol,
    String label,
    String name,
    String place,
    String detail,
    List<String> track) {
  /** Copies the track. */
  public Counter {
    track = List.copyOf(track);
  }

  /** The kinds of thing on a map. */
  public enum Symbol {
    /** Warships. */
    FLEET,
    /** Merchant ships or transports. */
    CONVOY,
    /** An airship or aircraft. */
    AIR,
    /** Submarines. */
    SUBMARINE,
    /** Torpedo boats. */
    BOATS,
    /** A minefield. */
    MINES,
    /** A base, station or ground force. */
    BASE,
    /** A marker, such as the last report of an enemy. */
    MARKER
  }
}
