package dev.seafog.ai.sevenseas.tabletop;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.AirStrikes.Contact;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Navigation;
import dev.seafog.ai.sevenseas.Planes;
import dev.seafog.ai.sevenseas.flow.AxisOrders;
import dev.seafog.ai.sevenseas.state.Base;
import dev.seafog.ai.sevenseas.state.Places;
import dev.seafog.ai.sevenseas.state.TabletopState;
import dev.seafog.ai.sevenseas.state.Task;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows and counters at the table: what each Axis unit does in this turn, and how it stands. */
final class TaskRows {
  private TaskRows() {}

  /** Returns the tasks that go on turn after turn: at the canal, at the refinery and ashore. */
  static List<Task> standing(List<Task> tasks) {
    return tasks.stream().filter(TaskRows::stands).toList();
  }

  static boolean stands(Task task) {
    return task.rule().equals("S10")
        || task.rule().equals("S15")
        || (task.rule().equals("S9") && task.facts().term("aim").isPresent());
  }

  static boolean isStrike(Task task) {
    return task.rule().equals("S12") || task.rule().equals("S13");
  }

  /** Returns, for example, "The Japanese fleet", "The airbase at Cocos" or "Frogmen". */
  static String title(String id) {
    return Words.capital(
        fleet(id).map(Fleet::title).or(() -> place(id).map(Base::title)).orElse(id));
  }

  private static Optional<Fleet> fleet(String id) {
    return Stream.of(Fleet.values()).filter(fleet -> fleet.toString().equals(id)).findFirst();
  }

  static Optional<String> place(String id) {
    return Places.BEACHES.stream().filter(place -> Base.id(place).equals(id)).findFirst();
  }

  /** Asks for a fleet or an airbase. An airbase may be typed as its place. */
  static Question<String> units(String name, Collection<String> ids) {
    return Question.choice(name, List.copyOf(ids), id -> new Form.Option(id, place(id).orElse(id)));
  }

  static List<Counter> counters(TabletopState state) {
    List<Counter> counters = new ArrayList<>();
    for (Fleet fleet :
        state.progress().deployment().isPresent() ? state.fleets() : List.<Fleet>of()) {
      counters.add(counter(state, fleet));
    }
    state
        .ashore()
        .forEach(
            (place, holder) ->
                counters.add(
                    Counter.of(
                            Base.id(place), AxisOrders.AXIS, Counter.Symbol.BASE, "XAB", place, "")
                        .describing(holder.words, Facts.NONE.with("held", holder))));
    return counters;
  }

  static Counter counter(TabletopState state, Fleet fleet) {
    Counter counter =
        Counter.of(
            fleet.toString(),
            AxisOrders.AXIS,
            Counter.Symbol.FLEET,
            fleet.label(),
            fleet.subject(),
            "");
    if (fleet == Fleet.VICHY) {
      String goal = state.errand().destination();
      return counter.describing(
          (state.vichyArrived() ? "at " : "bound for ") + goal,
          Facts.NONE.with("target", goal).with("arrived", state.vichyArrived()));
    }
    Navigation.Leg leg = state.progress().leg(fleet);
    int toGo = state.hexesToGo(leg);
    int transports = state.transportsOf(fleet);
    return counter.describing(
        (toGo == 0 ? "at " : Places.hexes(toGo) + " from ")
            + leg.destination()
            + ", with "
            + (state.transports().containsKey(fleet)
                ? Words.count(transports, "transport")
                : "two transports or more")
            + (transports > 0 && !state.hasTroops(fleet) ? " and no troops aboard" : ""),
        Facts.NONE
            .with("target", leg.destination())
            .with("to-go", toGo)
            .with("transports", transports)
            .with("troops", state.hasTroops(fleet)));
  }

