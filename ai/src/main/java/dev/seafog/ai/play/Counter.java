package dev.seafog.ai.play;

import com.google.common.collect.Lists;
import dev.seafog.ai.prompt.Facts;
import java.util.List;

/**
 * One thing on the map. Immutable.
 *
 * @param id the unit's id, by which events and sheets name it too
 * @param side whose it is; empty if nobody's
 * @param symbol what kind of thing it is
 * @param label what its face shows, in three characters at most
 * @param name its full name
 * @param place a hex's or area's name, a boundary as {@code M9/M10}, or empty if off the map
 * @param detail its ships, orders or state, in a line
 * @param track the places of its latest move, from where it began
 * @param route the places that it has been ordered through, from where it is
 * @param members the ids of the ships or other units that it is made of
 * @param facts the detail as values. Where they apply, every game gives {@code strength}, {@code
 *     hull} (the hits that sink it), {@code damage} (the hits taken), {@code order} and {@code
 *     target}
 */
public record Counter(
    String id,
    String side,
    Symbol symbol,
    String label,
    String name,
    String place,
    String detail,
    List<String> track,
    List<String> route,
    List<String> members,
    Facts facts) {
  /** Copies the lists. */
  public Counter {
    track = List.copyOf(track);
    route = List.copyOf(route);
    members = List.copyOf(members);
  }

  /** Returns a counter with no detail, track, route, members or facts. */
  public static Counter of(
      String id, String side, Symbol symbol, String label, String name, String place) {
    return new Counter(
        id, side, symbol, label, name, place, "", List.of(), List.of(), List.of(), Facts.NONE);
  }

  /** Returns this counter with its detail, in words and as values. */
  public Counter describing(String detail, Facts facts) {
    return new Counter(id, side, symbol, label, name, place, detail, track, route, members, facts);
  }

  /** Returns this counter with its latest move and its ordered route, by each place's name. */
  public Counter moving(List<?> entered, List<?> ahead) {
    List<String> track = Lists.transform(entered, Object::toString);
    List<String> route = Lists.transform(ahead, Object::toString);
    return new Counter(id, side, symbol, label, name, place, detail, track, route, members, facts);
  }

  /** Returns this counter with its members. */
  public Counter madeOf(List<String> members) {
    return new Counter(id, side, symbol, label, name, place, detail, track, route, members, facts);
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
