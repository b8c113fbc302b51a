package dev.seafog.ai.sevenseas.tabletop;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.AirStrikes;
import dev.seafog.ai.sevenseas.AirStrikes.Contact;
import dev.seafog.ai.sevenseas.AirStrikes.Sky;
import dev.seafog.ai.sevenseas.Calendar.Light;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.flow.AxisOrders;
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.ai.sevenseas.state.Progress;
import dev.seafog.ai.sevenseas.state.TabletopState;
import dev.seafog.ai.sevenseas.state.TabletopState.Holder;
import dev.seafog.ai.sevenseas.state.Task;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Axis strikes at the table (S12, S13). Each is ordered as soon as its planes are known. */
final class Strikes {
  static final int MOST_PLANES = 99;
  private static final int LONGEST_RANGE = 99;
  private static final Question<Integer> FIGHTERS = Question.number("fighters", 0, MOST_PLANES);
  private static final Question<Integer> DIVE = Question.number("dive", 0, MOST_PLANES);
  private static final Question<Integer> TORPEDO = Question.number("torpedo", 0, MOST_PLANES);
  static final List<Question<?>> PLANES = List.of(FIGHTERS, DIVE, TORPEDO);

  private Strikes() {}

  static Planes planes(Sheet.Values values) {
    return new Planes(values.get(FIGHTERS), values.get(DIVE), values.get(TORPEDO));
  }

  /** Returns the title of each Axis fleet and airbase, by its id. */
  static Map<String, String> airGroups(TabletopState state) {
    Map<String, String> groups = new LinkedHashMap<>();
    state.fleets().forEach(fleet -> groups.put(fleet.toString(), fleet.title()));
    state.heldBy(Holder.AXIS).forEach(place -> groups.put(Base.id(place), Base.title(place)));
    return groups;
  }

  private static Light light(TabletopState state) {
    return state.calendar().light(state.turn());
  }

  /** Asks once, when an airbase could first be struck. */
  static TabletopState askRange(TabletopState state, Step step) {
    if (state.airRange().isPresent()
        || light(state) != Light.LAST_DAYLIGHT
        || airGroups(state).isEmpty()) {
      return state;
    }
    return state.withAirRange(
        Optional.of(
            step.ask(
                Question.number("How many hexes off can Axis planes strike?", 0, LONGEST_RANGE)
                    .named("air-range")
                    .usually(AirStrikes.SEARCH_RANGE))));
  }

  /** Returns the airbases that the timetable puts in range, then what the player has reported. */
  static List<Contact> contacts(TabletopState state, String id) {
    List<Contact> contacts = new ArrayList<>();
    if (light(state) == Light.NIGHT || !airGroups(state).containsKey(id)) {
      return contacts;
    }
    List<Contact> reported = state.contacts().getOrDefault(id, List.of());
    if (light(state) == Light.LAST_DAYLIGHT) {
      distances(state, id)
          .forEach(
              (place, hexes) -> {
                boolean listed =
                    reported.stream().anyMatch(c -> Words.key(c.hex()).equals(Words.key(place)));
                if (hexes <= state.airRange().orElse(0)
                    && state.ashore().get(place) != Holder.AXIS
                    && !listed) {
                  contacts.add(new Contact(place, hexes, false));
                }
              });
    }
    int farthest = contacts.stream().mapToInt(Contact::distance).max().orElse(0);
    reported.forEach(
        c -> contacts.add(new Contact(c.hex(), farthest + c.distance(), c.carriers())));
    return contacts;
  }

  /** Returns how far a fleet or captured airbase is from each airbase on its route. */
  private static Map<String, Integer> distances(TabletopState state, String id) {
    Progress now = state.progress();
    for (Fleet fleet : Fleet.MAIN) {
      Navigation.Leg first = now.leg(fleet, 1);
      Navigation.Leg second = now.leg(fleet, Navigation.CANAL_TURN);
      int between = state.length(second);
      if (id.equals(fleet.toString())) {
        int toCanal = state.hexesToGo(first) + state.hexesToGo(second);
        return ImmutableMap.of(
            first.destination(), Math.abs(toCanal - between), second.destination(), toCanal);
      } else if (id.equals(Base.id(first.destination()))
          || id.equals(Base.id(second.destination()))) {
        return ImmutableMap.of(first.destination(), between, second.destination(), between);
      }
    }
    boolean atRefinery = state.vichyArrived() && state.errand() == Navigation.Errand.RAID;
    return atRefinery ? Map.of(Places.PORT_OF_SPAIN, 0) : Map.of();
  }