  /** Adds a row for every unit, with its tasks first and then how it stands. */
  static void addMoves(Sheet<?> sheet, TabletopState state) {
    Map<String, List<String>> notes = new LinkedHashMap<>();
    Map<String, Facts> facts = new LinkedHashMap<>();
    for (Counter counter : counters(state)) {
      notes.put(counter.id(), notes(state, counter));
      facts.put(counter.id(), counter.facts());
    }
    state.shown().stream()
        .filter(task -> task.rule().equals("S2"))
        .forEach(task -> notes.put(task.unit(), List.of()));
    notes.forEach(
        (id, more) -> add(sheet, id, state.shown(), more, facts.getOrDefault(id, Facts.NONE)));
  }

  /** Adds a row for each unit that has a task since the turn's first sheet. */
  static void addAttacks(Sheet<?> sheet, TabletopState state) {
    Set<String> ids =
        Stream.concat(state.tasks().stream(), standing(state.shown()).stream())
            .map(Task::unit)
            .collect(ImmutableSet.toImmutableSet());
    for (String id : ids) {
      boolean idle = state.tasks().stream().noneMatch(task -> task.unit().equals(id));
      add(
          sheet,
          id,
          state.tasks(),
          idle ? List.of("does nothing more in this turn") : List.of(),
          Facts.NONE);
    }
  }

  private static void add(
      Sheet<?> sheet, String id, List<Task> all, List<String> notes, Facts known) {
    List<Task> tasks = all.stream().filter(task -> task.unit().equals(id)).toList();
    Facts facts =
        tasks.stream()
            .map(Task::facts)
            .reduce(known, Facts::with)
            .with("order", String.join(" ", Lists.transform(tasks, Task::order)));
    String sign =
        tasks.stream()
            .filter(task -> task.order().equals("sail"))
            .findFirst()
            .map(
                move ->
                    "→ "
                        + move.facts().number("hexes").stream()
                            .mapToObj(hexes -> String.valueOf((int) hexes))
                            .findFirst()
                            .orElse("best"))
            .orElse("");
    String words =
        Stream.concat(tasks.stream().map(Task::words), notes.stream())
            .map(Words::capital)
            .collect(Collectors.joining(". "));
    sheet.row(id, place(id).orElse(title(id)), sign, words, facts);
  }

  private static List<String> notes(TabletopState state, Counter counter) {
    String id = counter.id();
    List<String> notes = new ArrayList<>();
    List<Contact> contacts = Strikes.contacts(state, id);
    if (!contacts.isEmpty()) {
      Planes ready = state.ready().get(id);
      notes.add(
          ready == null ? wantsPlanes(contacts) : inRange(contacts) + ", and " + ready + " ready");
    }
    Optional<Fleet> fleet = fleet(id);
    if (fleet.filter(state.engaged()::contains).isPresent()) {
      notes.add("Allied ships are in its hex");
    }
    notes.add(
        fleet.map(f -> "now " + counter.detail() + waitingFor(state, f)).orElse(counter.detail()));
    return notes;
  }

  static String wantsPlanes(List<Contact> contacts) {
    return inRange(contacts) + ", and must strike: give its ready planes";
  }

  private static String inRange(List<Contact> contacts) {
    List<String> parts = new ArrayList<>();
    for (boolean carriers : List.of(true, false)) {
      List<String> hexes =
          contacts.stream().filter(c -> c.carriers() == carriers).map(Contact::hex).toList();
      if (!hexes.isEmpty()) {
        parts.add((carriers ? "carriers (" : "targets (") + String.join(", ", hexes) + ")");
      }
    }
    return "has " + Words.and(parts) + " in range";
  }

  /** Says what Seafog is waiting to be told. */
  private static String waitingFor(TabletopState state, Fleet fleet) {
    if (fleet == Fleet.VICHY) {
      return state.isVichyAtExit()
          ? "; it is about to leave the map"
          : state.vichyArrived() ? "" : "; say when it has arrived";
    }
    boolean disputed =
        state.ashore().get(state.progress().leg(fleet).destination())
            == TabletopState.Holder.DISPUTED;
    return disputed && state.transportsOf(fleet) > 0 && state.hasTroops(fleet)
        ? "; it lands troops until you say that it is empty"
        : "";
  }
}
