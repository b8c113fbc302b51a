package dev.seafog.ai.jutland.sealed;

import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Craft;
import dev.seafog.ai.jutland.Marks;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Steam;
import dev.seafog.ai.jutland.Track;
import dev.seafog.core.BadInputException;
import dev.seafog.core.Require;
import dev.seafog.core.Words;
import dev.seafog.core.chart.Hex;
import dev.seafog.tables.jutland.Weather;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One side's forces, followed from turn to turn under the terms. It refuses what breaks them, both
 * when a player gives orders and when the audit goes through the other's plots. For one thread.
 */
final class Roster {
  private static final int MAX_FORCES = 100;
  private static final int MAX_NAME = 80;

  private final Terms terms;
  private final Side side;
  private final Map<String, TaskForce> forces = new LinkedHashMap<>();

  /** The latest turn on which each force, or one that it was part of, was in contact. */
  private final Map<String, Integer> lastContact = new HashMap<>();

  private final Set<String> placed = new HashSet<>();
  private int turn = 1;

  Roster(Terms terms, Side side) {
    this.terms = terms;
    this.side = side;
  }

  List<TaskForce> forces() {
    return List.copyOf(forces.values());
  }

  /** Carries out a whole turn's plot. */
  void follow(TurnOrders plot) {
    plot.changes().forEach(this::change);
    for (TaskForce force : forces.values()) {
      boolean tracked = plot.tracks().containsKey(force.name());
      Require.that(tracked, "%s vanished from %s: it has no track.", force.name(), force.hex());
    }
    plot.tracks().forEach(this::move);
  }

  /** Goes on to the next turn, in which every force begins where it ended this one. */
  void endTurn(Report report) {
    for (TaskForce force : forces.values()) {
      Marks marks = marks(List.of(force.track()), report.weather());
      if (report.contacts().stream().anyMatch(marks::contains)) {
        lastContact.put(force.name(), turn);
      }
    }
    forces.replaceAll((name, force) -> force.nextTurn());
    placed.clear();
    turn++;
  }

  /** Returns this turn's marks (J6, J7). */
  Marks marks(Weather weather) {
    return marks(forces.values().stream().map(TaskForce::track).toList(), weather);
  }

  private Marks marks(List<Track> tracks, Weather weather) {
    return side == Side.BRITISH
        ? Marks.british(tracks)
        : Marks.german(tracks, weather, terms.board());
  }

  /** Returns what the German must say of the heavy ships this turn (J11). */
  Announcement announcement() {
    List<TaskForce> heavy = where(forces.values(), force -> force.kind() == TaskForce.Kind.HEAVY);
    return Announcement.of(Lists.transform(heavy, TaskForce::steam));
  }

  /** Gives a force its track for this turn. */
  void move(String name, List<Hex> hexes) {
    TaskForce before = force(name);
    Hex start = before.track().start();
    Steam steam = before.isRaisingSteam() ? before.steam() : before.steam().idle();
    if (hexes.size() > 1) {
      checkSteam(before);
      steam = terms.bases(side).contains(start) ? steam.leave() : steam;
    }
    TaskForce after = before.with(hexes, steam);
    Hex began = after.track().start();
    Require.that(began.equals(start), "%s jumped from %s to %s between turns.", name, start, began);
    Optional<String> fault =
        terms.checkSpeeds()
            ? after.track().fault(terms.board(), turn)
            : after.track().gap(terms.board());
    Require.that(fault.isEmpty(), "%s", fault.orElse(""));
    forces.put(name, after);
  }

  private void checkSteam(TaskForce force) {
    int ready = turn + 1 + force.steam().hoursToGo();
    String why =
        force.isRaisingSteam()
            ? "it has no steam until turn " + ready
            : "it must first raise steam";
    Require.that(force.canMove(), "%s cannot move: %s (J11).", force.name(), why);
  }

  /** Carries out a change, which comes before any of the turn's moves. */
  void change(TurnOrders.Change change) {
    if (change instanceof TurnOrders.Formed formed) {
      form(formed);
    } else if (change instanceof TurnOrders.Steaming) {
      raiseSteam(force(change.force()));
    } else if (change instanceof TurnOrders.Split split) {
      split(split, force(split.from()));
    } else if (change instanceof TurnOrders.Joined joined) {
      join(force(joined.force()), force(joined.into()));
    } else if (change instanceof TurnOrders.Placed place) {
      place(force(place.force()), place.hex());
    } else {
      lose(force(change.force()));
    }
  }

