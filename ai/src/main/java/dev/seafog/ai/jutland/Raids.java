package dev.seafog.ai.jutland;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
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
record Raids(Set<String> shown, Set<String> met, Set<String> found, Set<String> spent) {
  static final Raids NONE = new Raids(Set.of(), Set.of(), Set.of(), Set.of());

  Raids {
    shown = ImmutableSet.copyOf(shown);
    met = ImmutableSet.copyOf(met);
    found = ImmutableSet.copyOf(found);
    spent = ImmutableSet.copyOf(spent);
  }

  Raids showing(String label) {
    return new Raids(plus(shown, label), met, found, spent);
  }

  Raids meeting(String label) {
    return new Raids(shown, plus(met, label), found, spent);
  }

  Raids finding(String label) {
    return new Raids(shown, met, plus(found, label), spent);
  }

  Raids spending(String label) {
    return new Raids(shown, met, found, plus(spent, label));
  }

  private static Set<String> plus(Set<String> labels, String label) {
    return ImmutableSet.<String>builder().addAll(labels).add(label).build();
  }

  /** Counts the game as one raid if any force showed itself. Every force afloat ends at home. */
  Map<String, Double> figures() {
    return ImmutableMap.of(
        "raids", shown.isEmpty() ? 0.0 : 1.0,
        "raids-home-unmet", met.containsAll(shown) ? 0.0 : 1.0,
        "raids-home-unfound", found.containsAll(shown) ? 0.0 : 1.0,
        "battles", met.isEmpty() ? 0.0 : 1.0);
  }
}
