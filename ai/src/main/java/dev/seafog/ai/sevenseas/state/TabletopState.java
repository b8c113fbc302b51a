package dev.seafog.ai.sevenseas.state;

import static dev.seafog.core.Immutables.plus;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.seafog.ai.sevenseas.AirStrikes;
import dev.seafog.ai.sevenseas.Calendar;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.core.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A game at the table: what the player has said about the board. Fleets and airbases go by id.
 *
 * @param airRange how far Axis planes strike, once the player has said
 * @param lengths each leg's length, by its destination
 * @param sailed the hexes sailed on each leg
 * @param loaded whether a fleet's transports have ground units aboard, where the player has said
 * @param gone the fleets that are sunk, or have left the map
 * @param ready the last answer about each fleet's or airbase's ready planes
 * @param vichyArrived whether the Vichy ships have reached the place that they are bound for
 * @param contacts what the player has reported in range of each, in this turn
 * @param struck what each had and saw when it was given this turn's strike
 * @param engaged the fleets that have Allied ships in their hex, in this turn
 * @param shown what the turn's first sheet shows that the Axis does
 * @param tasks what the Axis has been ordered to do since that sheet
 */
@RecordBuilder
@RecordBuilder.Options(useUnmodifiableCollections = true)
public record TabletopState(
    AxisProgress progress,
    Calendar calendar,
    Set<Options.Option> options,
    Optional<Integer> airRange,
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
    Map<String, List<AirStrikes.Contact>> contacts,
    Map<String, AirStrikes.Sky> struck,
    Set<Fleet> engaged,
    List<Task> shown,
    List<Task> tasks,
    Optional<Points> score)
    implements TabletopStateBuilder.With, SolitaireState<TabletopState> {
  public static final TabletopState START =
      TabletopStateBuilder.builder()
          .progress(AxisProgress.START)
          .calendar(Calendar.DEFAULTS)
          .errand(Navigation.Errand.RAID)
          .build();

  /** Until the player says otherwise, a fleet has enough transports to land from two. */
  private static final int USUAL_TRANSPORTS = 2;

  /** Who has a place at which the Axis has landed. */
  public enum Holder {
    AXIS("an Axis airbase"),
    ALLIES("held by the Allies"),
    DISPUTED("Axis ground units are ashore");

    public final String words;

    Holder(String words) {
      this.words = words;
    }

    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  /** The points on the board, without those for the options. */
  public record Points(double allied, double axis) {}

  public TabletopState {
    options = ImmutableSet.copyOf(options);
    lengths = ImmutableMap.copyOf(lengths);
    sailed = ImmutableMap.copyOf(sailed);
    transports = ImmutableMap.copyOf(transports);
    loaded = ImmutableMap.copyOf(loaded);
    gone = ImmutableSet.copyOf(gone);
    ashore = ImmutableMap.copyOf(ashore);
    ready = ImmutableMap.copyOf(ready);
    contacts = ImmutableMap.copyOf(contacts);
    struck = ImmutableMap.copyOf(struck);
    engaged = ImmutableSet.copyOf(engaged);
    shown = List.copyOf(shown);
    tasks = List.copyOf(tasks);
  }

  @Override
  public TabletopState progressed(AxisProgress next) {
    return withProgress(next);
  }

  @Override
  public boolean isAtSea(Fleet fleet) {
    return !gone.contains(fleet) && (fleet != Fleet.VICHY || turn() >= Navigation.VICHY_TURN);
  }

  public List<Fleet> fleets() {
    return Stream.of(Fleet.values()).filter(this::isAtSea).toList();
  }

  public List<String> heldBy(Holder holder) {
    return ashore.keySet().stream().filter(place -> ashore.get(place) == holder).toList();
  }

  /** Until the player counts a leg, it is as long as a hex every second turn makes it. */
  public int length(Navigation.Leg leg) {
    return lengths.getOrDefault(leg.destination(), leg.turns() / 2);
  }

  public int hexesToGo(Navigation.Leg leg) {
    return Math.max(0, length(leg) - sailed.getOrDefault(leg.destination(), 0));
  }

  /** Notes a leg's length. A fleet that has been told that it has arrived keeps its date. */
  public TabletopState measuring(Navigation.Leg leg, int hexes) {
    boolean arrived = leg.due() <= turn() && hexesToGo(leg) == 0;
    return withLengths(plus(lengths, leg.destination(), hexes))
        .withSailed(arrived ? plus(sailed, leg.destination(), hexes) : sailed);
  }

  public int transportsOf(Fleet fleet) {
    return transports.getOrDefault(fleet, USUAL_TRANSPORTS);
  }

  /** Unless the player says otherwise, a fleet has troops until it is beaten at the canal. */
  public boolean hasTroops(Fleet fleet) {
    return loaded.getOrDefault(fleet, ashore.get(canalEnd(fleet)) != Holder.ALLIES);
  }

  /** Notes who has a place. An Allied win at the canal outdates an earlier report of troops. */
  public TabletopState held(String place, Holder holder) {
    Predicate<Fleet> beaten = fleet -> holder == Holder.ALLIES && place.equals(canalEnd(fleet));
    return withAshore(plus(ashore, place, holder))
        .withLoaded(
            Maps.filterEntries(loaded, load -> !load.getValue() || !beaten.test(load.getKey())));
  }

  private static String canalEnd(Fleet fleet) {
    return fleet == Fleet.JAPANESE ? Places.PANAMA : Places.COLON;
  }

  /** Returns whether the Vichy ships have been reported at the hex from which they leave. */
  public boolean isVichyAtExit() {
    return vichyArrived && errand == Navigation.Errand.LEAVE;
  }

  public TabletopState sendingVichy(Navigation.Errand next) {
    return withVichyArrived(vichyArrived && next == errand).withErrand(next);
  }

  public TabletopState scored(String allied, String axis) {
    return withScore(Optional.of(new Points(Double.parseDouble(allied), Double.parseDouble(axis))));
  }
}
