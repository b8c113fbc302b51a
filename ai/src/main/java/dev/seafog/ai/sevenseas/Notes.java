package dev.seafog.ai.sevenseas;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.seafog.ai.sevenseas.AirStrikes.Contact;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.core.Words;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the player has said about the board: a working copy, for one step. */
final class Notes {
  /** Until the player says otherwise, a fleet has enough transports to land from two. */
  static final int USUAL_TRANSPORTS = 2;

  /** Who has a place at which the Axis has landed. */
  enum Holder {
    AXIS("an Axis airbase"),
    ALLIES("held by the Allies"),
    DISPUTED("Axis ground units are ashore");

    final String words;

    Holder(String words) {
      this.words = words;
    }

    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  /** The points on the board, without those for the options. */
  record Score(double allied, double axis) {}

  /** The notes as they are kept between steps. */
  record Kept(
      Calendar calendar,
      Set<Options.Option> options,
      Map<String, Integer> lengths,
      Map<String, Integer> sailed,
      Map<Fleet, Integer> transports,
      Map<Fleet, Boolean> loaded,
      Set<Fleet> gone,
      Map<String, Holder> ashore,
      Map<String, Planes> ready,
      boolean refineryDestroyed,
      Navigation.Errand errand,
      boolean vichyArrived,
      Map<String, List<Contact>> contacts,
      Set<Fleet> engaged,
      Optional<Score> score) {
    static final Kept BLANK =
        new Kept(
            Calendar.DEFAULTS,
            Set.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            Set.of(),
            Map.of(),
            Map.of(),
            false,
            Navigation.Errand.RAID,
            false,
            Map.of(),
            Set.of(),
            Optional.empty());
  }

  Calendar calendar;
  Set<Options.Option> options;

  /** Each leg's length, and the hexes sailed on it, by its destination. */
  final Map<String, Integer> lengths;

  final Map<String, Integer> sailed;
  final Map<Fleet, Integer> transports;

  /** Whether a fleet's transports have ground units aboard, where the player has said. */
  final Map<Fleet, Boolean> loaded;

  /** The fleets that are sunk, or have left the map. */
  final Set<Fleet> gone;

  final Map<String, Holder> ashore;

  /** The last answer about each air group's ready planes. */
  final Map<String, Planes> ready;

  boolean refineryDestroyed;
  private Navigation.Errand errand;

  /** Whether the Vichy ships have reached the place that they are bound for. */
  boolean vichyArrived;

  /** What each air group has in range, in this turn alone. */
  final Map<String, List<Contact>> contacts;

  /** The fleets that have Allied ships in their hex, in this turn alone. */
  final Set<Fleet> engaged;

  Optional<Score> score;

  Notes(Kept kept) {
    calendar = kept.calendar();
    options = kept.options();
    lengths = new LinkedHashMap<>(kept.lengths());
    sailed = new LinkedHashMap<>(kept.sailed());
    transports = new LinkedHashMap<>(kept.transports());
    loaded = new LinkedHashMap<>(kept.loaded());
    gone = new LinkedHashSet<>(kept.gone());
    ashore = new LinkedHashMap<>(kept.ashore());
    ready = new LinkedHashMap<>(kept.ready());
    refineryDestroyed = kept.refineryDestroyed();
    errand = kept.errand();
    vichyArrived = kept.vichyArrived();
    contacts = new LinkedHashMap<>(kept.contacts());
    engaged = new LinkedHashSet<>(kept.engaged());
    score = kept.score();
  }

  Kept keep() {
    return new Kept(
        calendar,
        options,
        ImmutableMap.copyOf(lengths),
        ImmutableMap.copyOf(sailed),
        ImmutableMap.copyOf(transports),
        ImmutableMap.copyOf(loaded),
        ImmutableSet.copyOf(gone),
        ImmutableMap.copyOf(ashore),
        ImmutableMap.copyOf(ready),
        refineryDestroyed,
        errand,
        vichyArrived,
        ImmutableMap.copyOf(contacts),
        ImmutableSet.copyOf(engaged),
        score);
  }

  /** Returns the fleets that are on the map in a turn. */
  List<Fleet> fleets(int turn) {
    return Stream.of(Fleet.values())
        .filter(f -> !gone.contains(f) && (f != Fleet.VICHY || turn >= Navigation.VICHY_TURN))
        .toList();
  }

  List<String> heldBy(Holder holder) {
    return ashore.keySet().stream().filter(place -> ashore.get(place) == holder).toList();
  }

  /** Until the player counts a leg, it is as long as a hex every second turn makes it. */
  int length(Leg leg) {
    return lengths.getOrDefault(leg.destination(), leg.turns() / 2);
  }

  int hexesToGo(Leg leg) {
    return Math.max(0, length(leg) - sailed.getOrDefault(leg.destination(), 0));
  }

  int transports(Fleet fleet) {
    return transports.getOrDefault(fleet, USUAL_TRANSPORTS);
  }

  /** Unless the player says otherwise, a fleet has troops until it is beaten at the canal. */
  boolean hasTroops(Fleet fleet) {
    return loaded.getOrDefault(fleet, ashore.get(canalEnd(fleet)) != Holder.ALLIES);
  }

  /** Notes who has a place. An Allied win at the canal outdates an earlier report of troops. */
  void hold(String place, Holder holder) {
    ashore.put(place, holder);
    for (Fleet fleet : Fleet.MAIN) {
      if (holder == Holder.ALLIES && place.equals(canalEnd(fleet))) {
        loaded.remove(fleet, true);
      }
    }
  }

  private static String canalEnd(Fleet fleet) {
    return fleet == Fleet.JAPANESE ? Places.PANAMA : Places.COLON;
  }

  /** Returns whether the Vichy ships have been reported at the hex from which they leave. */
  boolean isVichyAtExit() {
    return vichyArrived && errand == Navigation.Errand.LEAVE;
  }

  /** Puts a fleet back on the map. Vichy ships that had left it are on their way out again. */
  void restore(Fleet fleet) {
    gone.remove(fleet);
    if (fleet == Fleet.VICHY && isVichyAtExit()) {
      vichyArrived = false;
    }
  }

  String vichyDestination() {
    return errand.destination();
  }

  void sendVichy(Navigation.Errand next) {
    vichyArrived &= next == errand;
    errand = next;
  }

  /** Says where a fleet is, as far as the notes tell, and what it has. */
  String describe(Fleet fleet, Progress now) {
    if (fleet == Fleet.VICHY) {
      return (vichyArrived ? "at " : "bound for ") + vichyDestination();
    }
    Leg leg = now.leg(fleet);
    return (hexesToGo(leg) == 0 ? "at " : Navigation.hexes(hexesToGo(leg)) + " from ")
        + leg.destination()
        + ", with "
        + (transports.containsKey(fleet)
            ? Words.count(transports(fleet), "transport")
            : "two transports or more")
        + (transports(fleet) > 0 && !hasTroops(fleet) ? " and no troops aboard" : "");
  }
}
