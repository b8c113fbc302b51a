package dev.seafog.ai.play;

import java.util.List;

/**
 * The typed facts of an {@link Event}. These kinds serve every game, and a game may add records of
 * its own through {@link Game#payloads}. Places are hex or area names. Immutable.
 */
public interface Payload {
  /**
   * A unit moved, or stayed.
   *
   * @param unit its id
   * @param speed the hexes or areas that it was to cover
   * @param path the places entered; empty at the table
   */
  record Moved(String unit, int speed, List<String> path) implements Payload {
    /** Copies the path. */
    public Moved {
      path = List.copyOf(path);
    }
  }

  /**
   * A unit was put on the map.
   *
   * @param unit its id
   * @param place where
   */
  record Placed(String unit, String place) implements Payload {}

  /**
   * Units met, or were sighted.
   *
   * @param place where
   * @param units their ids
   */
  record Met(String place, List<String> units) implements Payload {
    /** Copies the units. */
    public Met {
      units = List.copyOf(units);
    }
  }

  /**
   * A ship or other unit was lost.
   *
   * @param side its side
   * @param unit its id
   */
  record Lost(String side, String unit) implements Payload {}

  /**
   * A side gained victory points.
   *
   * @param side the side
   * @param points how many
   */
  record Scored(String side, double points) implements Payload {}
}
