package dev.seafog.ai.sevenseas;

import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Field;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Question;
import dev.seafog.ai.prompt.Sheet;
import dev.seafog.ai.sevenseas.AirStrikes.Sky;
import dev.seafog.ai.sevenseas.AirStrikes.Strike;
import dev.seafog.ai.sevenseas.AxisSetUp.Deployment;
import dev.seafog.ai.sevenseas.AxisSetUp.Hangars;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.ai.sevenseas.Notes.Holder;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The box at the table: the player's notes answer, and combat stays on the board. */
final class TableBox implements Box {
  private final Progress now;
  private final Notes notes;
  private final Step step;

  TableBox(Progress now, Notes notes, Step step) {
    this.now = now;
    this.notes = notes;
    this.step = step;
  }

  @Override
  public Calendar calendar() {
    return notes.calendar;
  }

  @Override
  public Set<Options.Option> options() {
    return notes.options;
  }

  @Override
  public void setUpAllies() {
    new TableSetUp(notes, step).allies();
  }

  @Override
  public void setUpAxis(Deployment plan, Function<Hangars, Map<String, Planes>> share) {
    new TableSetUp(notes, step).axis(plan, share);
  }

  @Override
  public void redeploy(Options.Ocean ocean) {
    // The frogmen's harbour must stay unknown until this is done, so the game waits.
    String text = "You may move one task force, whole, to any one hex of the " + ocean + ".";
    TableSetUp.until(() -> new Sheet<>(text, () -> true), step);
  }

  @Override
  public List<Sabotage.Ship> shipsIn(String harbour) {
    int ships = step.ask(Question.number("How many Allied ships lie at " + harbour + "?", 0, 99));
    return ships == 1
        ? List.of(new Sabotage.Ship("the ship there", 1))
        : Stream.of(
                new Sabotage.Ship("the most valuable ship", 2),
                new Sabotage.Ship("the next most valuable", 1))
            .limit(ships)
            .toList();
  }

  @Override
  public boolean isAtSea(Fleet fleet) {
    return notes.fleets(now.turn()).contains(fleet);
  }

  @Override
  public void withdrawVichy() {
    notes.gone.add(Fleet.VICHY);
  }

  @Override
  public boolean isRefineryDestroyed() {
    return notes.refineryDestroyed;
  }

  @Override
  public Navigation.Voyage voyage(Leg leg) {
    return new Navigation.Voyage(leg, now.turn(), notes.length(leg), notes.hexesToGo(leg));
  }

  @Override
  public List<String> sail(Fleet fleet, Navigation.Sailing order) {
    notes.sailed.merge(order.destination(), order.hexes(), Integer::sum);
    return List.of();
  }

  @Override
  public List<String> hasten(Navigation.Errand errand) {
    notes.sendVichy(errand);
    return List.of();
  }

  @Override
  public boolean isAt(Fleet fleet, String place) {
    return fleet == Fleet.VICHY
        ? notes.vichyArrived && place.equals(notes.vichyDestination())
        : notes.hexesToGo(now.leg(fleet)) == 0 && place.equals(now.leg(fleet).destination());
  }

  @Override
  public Progress.Phase moveAllies() {
    return new TurnSheet(now, notes, step).ask();
  }

  @Override
  public List<String> search() {
    return TurnSheet.airGroups(notes, now).values().stream()
        .filter(notes.contacts::containsKey)
        .toList();
  }

  @Override
  public Sky sky(String airGroup) {
    Planes last = notes.ready.get(airGroup);
    Planes ready = last == null ? count(airGroup) : confirm(airGroup, last);
    notes.ready.put(airGroup, ready);
    return new Sky(
        ready, notes.calendar.light(now.turn()), notes.contacts.getOrDefault(airGroup, List.of()));
  }

  private Planes count(String airGroup) {
    ToIntFunction<String> ask =
        type ->
            step.ask(
                Question.number(
                    "How many " + type + " has " + airGroup + " ready?", 0, Planes.MAX));
    return new Planes(
        ask.applyAsInt("fighters"),
        ask.applyAsInt("dive bombers"),
        ask.applyAsInt("torpedo bombers"));
  }

  private Planes confirm(String airGroup, Planes last) {
    return new Sheet<>("Has " + airGroup + " " + last + " ready, as before?", () -> last)
        .on("ready", "It has these planes ready instead.", TableSetUp.PLANES, TableSetUp::planes)
        .ask(step);
  }

  @Override
  public void fly(Map<String, Strike> strikes) {
    notes.contacts.clear();
  }

  @Override
  public boolean meetsAlliedShips(Fleet fleet) {
    return notes.engaged.remove(fleet);
  }

  @Override
  public void fightAtSea(Fleet fleet) {
    new TurnSheet(now, notes, step).askLosses(fleet);
  }

  @Override
  public List<Landings.Transport> transports(Fleet fleet) {
    // Only the board knows the loads, so until they are empty each has enough for a landing.
    int units = notes.hasTroops(fleet) ? 2 : 0;
    return IntStream.rangeClosed(1, notes.transports(fleet))
        .mapToObj(number -> new Landings.Transport("transport " + number, units))
        .toList();
  }

  @Override
  public void land(Leg leg, List<String> from) {
    if (!isCaptured(leg.destination())) {
      notes.hold(leg.destination(), Holder.DISPUTED);
    }
  }

  @Override
  public boolean isCaptured(String place) {
    return notes.ashore.get(place) == Holder.AXIS;
  }

  @Override
  public List<String> beachheads() {
    return notes.heldBy(Holder.DISPUTED);
  }

  @Override
  public void addUpPoints() {
    String text =
        "Add up the points as usual, and give them with: points ALLIED AXIS."
            + (now.attempts() == 0
                ? ""
                : " Leave out the Allies' %s for the options, which is added for you."
                    .formatted(now.alliedBonus()));
    notes.score =
        new Sheet<Optional<Notes.Score>>(text, Optional::empty)
            .on(
                "points",
                "Each side's points, such as 12.25 9. Without them the game ends unscored.",
                List.of(Field.of("allied", new Form.Text()), Field.of("axis", new Form.Text())),
                v -> Optional.of(new Notes.Score(points(v.text("allied")), points(v.text("axis")))))
            .ask(step);
  }

  private static double points(String typed) {
    Require.that(
        typed.matches("-?\\d{1,6}(\\.\\d{1,4})?"),
        "%s is not a number of points, such as 9 or 12.25.",
        Words.quote(typed));
    return Double.parseDouble(typed);
  }

  // The player carries out the rest on the board, as the events tell them.

  @Override
  public void torpedo(List<String> ships) {}

  @Override
  public void detachVichy() {}

  @Override
  public void bombard(Fleet fleet, Landings.Target target) {}

  @Override
  public void fightAshore(String place) {}

  @Override
  public void submarineAttack() {}
}