  /** Orders each strike afresh whose planes or targets have changed. */
  static TabletopState order(TabletopState before, Step step) {
    Map<String, String> groups = airGroups(before);
    Map<String, Sky> skies = new LinkedHashMap<>();
    for (String id : groups.keySet()) {
      Planes ready = before.ready().get(id);
      if (ready != null && !contacts(before, id).isEmpty()) {
        skies.put(id, new Sky(ready, light(before), contacts(before, id)));
      }
    }
    List<Task> shown = new ArrayList<>(before.shown());
    for (String id : Sets.union(before.struck().keySet(), skies.keySet())) {
      Sky sky = skies.get(id);
      if (sky == null || !sky.equals(before.struck().get(id))) {
        shown.removeIf(task -> task.unit().equals(id) && TaskRows.isStrike(task));
        if (sky == null) {
          step.report(
              "S12",
              () -> new Payload.Ordered(id, "no-strike", "", Facts.NONE),
              () -> TaskRows.title(id) + " sends no strike after all.");
        } else {
          shown.add(strike(id, sky, step));
        }
      }
    }
    return before.withShown(shown).withStruck(skies);
  }

  /** Asks for the planes of any that has a target and no order yet. */
  static TabletopState orderTheRest(TabletopState before, Step step) {
    TabletopState state = before;
    for (String id : airGroups(before).keySet()) {
      List<Contact> contacts = contacts(before, id);
      if (!contacts.isEmpty() && !before.struck().containsKey(id)) {
        Planes last = before.ready().getOrDefault(id, Planes.NONE);
        Planes ready =
            new Sheet<>(
                    "planes",
                    "A strike is due. Go on only if it has " + last + " ready.",
                    () -> last)
                .row(
                    id,
                    TaskRows.title(id),
                    "",
                    Words.capital(TaskRows.wantsPlanes(contacts)),
                    Facts.NONE.with("order", "give-planes"))
                .command(
                    "ready",
                    "It has so many fighters, dive bombers and torpedo bombers ready.",
                    PLANES,
                    Strikes::planes)
                .onRow(id)
                .closing()
                .ask(step);
        Task task = strike(id, new Sky(ready, light(before), contacts), step);
        state = state.withReady(TabletopState.plus(state.ready(), id, ready));
        if (ready.bombers() > 0) {
          state = state.withTasks(Stream.concat(state.tasks().stream(), Stream.of(task)).toList());
        }
      }
    }
    return state;
  }

  private static Task strike(String id, Sky sky, Step step) {
    return AxisOrders.task(id, sky, AxisOrders.strike(id, TaskRows.title(id), sky, step));
  }

  static void addCommands(Sheet<TabletopState> sheet, TabletopState state) {
    Question<String> from = TaskRows.units("from", airGroups(state).keySet());
    if (light(state) != Light.NIGHT) {
      addContacts(
          sheet,
          state,
          from,
          "carriers",
          "Allied carriers, spotted within 3 hexes of any Axis unit,");
      if (light(state) == Light.LAST_DAYLIGHT) {
        addContacts(
            sheet,
            state,
            from,
            "targets",
            "other Allied airbases, or spotted forces without carriers,");
      }
      sheet.command(
          "ready",
          "It has so many fighters, dive bombers and torpedo bombers ready.",
          List.of(from, FIGHTERS, DIVE, TORPEDO),
          v -> state.withReady(TabletopState.plus(state.ready(), v.get(from), planes(v))));
    }
    Question<Integer> range = Question.number("hexes", 0, LONGEST_RANGE);
    sheet
        .command(
            "range",
            "Axis planes strike so many hexes off.",
            List.of(range),
            v -> state.withAirRange(Optional.of(v.get(range))))
        .rare();
  }

  private static void addContacts(
      Sheet<TabletopState> sheet,
      TabletopState state,
      Question<String> from,
      String verb,
      String what) {
    boolean carriers = verb.equals("carriers");
    Question<String> hex = Question.words("hex").optional().repeated();
    sheet.command(
        verb,
        "It has %s in range in these hexes, nearest first. With no hex, it has none."
            .formatted(what),
        List.of(from, hex),
        v -> {
          List<Contact> contacts =
              new ArrayList<>(state.contacts().getOrDefault(v.get(from), List.of()));
          contacts.removeIf(contact -> contact.carriers() == carriers);
          List<String> hexes = v.all(hex);
          Require.distinct("hex", hexes);
          hexes.forEach(name -> contacts.add(new Contact(name, hexes.indexOf(name), carriers)));
          return state.withContacts(
              TabletopState.plus(state.contacts(), v.get(from), List.copyOf(contacts)));
        });
  }
}
