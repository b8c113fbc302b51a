package dev.seafog.ai.jutland;

import dev.seafog.ai.play.Payload;
import java.util.List;

/**
 * The facts of an event in which a side's forces move. Immutable.
 *
 * @param tracks the track of each force that moved, under its {@link Force#label}
 */
public record Sailed(List<Track> tracks) implements Payload {
  /** Copies the tracks. */
  public Sailed {
    tracks = List.copyOf(tracks);
  }
}
