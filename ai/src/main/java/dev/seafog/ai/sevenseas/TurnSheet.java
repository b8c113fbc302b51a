package dev.seafog.ai.sevenseas;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.AirStrikes.Contact;
import dev.seafog.ai.sevenseas.Calendar.Light;
import dev.seafog.ai.sevenseas.Notes.Holder;
import dev.seafog.ai.sevenseas.Progress.Phase;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The one sheet of a turn at the table. It assumes that nothing is in range and nothing is lost.
 */
final class TurnSheet {
  private static final Phase AGAIN = Phase.ALLIED_MOVEMENT;
  private static final int MOST_TRANSPORTS = 99;

  private final Progress now;
  private final Notes notes;
  private final Step step;
  private final Light light;

  TurnSheet(Progress now, Notes notes, Step step) {
    this.now = now;
    this.notes = notes;
    this.step = step;
    this.light = notes.calendar.light(now.turn());
  }

  /** Names each Axis fleet and airbase, under the word that is typed for it. */
  static Map<String, String> airGroups(Notes notes, Progress now) {
    Map<String, String> groups = new LinkedHashMap<>();
    notes.fleets(now.turn()).forEach(fleet -> groups.put(fleet.toString(), fleet.title()));
    notes.heldBy(Holder.AXIS).forEach(place -> groups.put(place, Base.title(place)));
    return groups;
  }

  /** Asks for one line, and returns the phase that comes next. */
  Phase ask() {
    Sheet<Phase> sheet = new Sheet<>(text(), () -> Phase.AIR);
    if (light != Light.NIGHT) {
      addContacts(sheet, "carriers", "spotted Allied carriers", true);
    }
    if (light == Light.LAST_DAYLIGHT) {
      addContacts(sheet, "targets", "Allied airbases, or spotted forces without carriers,", false);
    }
    sheet.on(
        "engaged",
        "Allied ships end their move in this fleet's hex. Say it again to take it back.",
        List.of(fleetField(notes.fleets(now.turn()))),
        noting(values -> toggle(notes.engaged, fleet(values))));
    addLosses(sheet, AGAIN);
    addAshore(sheet);
    sheet.on(
        "afloat",
        "This fleet is still on the map after all.",
        List.of(fleetField(notes.gone)),
        noting(values -> shipsOf(fleet(values)).forEach(notes::restore)));
    TableSetUp.addLeg(sheet, notes, now.deployment().orElseThrow(), now.turn(), AGAIN);
    TableSetUp.addCalendar(sheet, notes, AGAIN);
    return sheet.on("end", "End the game here.", List.of(), values -> Phase.SCORING).ask(step);
  }

  /** Waits for a surface combat to be fought, since its losses bear on the rest of the turn. */
  void askLosses(Fleet fleet) {
    TableSetUp.until(
        () ->
            addLosses(
                new Sheet<>(
                    "Fight it out on the board, and give any Axis losses.\n"
                        + (notes.gone.contains(fleet)
                            ? "  " + fleet.subject() + " is sunk."
                            : line(fleet)),
                    () -> true),
                false),
        step);
  }

  private String text() {
    StringJoiner text = new StringJoiner("\n");
    text.add(
        now.status(notes.calendar)
            + ". Make the Allies' moves"
            + (light == Light.NIGHT ? "." : " and strikes."));
    notes.fleets(now.turn()).forEach(fleet -> text.add(line(fleet)));
    notes.ashore.forEach((place, holder) -> text.add("  " + place + ": " + holder.words + "."));
    notes.contacts.forEach(
        (group, contacts) ->
            text.add(
                "  In range of %s: %s."
                    .formatted(
                        group,
                        Words.and(
                            Lists.transform(
                                contacts, c -> (c.carriers() ? "carriers in " : "") + c.hex())))));
    if (light != Light.NIGHT && notes.contacts.isEmpty()) {
      text.add(
          "  The Axis spots ships %d hexes off. Assumed: %s is in its range."
              .formatted(
                  AirStrikes.SEARCH_RANGE,
                  light == Light.DAY ? "no spotted carrier" : "no spotted force and no airbase"));
    }
    return text.toString();
  }

  private String line(Fleet fleet) {
    return "  "
        + fleet.subject()
        + ": "
        + notes.describe(fleet, now)
        + (notes.engaged.contains(fleet) ? "; Allied ships are in its hex" : "")
        + outlook(fleet)
        + ".";
  }

  /** Says what accepting the sheet will bring, or what Seafog is waiting to be told. */
  private String outlook(Fleet fleet) {
    if (fleet == Fleet.VICHY) {
      return notes.isVichyAtExit()
          ? "; it is about to leave the map"
          : notes.vichyArrived ? "" : "; say when it has arrived";
    }
    Navigation.Leg leg = now.leg(fleet);
    if (notes.ashore.get(leg.destination()) == Holder.DISPUTED
        && notes.transports(fleet) > 0
        && notes.hasTroops(fleet)) {
      return "; it lands troops until you say that it is empty";
    }
    return now.turn() >= leg.due() ? "; its orders for the shore come next" : "";
  }

