package dev.seafog.ai.jutland.doctrines;

import static dev.seafog.core.Immutables.where;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.seafog.ai.doctrine.Belief;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Sighting;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.Unit;
import dev.seafog.ai.jutland.chart.ChartBox;
import dev.seafog.ai.jutland.state.Whereabouts;
import dev.seafog.ai.play.Overlay;
import dev.seafog.core.chart.Hex;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Keeps the British {@link Belief} of where the German heavy ships are, from their plot alone. */
final class Tracker implements ChartBox.Tracking {
  static final Belief IN_PORT = Belief.certain(RaidModel.IN_PORT);

  /** The chance allowed to a sighting that the belief had ruled out. */
  private static final double SURPRISE = 1e-6;

  /** A model takes longer to build than a save to read, and a host may resume at every answer. */
  private static final Cache<List<Object>, Tracker> RECENT =
      CacheBuilder.newBuilder().maximumSize(4).softValues().build();

  final RaidModel model;
  private final Theatre theatre;
  private final boolean[] watched;

  static Tracker of(Theatre theatre) {
    List<Object> key = List.of(theatre.chart(), theatre.hours(), theatre.germanBase());
    return RECENT.asMap().computeIfAbsent(key, unused -> new Tracker(theatre));
  }

  private Tracker(Theatre theatre) {
    this.theatre = theatre;
    this.model = new RaidModel(theatre);
    this.watched = new boolean[model.grid.size()];
    for (int cell = 0; cell < watched.length; cell++) {
      watched[cell] = theatre.isWatchedBy(Side.BRITISH, model.grid.hex(cell));
    }
    // If the raid were home, the game would be over.
    watched[model.grid.cell(theatre.germanBase())] = true;
  }

  /** Takes what a player is shown through the hour that has just passed. */
  @Override
  public Whereabouts update(Whereabouts before, Plot plot) {
    return model.whereabouts(update(model.belief(before), plot));
  }

  /**
   * Follows a raid from its first sighting. Comes back empty before that, and once it is beaten or
   * must be behind its mines.
   */
  Optional<Belief> trail(Whereabouts before, Plot plot) {
    boolean scored = plot.score().german() > 0;
    Optional<Sighting> fresh = plot.lastReport().filter(report -> report.turn() == plot.turn() - 1);
    Optional<Belief> known =
        before.courses().isEmpty()
            ? fresh.map(report -> Belief.evenly(model.statesIn(report.hex(), scored)))
            : Optional.of(model.belief(before));
    return known.flatMap(belief -> update(belief, plot).without(model::isSafe));
  }

  /** Takes a belief through the hour that has just passed. The raid must get home in time (Q10). */
  private Belief update(Belief before, Plot plot) {
    Belief belief = searched(before, plot);
    int hoursLeft = theatre.hours().game() - plot.turn() + 1;
    return belief.without(state -> model.hoursHome(state) > hoursLeft).orElse(belief);
  }

  private Belief searched(Belief before, Plot plot) {
    if (before.equals(IN_PORT) && !plot.announcement().leavingPort()) {
      return before;
    }
    Optional<Sighting> latest =
        plot.sightings().stream()
            .filter(sighting -> sighting.turn() == plot.turn() - 1 && sighting.capital())
            .min(Comparator.comparing(Sighting::beaten));
    boolean[] searched = new boolean[watched.length];
    for (Unit unit : where(plot.units(), Unit::isOut)) {
      unit.track().forEach(hex -> searched[model.grid.cell(hex)] = true);
    }
    if (latest.isPresent()) {
      return sighted(before, latest.get(), searched, plot.score().german() > 0);
    }
    // A contact that brought no sighting was a Zeppelin or a submarine, so the ships were in none
    // of our hexes as the hour began or ended, nor in sight of our shore.
    return before
        .without(state -> searched[model.cell(state)])
        .flatMap(belief -> belief.moved(model.motion).without(state -> isSeen(state, searched)))
        .orElseGet(() -> anywhereNear(before, plot.score().german() > 0));
  }

  private boolean isSeen(int state, boolean[] searched) {
    return searched[model.cell(state)] || watched[model.cell(state)];
  }

  /** The enemy ended the hour in the hex or, if a scout was there, may have begun it there (J8). */
  private Belief sighted(Belief before, Sighting sighting, boolean[] searched, boolean scored) {
    Hex hex = sighting.hex();
    if (sighting.beaten()) {
      return Belief.certain(model.makingForPort(hex));
    }
    int cell = model.grid.cell(hex);
    IntPredicate there = state -> model.cell(state) == cell;
    Belief expected = before.moved(model.motion);
    Belief stayed = within(expected, hex, scored);
    if (!searched[cell]) {
      return stayed;
    }
    Belief left = within(before, hex, scored).moved(model.motion);
    double ended = expected.chance(there) + SURPRISE;
    double passed = (before.chance(there) + SURPRISE) * left.chance(s -> !isSeen(s, searched));
    return left.without(state -> isSeen(state, searched))
        .map(gone -> stayed.or(gone, passed / (passed + ended)))
        .orElse(stayed);
  }

  /** Narrows a belief to one hex, keeping what it held of the enemy's intentions there. */
  private Belief within(Belief belief, Hex hex, boolean scored) {
    if (theatre.isCoast(hex)) {
      return Belief.certain(model.onCoast(hex));
    }
    int cell = model.grid.cell(hex);
    return belief
        .without(state -> model.cell(state) != cell)
        .orElseGet(() -> Belief.evenly(model.statesIn(hex, scored)));
  }

  /** Starts again when the enemy has done what the model rules out. */
  private Belief anywhereNear(Belief before, boolean scored) {
    return Belief.evenly(
        Arrays.stream(before.states())
            .mapToObj(state -> model.grid.hex(model.cell(state)))
            .flatMap(hex -> theatre.chart().bySea().reach(hex, 1).stream())
            .flatMapToInt(hex -> Arrays.stream(model.statesIn(hex, scored)))
            .toArray());
  }

  /** Returns the chance of each hex. */
  Map<Hex, Double> chances(Belief belief) {
    return belief.chances(state -> model.grid.hex(model.cell(state)));
  }

  @Override
  public Overlay overlay(Whereabouts whereabouts) {
    var chances = model.belief(whereabouts).chances(s -> model.grid.hex(model.cell(s)).name());
    return new Overlay("Where the German heavy ships probably are", chances);
  }
}
