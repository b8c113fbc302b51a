package dev.seafog.ai.sevenseas;

import static dev.seafog.core.Immutables.first;

import com.google.common.collect.Lists;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.sevenseas.Calendar.Light;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.dice.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Whom one Axis fleet or airbase strikes, and with what (S11-S13).
 *
 * <pre>{@code
 * Sky sky = new Sky(new Planes(7, 5, 4), Light.DAY, List.of(new Contact("H10", 2, true)));
 * Strike strike = AirStrikes.PRINTED_STRIKE.decide(sky, dice);
 * }</pre>
 *
 * <p>Stateless.
 */
public final class AirStrikes {
  /** By day, each Axis fleet and airbase spots all Allied ships this many hexes off (S11). */
  public static final int SEARCH_RANGE = 3;

  /**
   * An Allied airbase, or a spotted Allied force, that the planes can reach. Immutable.
   *
   * @param hex the host's name for its hex
   * @param distance how far off it is, in any unit
   * @param carriers whether it is a force with a carrier
   */
  public record Contact(String hex, int distance, boolean carriers) {}

  /**
   * What one Axis fleet or airbase has and sees. Immutable.
   *
   * @param ready its ready planes
   * @param contacts what is in range, leaving out any unspotted force; several may share a hex
   */
  public record Sky(Planes ready, Light light, List<Contact> contacts) {
    /** Copies the list. */
    public Sky {
      contacts = List.copyOf(contacts);
    }

    private Optional<String> objection(Strike strike) {
      Planes aloft = Planes.NONE.withFighters(strike.patrol()).plus(strike.sent());
      List<String> hexes = Lists.transform(contacts, Contact::hex);
      return Objection.among(
          Objection.unless(
              aloft.less(ready).total() == 0, "It has %s ready, not %s.", ready, aloft),
          Objection.unless(light != Light.NIGHT || strike.raids().isEmpty(), "Strikes fly by day."),
          first(strike.raids(), raid -> !hexes.contains(raid.hex()))
              .map(raid -> "Nothing in " + raid.hex() + " is spotted and in range."));
    }
  }

  /** The bombers, and their escort, that are sent to one hex. Immutable. */
  public record Raid(String hex, Planes planes) {}

  /**
   * The orders for one fleet's or base's planes. Immutable.
   *
   * @param raids the raids, nearest first; none if there is no strike
   * @param patrol the fighters kept for combat air patrol
   */
  public record Strike(List<Raid> raids, int patrol) {
    /** Copies the list, and checks the patrol. */
    public Strike {
      raids = List.copyOf(raids);
      Require.range("The number of fighters on patrol", patrol, 0, Planes.MAX);
    }

    /** Returns the planes of all the raids together. */
    public Planes sent() {
      return Planes.sum(Lists.transform(raids, Raid::planes));
    }

    /** Returns, for example, {@code sends 2 dive bombers to H10, and keeps 1 fighter on patrol}. */
    @Override
    public String toString() {
      String sent = String.join("; ", Lists.transform(raids, r -> r.planes() + " to " + r.hex()));
      String kept =
          patrol == 0 ? "" : ", and keeps " + Words.count(patrol, "fighter") + " on patrol";
      return raids.isEmpty() ? "sends no strike" : "sends " + sent + kept;
    }
  }

  /** What to do with the ready planes. Raids fly by day, and only to the hexes of contacts. */
  public static final Decision<Sky, Strike> STRIKE =
      Decision.unless("strike", Sky::objection).inTheOpen();

  /**
   * Strikes carriers whenever it can (S12), and anything else only in the last daylight (S13). Of
   * hexes that are equally near, the first listed comes first.
   */
  public static final Doctrine<Sky, Strike> PRINTED_STRIKE = AirStrikes::strike;

  private AirStrikes() {}

  private static Strike strike(Sky sky, Dice dice) {
    Planes ready = sky.ready();
    List<String> hexes =
        targets(sky, dice).stream()
            .sorted(Comparator.comparingInt(Contact::distance))
            .map(Contact::hex)
            .distinct()
            .limit(ready.bombers())
            .toList();
    if (hexes.isEmpty()) {
      return new Strike(List.of(), ready.fighters());
    }
    int escort = ready.fighters() / 3;
    String dealt = hexes.size() == 1 ? "." : ", dealt round the hexes nearest first.";
    dice.because("S12", () -> "All ready bombers go, with a third of the fighters" + dealt);
    return new Strike(deal(ready.withFighters(escort), hexes), ready.fighters() - escort);
  }

  private static List<Contact> targets(Sky sky, Dice dice) {
    List<Contact> carriers = sky.contacts().stream().filter(Contact::carriers).toList();
    if (sky.light() == Light.NIGHT) {
      dice.because("S12", () -> "Strikes fly by day.");
    } else if (sky.contacts().isEmpty()) {
      dice.because("S12", () -> "Nothing is spotted in range.");
    } else if (sky.ready().bombers() == 0) {
      dice.because("S12", () -> "No bomber is ready, and no fighter flies alone.");
    } else if (!carriers.isEmpty()) {
      dice.because("S12", () -> "An Allied carrier force is in range.");
      return carriers;
    } else if (sky.light() == Light.LAST_DAYLIGHT) {
      dice.because("S13", () -> "It is the last daylight turn, and no carrier is in range.");
      return sky.contacts();
    } else {
      dice.because("S13", () -> "Only carriers are struck before the last daylight turn.");
    }
    return List.of();
  }

  /** Deals planes round the hexes one at a time, type after type, bombers first. */
  private static List<Raid> deal(Planes planes, List<String> hexes) {
    List<Raid> raids = new ArrayList<>(Lists.transform(hexes, hex -> new Raid(hex, Planes.NONE)));
    int next = 0;
    for (Planes plane : planes.oneByOne()) {
      Raid raid = raids.get(next);
      raids.set(next, new Raid(raid.hex(), raid.planes().plus(plane)));
      next = (next + 1) % raids.size();
    }
    return raids;
  }
}
