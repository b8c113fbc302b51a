package dev.seafog.ai.jutland.sealed;

import dev.seafog.ai.jutland.Announcement;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.jutland.Weather;
import java.util.List;

/**
 * All that one turn makes known to both players. Immutable.
 *
 * @param steam what the German said of the heavy ships (J11)
 * @param contacts the hexes that both sides marked
 */
public record Report(int turn, Weather weather, Announcement steam, List<Hex> contacts) {
  /** Copies the list. */
  public Report {
    contacts = List.copyOf(contacts);
  }

  /** Returns the report in sentences. */
  @Override
  public String toString() {
    String found = contacts.isEmpty() ? "no contact" : "CONTACT in " + Words.and(contacts);
    return "Turn " + turn + ", " + weather + " weather: " + found + ". " + steam;
  }
}
