package dev.seafog.ai.play;

import com.google.common.collect.ImmutableMap;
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
}