  private void addContacts(Sheet<Phase> sheet, String verb, String what, boolean carriers) {
    Map<String, String> groups = airGroups(notes, now);
    sheet.on(
        verb,
        "This Axis fleet or base has %s in range in these hexes, nearest first.".formatted(what),
        List.of(
            Field.of("from", Form.Choice.of(groups.keySet())),
            Field.of("hex", new Form.Text()).optional().repeated()),
        noting(
            values -> {
              String group = Objects.requireNonNull(groups.get(values.text("from")));
              List<Contact> contacts =
                  new ArrayList<>(notes.contacts.getOrDefault(group, List.of()));
              contacts.removeIf(contact -> contact.carriers() == carriers);
              List<String> hexes = values.all("hex");
              Require.distinct("hex", hexes);
              hexes.forEach(hex -> contacts.add(new Contact(hex, hexes.indexOf(hex), carriers)));
              notes.contacts.compute(
                  group, (g, old) -> contacts.isEmpty() ? null : List.copyOf(contacts));
            }));
  }

  private <T> Sheet<T> addLosses(Sheet<T> sheet, T again) {
    List<Fleet> fleets = notes.fleets(now.turn());
    Field invader = fleetField(fleets.stream().filter(Fleet.MAIN::contains).toList());
    return sheet
        .on(
            "transports",
            "This fleet has so many transports afloat, loaded or empty.",
            List.of(invader, Field.of("number", new Form.Count(0, MOST_TRANSPORTS))),
            values -> {
              notes.transports.put(fleet(values), values.number("number"));
              return again;
            })
        .on(
            "empty",
            "This fleet's transports have no ground units left aboard.",
            List.of(invader),
            values -> {
              notes.loaded.put(fleet(values), false);
              return again;
            })
        .on(
            "loaded",
            "This fleet still has ground units to land after all.",
            List.of(invader),
            values -> {
              notes.loaded.put(fleet(values), true);
              return again;
            })
        .on(
            "sunk",
            "Every ship of this fleet is sunk.",
            List.of(fleetField(fleets)),
            values -> {
              sink(fleet(values));
              return again;
            });
  }

  private void sink(Fleet fleet) {
    notes.gone.addAll(shipsOf(fleet));
    notes.engaged.remove(fleet);
    notes.contacts.remove(fleet.title());
  }

  /** Until they leave it, the Vichy ships share the European fleet's fate. */
  private List<Fleet> shipsOf(Fleet fleet) {
    return fleet == Fleet.EUROPEAN && now.turn() < Navigation.VICHY_TURN
        ? List.of(fleet, Fleet.VICHY)
        : List.of(fleet);
  }

  private void addAshore(Sheet<Phase> sheet) {
    sheet.on(
        "held",
        "The fight for this place is won by the axis or the allies, or it is still disputed.",
        List.of(
            Field.of("place", Form.Choice.of(notes.ashore.keySet())),
            Field.of("by", Form.Choice.of(List.of(Holder.values())))),
        noting(v -> notes.hold(v.text("place"), v.choice("by", List.of(Holder.values())))));
    boolean vichyAtSea = notes.fleets(now.turn()).contains(Fleet.VICHY);
    if (vichyAtSea || notes.isVichyAtExit()) {
      sheet.on(
          "arrived",
          "The Vichy ships have reached %s. Say it again to take it back."
              .formatted(notes.vichyDestination()),
          List.of(),
          noting(values -> toggleArrival()));
    }
    if (vichyAtSea) {
      sheet.on(
          "refinery",
          "The refinery is destroyed, or it is standing after all.",
          List.of(Field.of("state", Form.Choice.of(List.of("destroyed", "standing")))),
          noting(values -> refinery(values.text("state").equals("destroyed"))));
    }
  }

  private void toggleArrival() {
    if (notes.isVichyAtExit()) {
      notes.restore(Fleet.VICHY);
    } else {
      notes.vichyArrived = !notes.vichyArrived;
    }
  }

  /** The Vichy ships have already had this turn's order, so a change gives them a new one. */
  private void refinery(boolean destroyed) {
    if (destroyed != notes.refineryDestroyed) {
      notes.refineryDestroyed = destroyed;
      notes.sendVichy(destroyed ? Navigation.Errand.LEAVE : Navigation.Errand.RAID);
      step.report(
          "S9",
          () ->
              "The refinery is %s, so the Vichy squadron makes its best speed for %s instead."
                  .formatted(destroyed ? "destroyed" : "standing", notes.vichyDestination()));
    }
  }

  private static Function<Sheet.Values, Phase> noting(Consumer<Sheet.Values> change) {
    return values -> {
      change.accept(values);
      return AGAIN;
    };
  }

  private static void toggle(Set<Fleet> fleets, Fleet fleet) {
    if (!fleets.remove(fleet)) {
      fleets.add(fleet);
    }
  }

  private static Field fleetField(Collection<Fleet> fleets) {
    return Field.of("fleet", Form.Choice.of(fleets));
  }

  private static Fleet fleet(Sheet.Values values) {
    return values.choice("fleet", List.of(Fleet.values()));
  }
}
