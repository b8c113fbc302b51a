package dev.seafog.ai.testing;

import dev.seafog.ai.gwas.Craft;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Minefields;
import dev.seafog.ai.gwas.Mover;
import dev.seafog.ai.gwas.Pace;
import dev.seafog.core.chart.Heading;
import dev.seafog.tables.gwas.Direction;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * jqwik arbitraries for the situations of Great War at Sea's single decisions. Add jqwik to your
 * tests to use them. Stateless; threads may share it.
 */
@SuppressWarnings("exports") // jqwik is optional: whoever calls these requires it themselves.
public final class GwasSituations {
  private GwasSituations() {}

  /**
   * Returns fleets and airships with every intent and pace, an allowance of up to 6, and anything
   * from open water to no way out. They shrink toward a fleet in open water that rolls for speed.
   */
  public static Arbitrary<Mover> movers() {
    Arbitrary<Integer> zones = Arbitraries.integers().between(0, 6);
    Arbitrary<Map<Direction, Integer>> seaRoom =
        Combinators.combine(Arbitraries.of(Direction.class), zones)
            .as(Map::entry)
            .list()
            .ofMaxSize(4 * Direction.values().length)
            .map(GwasSituations::tightest);
    return Combinators.combine(
            Arbitraries.of(Craft.class), zones, intents(), Arbitraries.of(Pace.class), seaRoom)
        .as(
            (craft, allowance, intent, pace, room) ->
                new Mover("Unit 1", craft, allowance, intent, pace, room));
  }

  private static Map<Direction, Integer> tightest(List<Map.Entry<Direction, Integer>> limits) {
    Map<Direction, Integer> room = new EnumMap<>(Direction.class);
    limits.forEach(limit -> room.merge(limit.getKey(), limit.getValue(), Math::min));
    return room;
  }

  private static Arbitrary<Intent> intents() {
    return Arbitraries.of(
        Intent.zone("M9"),
        Intent.UNSAID,
        Intent.heading(Heading.NORTH),
        Intent.heading(Heading.SOUTH_WEST),
        Intent.pursue("Fleet 2"),
        Intent.evade("Fleet 2"),
        Intent.port("Rosyth"),
        Intent.HOLD);
  }

  /**
   * Returns up to 6 fields for up to 5 sites, sometimes more than they can hold. They shrink toward
   * one site and no fields.
   */
  public static Arbitrary<Minefields> minefields() {
    return Combinators.combine(
            Arbitraries.integers().between(1, 5),
            Arbitraries.integers().between(0, 6),
            Arbitraries.integers().between(1, 3))
        .as(Minefields::new);
  }
}
