package dev.seafog.ai.jutland;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;

/**
 * The ships from which the British choose their force (J12). Immutable.
 *
 * @param offered every ship that may be chosen, by name
 * @param usual the names of those in the usual choice
 */
public record Muster(Map<String, Engagement.Strength> offered, List<String> usual) {
  /** Copies the collections. */
  public Muster {
    offered = ImmutableMap.copyOf(offered);
    usual = List.copyOf(usual);
  }
}
