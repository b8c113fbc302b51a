package dev.seafog.ai.jutland.state;

import dev.seafog.core.Require;
import java.util.List;
import java.util.Optional;

/**
 * Ships that fire together, and that score together off the British coast (J3). Immutable.
 *
 * @param gunnery what it adds to its gunnery rolls, if anything
 * @param ships its ships, from 1 to 20
 */
public record Squadron(String name, Optional<Integer> gunnery, List<Ship> ships) {

  public Squadron {
    ships = List.copyOf(ships);
    Require.range("The number of ships in a squadron", ships.size(), 1, 20);
    Require.range("The gunnery modifier", gunnery.orElse(0), -10, 10);
  }
}
