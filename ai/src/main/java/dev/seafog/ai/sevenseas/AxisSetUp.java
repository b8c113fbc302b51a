package dev.seafog.ai.sevenseas;

import static dev.seafog.core.Immutables.first;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Dice;
import dev.seafog.tables.Table;
import dev.seafog.tables.sevenseas.Objective;
import dev.seafog.tables.sevenseas.SevenSeasTables;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where the Axis starts (S5), and which carrier takes which planes (S6). Stateless. */
public final class AxisSetUp {
  /**
   * The Axis plan. Immutable.
   *
   * @param japaneseStart the hex in which the whole Japanese fleet starts
   * @param europeanStart the hex in which the whole European fleet starts
   * @param objective the airbase that the Japanese invade
   */
  public record Deployment(String japaneseStart, String europeanStart, Objective objective) {
    /** Returns the hex in which a fleet starts. */
    public String start(Fleet fleet) {
      return fleet == Fleet.JAPANESE ? japaneseStart : europeanStart;
    }
  }

  /**
   * An Axis carrier. Immutable.
   *
   * @param id the host's name for it
   * @param light whether it is a light carrier rather than a fleet carrier
   * @param capacity the planes that it can hold, at least one
   */
  public record Carrier(String id, boolean light, int capacity) {
    /** Checks the capacity. */
    public Carrier {
      Require.range("The capacity of " + id, capacity, 1, Planes.MAX);
    }
  }

  /**
   * One fleet's carriers, and the planes to share among them. Immutable.
   *
   * @param carriers at most 100; of equals, the first listed is served first
   */
  public record Hangars(List<Carrier> carriers, Planes planes) {
    /** Checks that the carriers have different names, and room for the planes. */
    public Hangars {
      carriers = List.copyOf(carriers);
      Require.range("The number of carriers", carriers.size(), 0, 100);
      Require.distinct("carrier", Lists.transform(carriers, Carrier::id));
      int room = carriers.stream().mapToInt(Carrier::capacity).sum();
      String refusal = "The carriers have room for %s, not %s.";
      Require.that(planes.total() <= room, refusal, Words.count(room, "plane"), planes.total());
    }

    private Optional<String> objection(Map<String, Planes> loads) {
      boolean all = loads.size() == carriers.size() && Planes.sum(loads.values()).equals(planes);
      return first(carriers, c -> !loads.containsKey(c.id()) || room(c, loads) < 0)
          .map(c -> c.id() + " needs a load of " + c.capacity() + " planes at most.")
          .or(() -> Objection.unless(all, "These carriers must hold %s between them.", planes));
    }
  }

  /** Where the fleets start and what the Japanese invade, given the game's tables. */
  public static final Decision<SevenSeasTables, Deployment> DEPLOYMENT =
      Decision.unless("deployment", AxisSetUp::starting).inTheOpen();

  /** Each carrier's planes, by its id. Every plane is placed, and no carrier is overfull. */
  public static final Decision<Hangars, Map<String, Planes>> AIRCRAFT =
      Decision.unless("aircraft", Hangars::objection).inTheOpen();

  /** Makes the three rolls of S5. */
  public static final Doctrine<SevenSeasTables, Deployment> PRINTED_DEPLOYMENT =
      (tables, dice) ->
          new Deployment(
              tables.japaneseStart().roll(dice),
              tables.europeanStart().roll(dice),
              tables.objective().roll(dice));

  /**
   * Gives each light carrier a fighter, then each fleet carrier one and a second, then each plane
   * that remains to the carrier with the most room (S6).
   */
  public static final Doctrine<Hangars, Map<String, Planes>> PRINTED_AIRCRAFT = AxisSetUp::share;

  private AxisSetUp() {}

  private static Optional<String> starting(SevenSeasTables tables, Deployment plan) {
    for (Fleet fleet : Fleet.MAIN) {
      Table<String> starts =
          fleet == Fleet.JAPANESE ? tables.japaneseStart() : tables.europeanStart();
      if (starts.rows().stream().noneMatch(row -> row.result().equals(plan.start(fleet)))) {
        return Optional.of(fleet.subject() + " cannot start in " + plan.start(fleet) + ".");
      }
    }
    return Optional.empty();
  }

  private static Map<String, Planes> share(Hangars hangars, Dice dice) {
    String reason = "Light carriers take a fighter each, then fleet carriers up to two each.";
    dice.because("S6", () -> reason + " The other planes go where there is most room.");
    List<Carrier> carriers = hangars.carriers();
    Map<String, Planes> loads = new LinkedHashMap<>();
    carriers.forEach(carrier -> loads.put(carrier.id(), Planes.NONE));
    List<Carrier> light = carriers.stream().filter(Carrier::light).toList();
    List<Carrier> fleet = carriers.stream().filter(carrier -> !carrier.light()).toList();
    int fighters = hangars.planes().fighters();
    for (Carrier carrier : Iterables.concat(light, fleet, fleet)) {
      if (fighters > 0 && room(carrier, loads) > 0) {
        loads.merge(carrier.id(), Planes.FIGHTER, Planes::plus);
        fighters--;
      }
    }
    // Spare fighters go first, while the fleet carriers still have the most room.
    for (Planes plane : Lists.reverse(hangars.planes().withFighters(fighters).oneByOne())) {
      Carrier emptiest = Collections.max(carriers, Comparator.comparingInt(c -> room(c, loads)));
      loads.merge(emptiest.id(), plane, Planes::plus);
    }
    return ImmutableMap.copyOf(loads);
  }

  private static int room(Carrier carrier, Map<String, Planes> loads) {
    return carrier.capacity() - loads.getOrDefault(carrier.id(), Planes.NONE).total();
  }
}
