package dev.seafog.ai.sevenseas.tabletop;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.AxisSetUp;
import dev.seafog.ai.sevenseas.Calendar;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.flow.AxisOrders;
import dev.seafog.ai.sevenseas.flow.OptionSwitch;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.ai.sevenseas.state.TabletopState;
import dev.seafog.core.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
    List<Integer> nights =
        IntStream.rangeClosed(1, Calendar.LAST_TURN)
            .filter(state.calendar()::isNight)
            .boxed()
            .toList();
    Sheet<TabletopState> sheet =
        new Sheet<>(
                "set-up",
                "Set up the Allies first, by dice as in the box. Check the nights against your turn track.",
                () -> state)
            .row(
                "calendar",
                "Night turns",
                "",
                nights.isEmpty() ? "None" : Words.and(nights),
                Facts.NONE.with("turns", Joiner.on(' ').join(nights)));
    return OptionSwitch.addTo(
        addCalendar(sheet, state).onRow("calendar"), state.options(), state::withOptions);
  }

  Sheet<TabletopState> axis(TabletopState state) {
    Sheet<TabletopState> sheet =
        new Sheet<>(
            "axis-set-up", "Set up the Axis, and check these distances on your map.", () -> state);
    for (Fleet fleet : Fleet.MAIN) {
      Leg first = state.progress().leg(fleet, 1);
      Leg second = state.progress().leg(fleet, Navigation.CANAL_TURN);
      String start = state.progress().deployment().orElseThrow().start(fleet);
      sheet.row(
          fleet.toString(),
          fleet.subject(),
          start,
          "Starts in %s: %s to %s, then %d to %s"
              .formatted(
                  start,
                  Places.hexes(state.length(first)),
                  first.destination(),
                  state.length(second),
                  second.destination()),
          Facts.NONE
              .with("place", start)
              .with("hexes:" + first.destination(), state.length(first))
              .with("hexes:" + second.destination(), state.length(second)));
    }
    loads.forEach(
        (name, planes) ->
            sheet.row("carrier-" + name, name, "", "Takes " + planes, planes.facts()));
    sheet.row(
        "planes",
        "Planes",
        "",
        carriers.isEmpty()
            ? "One fighter to each light carrier, up to two to each fleet carrier, and the rest where there is most room. To have it worked out, name each carrier"
            : "To be shared among " + Words.and(carriers.keySet()),
        Facts.NONE.with("carriers", carriers.size()));
    addLeg(sheet, state)
        .command(
            "carrier",
            "Name one of a fleet's carriers, as in: carrier light 3 Ryujo.",
            List.of(SIZE, CAPACITY, NAME),
            v -> {
              carriers.put(
                  v.get(NAME),
                  new AxisSetUp.Carrier(v.get(NAME), v.get(SIZE).equals("light"), v.get(CAPACITY)));
              return state;
            })
        .onRow("planes");
    return carriers.isEmpty()
        ? sheet
        : sheet
            .command(
                "share",
                "Share so many fighters, dive bombers and torpedo bombers among those carriers.",
                planesThatFit(),
                v -> {
                  loads.putAll(
                      AxisOrders.shareAircraft(
                          new AxisSetUp.Hangars(List.copyOf(carriers.values()), Strikes.planes(v)),
                          step));
                  carriers.clear();
                  return state;
                })
            .onRow("planes");
  }

  private List<Question<?>> planesThatFit() {
    int room = carriers.values().stream().mapToInt(AxisSetUp.Carrier::capacity).sum();
    List<Question<Integer>> types =
        Lists.transform(
            Strikes.PLANES,
            type -> Question.number(type.text(), 0, Math.min(room, Strikes.MOST_PLANES)));
    return List.copyOf(
        Lists.transform(
            types,
            type ->
                type.unless(
                    (number, given) ->
                        Objection.unless(
                            number
                                    + types.stream()
                                        .mapToInt(each -> given.optional(each).orElse(0))
                                        .sum()
                                <= room,
                            "The carriers have room for only %s planes.",
                            room))));
  }

  static Sheet<TabletopState> addCalendar(Sheet<TabletopState> sheet, TabletopState state) {
    return sheet.command(
        "calendar",
        "The turns in a day, the turns in a night, and a turn on which a night begins.",
        List.of(DAY, NIGHT, NIGHTFALL),
        v -> state.withCalendar(new Calendar(v.get(DAY), v.get(NIGHT), v.get(NIGHTFALL))));
  }

  static Sheet<TabletopState> addLeg(Sheet<TabletopState> sheet, TabletopState state) {
    List<Leg> legs =
        Fleet.MAIN.stream()
            .flatMap(
                fleet ->
                    Stream.of(1, Navigation.CANAL_TURN)
                        .map(turn -> state.progress().leg(fleet, turn)))
            .toList();
    Question<Leg> place =
        Question.choice(
            "place", legs, leg -> new Form.Option(leg.destination(), leg.destination()));
    return sheet.command(
        "leg",
        "The whole leg that ends at this place is so many hexes long.",
        List.of(place, HEXES),
        v -> {
          Leg leg = v.get(place);
          // A fleet that has been told that it has arrived keeps its date.
          boolean arrived = leg.due() <= state.turn() && state.hexesToGo(leg) == 0;
          return state
              .withLengths(TabletopState.plus(state.lengths(), leg.destination(), v.get(HEXES)))
              .withSailed(
                  arrived
                      ? TabletopState.plus(state.sailed(), leg.destination(), v.get(HEXES))
                      : state.sailed());
        });
  }
}
