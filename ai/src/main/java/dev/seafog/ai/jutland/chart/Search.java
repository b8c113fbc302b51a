package dev.seafog.ai.jutland.chart;

import com.google.common.base.Joiner;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Marks;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.ai.jutland.Steam;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Track;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.quick.QuickRules;
import dev.seafog.ai.jutland.state.State;
import dev.seafog.ai.jutland.state.Variant;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What each side learns once all have moved: contacts (J6 to J8) and sightings (J9, Q4). */
final class Search {
  private final JutlandScenario scenario;
  private final Theatre theatre;

  Search(JutlandScenario scenario, Theatre theatre) {
    this.scenario = scenario;
    this.theatre = theatre;
  }

  State carryOut(State before, Step step) {
    State state = scenario.variant() == Variant.HIDDEN_SEARCH ? compareMarks(before, step) : before;
    for (Side side : Side.values()) {
      for (Unit enemy : before.units(side.enemy())) {
        if (enemy.isShips() && enemy.isOut()) {
          state = sight(state, side, enemy, step);
        }
      }
    }
    return state;
  }

  private State compareMarks(State state, Step step) {
    Marks british = Marks.british(tracks(state.units(Side.BRITISH)));
    Marks german = Marks.german(tracks(state.units(Side.GERMAN)), state.weather(), theatre.chart());
    List<Hex> contacts = british.contacts(german);
    if (!contacts.isEmpty()) {
      reportMarks(Side.BRITISH, "J6", british, step);
      reportMarks(Side.GERMAN, "J7", german, step);
    }
    for (Hex hex : contacts) {
      step.report(
          "J8",
          () -> new Payload.Met(hex.name(), List.of(), Facts.NONE.with("what", "contact")),
          () -> "The British announce contact in " + hex + ".");
    }
    State next = state.withContacts(contacts);
    return state.contacts().containsAll(contacts)
        ? next
        : next.alerting(Side.BRITISH).alerting(Side.GERMAN);
  }

  private static void reportMarks(Side side, String rule, Marks marks, Step step) {
    step.reportTo(
        side.toString(),
        rule,
        () ->
            new Payload.Noted(
                "marks",
                List.of(),
                Facts.NONE.with("side", side).with("hexes", Joiner.on(' ').join(marks.hexes()))),
        () -> "The " + side.title() + " marks are " + Words.and(marks.hexes()) + ".");
  }

  /** Ships mark their hex even in port, but a Zeppelin marks nothing from its shed. */
  private static List<Track> tracks(List<Unit> units) {
    List<Track> tracks = new ArrayList<>(units.size());
    for (Unit unit : units) {
      if (unit.isOut() || (unit.isShips() && unit.status() != Unit.Status.SUNK)) {
        tracks.add(new Track(unit.label(), unit.craft(), unit.track()));
      }
    }
    return tracks;
  }

  private State sight(State before, Side side, Unit enemy, Step step) {
    Optional<Unit> scout = scoutTouching(enemy, before.units(side));
    boolean open = scenario.variant() == Variant.STRATEGIC;
    boolean inPlainSight = open || theatre.isWatchedBy(side, enemy.hex());
    if (scout.isEmpty() && !inPlainSight) {
      return before;
    }
    Hex hex = inPlainSight ? enemy.hex() : lastShared(enemy, before.units(side));
    State state =
        before.withNavy(side, before.navy(side).seeing(Sighting.of(enemy, hex, before.turn())));
    if (!open || scout.isPresent() || enemy.steam().activity() == Steam.Activity.LEAVING) {
      state = state.alerting(side);
    }
    if (scout.isPresent() && side == Side.BRITISH) {
      state = state.withRaids(state.raids().finding(enemy.label()));
    }
    String source = scout.map(Unit::label).orElse(open ? "wireless" : "lookout");
    step.reportTo(
        side.toString(),
        scout.isPresent() || open ? "Q4" : "J9",
        () ->
            new Payload.Met(
                hex.name(),
                List.of(enemy.label()),
                Facts.NONE.with("what", "sighting").with("by", source)),
        () ->
            "%s reports %s in %s."
                .formatted(
                    scout.map(Unit::label).orElse(open ? "Wireless" : "A coastal lookout"),
                    scenario.force(side.enemy(), enemy.label()).name(),
                    hex));
    return state;
  }

  /** J8: a scout learns a hex that both marked, and not where the enemy went on to. */
  private static Hex lastShared(Unit enemy, List<Unit> own) {
    return enemy.track().stream()
        .filter(
            hex -> own.stream().anyMatch(u -> u.isShips() && u.isOut() && u.track().contains(hex)))
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  private static Optional<Unit> scoutTouching(Unit enemy, List<Unit> own) {
    for (Unit unit : own) {
      if (unit.isShips() && unit.isOut() && QuickRules.touch(unit, enemy)) {
        return Optional.of(unit);
      }
    }
    return Optional.empty();
  }
}
