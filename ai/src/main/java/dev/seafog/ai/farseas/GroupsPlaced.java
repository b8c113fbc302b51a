package dev.seafog.ai.farseas;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.play.Payload;
import java.util.Map;

/**
 * The facts of the one event that places all the German groups at the table (F2). Immutable.
 *
 * @param areas each group's area, under the name of its first ship, in the order rolled
 */
public record GroupsPlaced(Map<String, Integer> areas) implements Payload {
  /** Copies the areas. */
  public GroupsPlaced {
    areas = ImmutableMap.copyOf(areas);
  }
}
