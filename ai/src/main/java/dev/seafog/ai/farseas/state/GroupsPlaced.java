package dev.seafog.ai.farseas.state;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.play.Payload;
import java.util.Map;

/** The payload with which 0.1.0 placed every German group at the table. Its saves still hold it. */
public record GroupsPlaced(Map<String, Integer> areas) implements Payload {
  public GroupsPlaced {
    areas = ImmutableMap.copyOf(areas);
  }
}
