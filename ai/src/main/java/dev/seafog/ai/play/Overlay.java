package dev.seafog.ai.play;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.seafog.core.odds.Distribution;
import java.util.Map;

/**
 * A shading of the chart by probability. Immutable.
 *
 * @param name what it shows
 * @param chances the chance, from 0 to 1, of each place that has any
 */
public record Overlay(String name, Map<String, Double> chances) {
  /** Copies the map. */
  public Overlay {
    chances = ImmutableMap.copyOf(chances);
  }

  /** Shades each place, known by its {@code toString}, by its exact odds. */
  public static Overlay of(String name, Distribution<?> odds) {
    Distribution<String> places = odds.map(Object::toString);
    return new Overlay(
        name, Maps.toMap(places.outcomes(), place -> places.chance(place).doubleValue()));
  }
}
