package dev.seafog.ai.sevenseas.state;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.seafog.ai.play.Migrations;
import dev.seafog.ai.sevenseas.Fleet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What has changed in saves since 0.1.0, in which fleets and airbases went by their titles. */
public final class OldSaves {
  public static final Migrations ON_CHART =
      lifting(
              "theatre",
              "options",
              "forces",
              "bases",
              "orders",
              "spotted",
              "rearming",
              "damage",
              "allied-points",
              "axis-points")
          .rename("state.forces.name", "id")
          .convert("state.forces.id", OldSaves::id)
          .convert("state.rearming", titles -> Lists.transform((List<?>) titles, OldSaves::id))
          .convert(
              "state.orders.forces.*",
              order -> Maps.filterKeys((Map<?, ?>) order, key -> !"type".equals(key)))
          .add("state.orders.forces.*.hexes", 0);

  public static final Migrations AT_TABLE =
      lifting(
              "notes",
              "calendar",
              "options",
              "lengths",
              "sailed",
              "transports",
              "loaded",
              "gone",
              "ashore",
              "ready",
              "refinery-destroyed",
              "errand",
              "vichy-arrived",
              "contacts",
              "engaged",
              "score")
          .convert("state.ready", OldSaves::byId)
          .convert("state.contacts", OldSaves::byId);

  private OldSaves() {}

  private static Migrations lifting(String from, String... keys) {
    Migrations all = Migrations.NONE;
    for (String key : keys) {
      all = all.move("state." + from + "." + key, "state." + key);
    }
    return all.remove("state." + from);
  }

  private static Object byId(Object byTitle) {
    return ((Map<?, ?>) byTitle)
        .entrySet().stream()
            .collect(ImmutableMap.toImmutableMap(entry -> id(entry.getKey()), Map.Entry::getValue));
  }

  private static String id(Object title) {
    return Stream.of(Fleet.values())
        .filter(fleet -> fleet.title().equals(title))
        .map(Fleet::toString)
        .findFirst()
        .orElse(title.toString().replaceFirst("^" + Base.title(""), Base.id("")));
  }
}