  private void form(TurnOrders.Formed formed) {
    String name = formed.force();
    checkNew(name);
    Require.that(
        turn == 1, "%s cannot appear after turn 1, unless it splits from another force.", name);
    String bases = Words.or(Lists.transform(terms.bases(side), terms::describe));
    boolean based = terms.bases(side).contains(formed.base());
    Require.that(based, "%s must start at %s, not at %s (J10).", name, bases, formed.base());
    boolean ships = formed.kind().craft() == Craft.SHIPS;
    Require.that(
        ships || side == Side.GERMAN,
        "%s must be ships: the British search with nothing else (J6).",
        name);
    Steam steam = Steam.cold(ships ? terms.steam(side) : 0);
    forces.put(name, TaskForce.lying(name, formed.kind(), formed.base(), steam));
  }

  private void raiseSteam(TaskForce force) {
    Require.that(!force.isRaisingSteam(), "%s is raising steam already.", force.name());
    Require.that(!force.canMove(), "%s needs no more steam.", force.name());
    forces.put(force.name(), force.with(force.track().hexes(), force.steam().raise()));
  }

  private void split(TurnOrders.Split split, TaskForce from) {
    String name = split.force();
    checkNew(name);
    String refusal = "%s is %s, so no %s force can split from it.";
    Require.that(from.kind().holds(split.kind()), refusal, from.name(), from.kind(), split.kind());
    forces.put(name, TaskForce.lying(name, split.kind(), from.track().start(), from.steam()));
    lastContact.put(name, lastContact(from));
    if (placed.contains(from.name())) {
      placed.add(name);
    }
  }

  private void join(TaskForce force, TaskForce into) {
    String cannot = force.name() + " cannot join " + into.name();
    Require.that(!force.name().equals(into.name()), "%s cannot join itself.", force.name());
    boolean together = force.track().start().equals(into.track().start());
    Require.that(together, "%s: they do not begin the turn in one hex.", cannot);
    boolean holds = into.kind().holds(force.kind());
    Require.that(holds, "%s: a %s force holds no %s one.", cannot, into.kind(), force.kind());
    boolean ready = force.steam().equals(into.steam()) || (force.canMove() && into.canMove());
    Require.that(ready, "%s until both have steam up.", cannot);
    lastContact.put(into.name(), Math.max(lastContact(force), lastContact(into)));
    if (placed.contains(force.name())) {
      placed.add(into.name());
    }
    remove(force);
  }

  private void place(TaskForce force, Hex hex) {
    Require.that(
        turn > 1 && lastContact(force) == turn - 1,
        "%s was not in contact last turn, so no battle has displaced it.",
        force.name());
    checkSteam(force);
    Optional<List<Hex>> route =
        force.kind().craft().routes(terms.board()).route(force.track().start(), hex);
    int most = terms.battleDrift();
    String tooFar =
        "%s cannot be placed in %s: the terms let a battle displace it %s hexes at most.";
    Require.that(route.isPresent() && route.get().size() <= most, tooFar, force.name(), hex, most);
    Require.that(placed.add(force.name()), "%s has been placed once already.", force.name());
    forces.put(force.name(), force.with(List.of(hex), force.steam()));
  }

  private void lose(TaskForce force) {
    boolean legal = lastContact(force) > 0 || force.kind() == TaskForce.Kind.ZEPPELIN;
    Require.that(legal, "%s cannot be lost: it has never been in contact.", force.name());
    remove(force);
  }

  private void remove(TaskForce force) {
    forces.remove(force.name());
    lastContact.remove(force.name());
    placed.remove(force.name());
  }

  private int lastContact(TaskForce force) {
    return lastContact.getOrDefault(force.name(), 0);
  }

  private void checkNew(String name) {
    Require.that(
        name.length() <= MAX_NAME && name.chars().noneMatch(Character::isISOControl),
        "A force's name may have %s characters at most, on one line.",
        MAX_NAME);
    Require.that(forces.size() < MAX_FORCES, "A side may have %s forces at most.", MAX_FORCES);
    Require.distinct("force", Stream.concat(forces.keySet().stream(), Stream.of(name)).toList());
  }

  TaskForce force(String name) {
    TaskForce force = forces.get(name);
    if (force == null) {
      throw new BadInputException(
          Words.quote(name.replaceAll("\\p{Cc}", " "))
              + " appeared from nowhere: there was no such force.");
    }
    return force;
  }
}
