package dev.seafog.ai.jutland;

import static dev.seafog.core.Immutables.where;

import com.google.common.collect.ImmutableSortedSet;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import dev.seafog.tables.jutland.Weather;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The hexes that one side marks in one turn of hidden search (J6, J7). Immutable.
 *
 * <pre>{@code
 * Marks british = Marks.british(britishTracks);
 * Marks german = Marks.german(germanTracks, Weather.CLEAR, chart);
 * List<Hex> contacts = british.contacts(german);
 * }</pre>
 *
 * @param hexes the marked hexes, each once, in the chart's order
 */
public record Marks(List<Hex> hexes) {
  /** Sorts the hexes and drops repeats. */
  public Marks {
    hexes = ImmutableSortedSet.copyOf(hexes).asList();
  }

  /** Marks every hex that British ships are in or passed through (J6). Other craft mark none. */
  public static Marks british(List<Track> tracks) {
    List<Hex> marked = new ArrayList<>();
    where(tracks, track -> track.craft() == Craft.SHIPS).forEach(t -> marked.addAll(t.hexes()));
    return new Marks(marked);
  }

  /**
   * Marks every hex that German craft are in or passed through and, in clear weather, those around
   * where each Zeppelin ends. In poor weather Zeppelins mark nothing (J7).
   */
  public static Marks german(List<Track> tracks, Weather weather, HexChart chart) {
    List<Hex> marked = new ArrayList<>();
    for (Track track : tracks) {
      boolean zeppelin = track.craft() == Craft.ZEPPELIN;
      if (!zeppelin || weather != Weather.POOR) {
        marked.addAll(track.hexes());
      }
      if (zeppelin && weather == Weather.CLEAR) {
        marked.addAll(chart.byAir().neighbours(track.end()));
      }
    }
    return new Marks(marked);
  }

  /** Returns whether a hex is marked. */
  public boolean contains(Hex hex) {
    return Collections.binarySearch(hexes, hex) >= 0;
  }

  /** Compares the two sides' marks openly: contact is every hex that both marked (J8). */
  public List<Hex> contacts(Marks other) {
    return hexes.stream().filter(other::contains).toList();
  }
}
