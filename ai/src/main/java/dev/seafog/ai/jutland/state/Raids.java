package dev.seafog.ai.jutland.state;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import java.util.Set;

/**
 * What has befallen each German force, by label.
 *
 * @param shown those that have shown themselves off the British coast
 * @param met those that British capital ships have brought to battle
 * @param found those that any British ships have had contact with
 * @param spent the submarines that have made their attack
 */
@RecordBuilder
public record Raids(Set<String> shown, Set<String> met, Set<String> found, Set<String> spent)
    implements RaidsBuilder.With {
  public static final Raids NONE = new Raids(Set.of(), Set.of(), Set.of(), Set.of());

  public Raids {
    shown = ImmutableSet.copyOf(shown);
    met = ImmutableSet.copyOf(met);
    found = ImmutableSet.copyOf(found);
    spent = ImmutableSet.copyOf(spent);
  }

  /** Counts the game as one raid if any force showed itself. Every force afloat ends at home. */
  public Map<String, Double> figures() {
    return ImmutableMap.of(
        "raids", shown.isEmpty() ? 0.0 : 1.0,
        "raids-home-unmet", met.containsAll(shown) ? 0.0 : 1.0,
        "raids-home-unfound", found.containsAll(shown) ? 0.0 : 1.0,
        "battles", met.isEmpty() ? 0.0 : 1.0);
  }
}
