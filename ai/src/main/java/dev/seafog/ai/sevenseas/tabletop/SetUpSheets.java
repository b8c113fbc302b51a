package dev.seafog.ai.sevenseas.tabletop;

import static dev.seafog.core.Immutables.joined;

import com.google.common.collect.Lists;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.AxisSetUp;
import dev.seafog.ai.sevenseas.Calendar;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.flow.AxisOrders;
import dev.seafog.ai.sevenseas.flow.OptionSwitch;
import dev.seafog.ai.sevenseas.state.TabletopState;
import dev.seafog.core.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The two sheets before turn 1 at the table. For one step. */
final class SetUpSheets {
  private static final Question<Integer> DAY = Question.number("day", 1, Calendar.LAST_TURN);
  private static final Question<Integer> NIGHT = Question.number("night", 1, Calendar.LAST_TURN);
  private static final Question<Integer> NIGHTFALL =
      Question.number("nightfall", 1, Calendar.LAST_TURN);
  private static final Question<Integer> HEXES = Question.number("hexes", 1, 99);
  private static final Question<String> SIZE = Question.choice("size", List.of("fleet", "light"));
  private static final Question<Integer> CAPACITY =
      Question.number("capacity", 1, Strikes.MOST_PLANES);
  private static final Question<String> NAME = Question.words("name");

  private final Step step;

  /** The carriers named since planes were last shared out, by name. */
  private final Map<String, AxisSetUp.Carrier> carriers = new LinkedHashMap<>();

  private final Map<String, Planes> loads = new LinkedHashMap<>();

  SetUpSheets(Step step) {
    this.step = step;
  }

  static Sheet<TabletopState> allies(TabletopState state) {
    List<Integer> nights = state.calendar().nights();
    String text =
        "Set up the Allies first, by dice as in the box. Check the nights against your turn track.";
    Sheet<TabletopState> sheet = new Sheet<>("set-up", text, () -> state);
    sheet.row("calendar", "Night turns", nights.isEmpty() ? "None" : Words.and(nights));
    addCalendar(sheet.with(Facts.of("turns", nights)), state).onRow("calendar");
    return OptionSwitch.addTo(sheet, state.options(), state::withOptions);
  }

  Sheet<TabletopState> axis(TabletopState state) {
    String text = "Set up the Axis, and check these distances on your map.";
    Sheet<TabletopState> sheet = new Sheet<>("axis-set-up", text, () -> state);
    Fleet.MAIN.forEach(fleet -> addRow(sheet, state, fleet));
    loads.forEach(
        (name, load) -> sheet.row("carrier-" + name, name, "Takes " + load).with(load.facts()));
    String sharing =
        carriers.isEmpty()
            ? "One fighter to each light carrier, up to two to each fleet carrier, and the rest where there is most room. To have it worked out, name each carrier"
            : "To be shared among " + Words.and(carriers.keySet());
    addLeg(sheet, state)
        .row("planes", "Planes", sharing)
        .with(Facts.of("carriers", carriers.size()))
        .command("carrier", List.of(SIZE, CAPACITY, NAME), v -> name(v, state))
        .help("Name one of a fleet's carriers, as in: carrier light 3 Ryujo.")
        .onRow("planes");
    if (!carriers.isEmpty()) {
      sheet
          .command("share", planesThatFit(), v -> share(Strikes.planes(v), state))
          .help("Share so many fighters, dive bombers and torpedo bombers among those carriers.")
          .onRow("planes");
    }
    return sheet;
  }

  private static void addRow(Sheet<?> sheet, TabletopState state, Fleet fleet) {
    String start = state.progress().start(fleet);
    List<Leg> legs = state.progress().legs(fleet);
    List<String> ends = Lists.transform(legs, Leg::destination);
    List<Integer> hexes = Lists.transform(legs, state::length);
    String first = Words.count(hexes.get(0), "hex") + " to " + ends.get(0);
    String order =
        "Starts in " + start + ": " + first + ", then " + hexes.get(1) + " to " + ends.get(1);
    Facts facts = Facts.of("place", start).with("hexes:" + ends.get(0), hexes.get(0));
    sheet.row(fleet.toString(), fleet.subject(), order).sign(start);
    sheet.with(facts.with("hexes:" + ends.get(1), hexes.get(1)));
  }

  private TabletopState name(Sheet.Values v, TabletopState state) {
    boolean light = v.get(SIZE).equals("light");
    carriers.put(v.get(NAME), new AxisSetUp.Carrier(v.get(NAME), light, v.get(CAPACITY)));
    return state;
  }

  private TabletopState share(Planes planes, TabletopState state) {
    AxisSetUp.Hangars hangars = new AxisSetUp.Hangars(List.copyOf(carriers.values()), planes);
    loads.putAll(AxisOrders.shareAircraft(hangars, step));
    carriers.clear();
    return state;
  }

  private List<Question<?>> planesThatFit() {
    int room = carriers.values().stream().mapToInt(AxisSetUp.Carrier::capacity).sum();
    int most = Math.min(room, Strikes.MOST_PLANES);
    var types = Lists.transform(Strikes.PLANES, type -> Question.number(type.text(), 0, most));
    ToIntFunction<Sheet.Values> given =
        v -> types.stream().mapToInt(t -> v.optional(t).orElse(0)).sum();
    String refusal = "The carriers have room for only %s planes.";
    return Lists.transform(
        types,
        t -> t.unless((n, v) -> Objection.unless(n + given.applyAsInt(v) <= room, refusal, room)));
  }

  static Sheet<TabletopState> addCalendar(Sheet<TabletopState> sheet, TabletopState state) {
    return sheet
        .command(
            "calendar",
            List.of(DAY, NIGHT, NIGHTFALL),
            v -> state.withCalendar(new Calendar(v.get(DAY), v.get(NIGHT), v.get(NIGHTFALL))))
        .help("The turns in a day, the turns in a night, and a turn on which a night begins.");
  }

  static Sheet<TabletopState> addLeg(Sheet<TabletopState> sheet, TabletopState state) {
    var legs = joined(state.progress().legs(Fleet.JAPANESE), state.progress().legs(Fleet.EUROPEAN));
    return sheet
        .command("leg", Question.choice("place", legs, Leg::destination), HEXES, state::measuring)
        .help("The whole leg that ends at this place is so many hexes long.");
  }
}
