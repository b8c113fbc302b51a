package dev.seafog.ai.sevenseas;

import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.AxisSetUp.Carrier;
import dev.seafog.ai.sevenseas.AxisSetUp.Deployment;
import dev.seafog.ai.sevenseas.AxisSetUp.Hangars;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The two sheets before turn 1 at the table. Each comes back until it is accepted. */
final class TableSetUp {
  static final List<Field> PLANES =
      Stream.of("fighters", "dive", "torpedo")
          .map(type -> Field.of(type, new Form.Count(0, Planes.MAX)))
          .toList();

  private static final int LONGEST_LEG = 99;

  private final Notes notes;
  private final Step step;

  /** The carriers named since planes were last shared out, by name. */
  private final Map<String, Carrier> carriers = new LinkedHashMap<>();

  TableSetUp(Notes notes, Step step) {
    this.notes = notes;
    this.step = step;
  }

  /** Asks a sheet again and again until it comes to true. */
  static void until(Supplier<Sheet<Boolean>> sheet, Step step) {
    boolean accepted;
    do {
      accepted = sheet.get().ask(step);
    } while (!accepted);
  }

  static Planes planes(Sheet.Values values) {
    return new Planes(values.number("fighters"), values.number("dive"), values.number("torpedo"));
  }

  void allies() {
    until(this::alliedSheet, step);
  }

  private Sheet<Boolean> alliedSheet() {
    String text =
        "Set up the Allies first, and check these against your turn track.\n  Night turns: "
            + Words.and(notes.calendar.nights())
            + ".\n"
            + OptionSwitch.line(notes.options);
    Sheet<Boolean> sheet = addCalendar(new Sheet<>(text, () -> true), notes, false);
    return OptionSwitch.addTo(
        sheet,
        notes.options,
        options -> {
          notes.options = options;
          return false;
        });
  }

  void axis(Deployment plan, Function<Hangars, Map<String, Planes>> share) {
    until(() -> axisSheet(plan, share), step);
  }

  private Sheet<Boolean> axisSheet(Deployment plan, Function<Hangars, Map<String, Planes>> share) {
    StringJoiner text = new StringJoiner("\n");
    text.add("Set up the Axis, and check these distances on your map.");
    for (Fleet fleet : Fleet.MAIN) {
      Leg first = Leg.of(fleet, plan.objective(), 1);
      Leg second = Leg.of(fleet, plan.objective(), Navigation.CANAL_TURN);
      text.add(
          "  %s: %s from %s to %s, then %d to %s."
              .formatted(
                  fleet.subject(),
                  Navigation.hexes(notes.length(first)),
                  plan.start(fleet),
                  first.destination(),
                  notes.length(second),
                  second.destination()));
    }
    text.add(
        carriers.isEmpty()
            ? "  Planes: one fighter to each light carrier, up to two to each fleet carrier, and the"
                + " rest where there is most room. To have it worked out, name each carrier."
            : "  Carriers waiting for their planes: " + Words.and(carriers.keySet()) + ".");
    Sheet<Boolean> sheet =
        addLeg(new Sheet<>(text.toString(), () -> true), notes, plan, 0, false)
            .on(
                "carrier",
                "Name one of a fleet's carriers, as in: carrier light 3 Ryujo.",
                List.of(
                    Field.of("size", Form.Choice.of(List.of("fleet", "light"))),
                    Field.of("capacity", new Form.Count(1, Planes.MAX)),
                    Field.of("name", new Form.Text())),
                values -> {
                  String name = values.text("name");
                  boolean light = values.text("size").equals("light");
                  carriers.put(name, new Carrier(name, light, values.number("capacity")));
                  return false;
                });
    return carriers.isEmpty()
        ? sheet
        : sheet.on(
            "share",
            "Share so many fighters, dive bombers and torpedo bombers among those carriers.",
            PLANES,
            values -> {
              Map<String, Planes> unused =
                  share.apply(new Hangars(List.copyOf(carriers.values()), planes(values)));
              carriers.clear();
              return false;
            });
  }

  static <T> Sheet<T> addCalendar(Sheet<T> sheet, Notes notes, T again) {
    return sheet.on(
        "calendar",
        "The turns in a day, the turns in a night, and a turn on which a night begins.",
        Stream.of("day", "night", "nightfall")
            .map(name -> Field.of(name, new Form.Count(1, Calendar.LAST_TURN)))
            .toList(),
        v -> {
          notes.calendar = new Calendar(v.number("day"), v.number("night"), v.number("nightfall"));
          return again;
        });
  }

  static <T> Sheet<T> addLeg(Sheet<T> sheet, Notes notes, Deployment plan, int turn, T again) {
    List<Leg> legs = new ArrayList<>();
    for (Fleet fleet : Fleet.MAIN) {
      legs.add(Leg.of(fleet, plan.objective(), 1));
      legs.add(Leg.of(fleet, plan.objective(), Navigation.CANAL_TURN));
    }
    return sheet.on(
        "leg",
        "The whole leg that ends at this place is so many hexes long.",
        List.of(
            Field.of("place", Form.Choice.of(legs.stream().map(Leg::destination).toList())),
            Field.of("hexes", new Form.Count(1, LONGEST_LEG))),
        values -> {
          String place = values.text("place");
          // A fleet that has been told that it has arrived keeps its date.
          if (legs.stream()
              .anyMatch(
                  l ->
                      l.destination().equals(place)
                          && l.due() <= turn
                          && notes.hexesToGo(l) == 0)) {
            notes.sailed.put(place, values.number("hexes"));
          }
          notes.lengths.put(place, values.number("hexes"));
          return again;
        });
  }
}
