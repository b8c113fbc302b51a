package dev.seafog.ai.training;

import static dev.seafog.core.Immutables.minus;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.seafog.ai.doctrine.Playbook;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Setup;
import dev.seafog.ai.play.View;
import dev.seafog.ai.playbook.chart.Sight;
import dev.seafog.ai.prompt.Action;
import dev.seafog.ai.prompt.Form;
import dev.seafog.ai.prompt.Prompt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a playbook met in a few games, from which changes to it are made up: the prompts, the
 * actions that its rules gave, and where every counter went, as a replay shows once a game is over.
 * For one thread.
 */
final class Experience {
  /** An action that a rule gave. */
  record Firing(Sight sight, int rule, String unit, Action action) {}

  /**
   * Where one counter was.
   *
   * @param places its place as each turn began, from turn 1; empty while it was off the chart
   */
  record Track(String id, boolean friendly, List<String> places) {}

  /** An opening offers a unit more than so many times the places that the next turn does. */
  private static final int OPENING_REACH = 3;

  /** The first prompt of each sheet and each question, by its name. */
  final ListMultimap<String, Sight> prompts =
      MultimapBuilder.linkedHashKeys().arrayListValues().build();

  final ListMultimap<Integer, Firing> firings = ArrayListMultimap.create();
  final List<Track> tracks = new ArrayList<>();
  private final Match match;

  Experience(Match match) {
    this.match = match;
  }

  /** Plays a game with a playbook in the seat, and notes what it meets. */
  void play(Playbook playbook, long seed) {
    boolean[] open = {false};
    StandIn watched =
        StandIn.watched(
            playbook,
            (sight, move) -> {
              if (!open[0] || !sight.isSheet()) {
                prompts.put(sight.question(), sight);
              }
              open[0] = sight.isSheet() ? !sight.isClosedBy(move.action()) : open[0];
              move.why()
                  .ifPresent(
                      why ->
                          firings.put(
                              why.rule(),
                              new Firing(sight, why.rule(), why.unit(), move.action())));
            });
    watch(match.with(watched).withSeed(seed));
  }

  /**
   * Returns whether a prompt that was met is an <em>opening</em>: a first sheet on which units may
   * go to far more places than on the next, as when they choose where to start.
   */
  boolean isOpening(Sight sight) {
    List<Sight> sights = prompts.get(sight.question());
    return sight.turn() == sights.get(0).turn()
        && sights.stream()
            .filter(later -> later.turn() > sight.turn())
            .limit(1)
            .mapToInt(Experience::reach)
            .anyMatch(next -> next > 0 && reach(sight) > OPENING_REACH * next);
  }

  /** Returns the most places that a sheet offers to one unit. */
  private static int reach(Sight sight) {
    Prompt prompt = sight.fullPrompt();
    return prompt.rows().stream()
        .flatMap(row -> row.actions().stream())
        .flatMap(action -> prompt.next(action).stream())
        .mapToInt(field -> field.form() instanceof Form.Place places ? places.legal().size() : 0)
        .max()
        .orElse(0);
  }

  /** Plays a game, and notes only where the counters went. */
  void watch(Setup setup) {
    Map<String, Track> byId = new LinkedHashMap<>();
    for (View view : Search.unlessRefused(() -> setup.start().replay()).orElse(List.of())) {
      for (Counter counter : view.counters()) {
        if (!counter.side().isEmpty() && !counter.place().isEmpty()) {
          Track track =
              byId.computeIfAbsent(
                  counter.id(),
                  id -> new Track(id, counter.side().equals(match.side()), new ArrayList<>()));
          while (track.places().size() < view.turn() - 1) {
            track.places().add("");
          }
          track.places().add(counter.place());
        }
      }
    }
    tracks.addAll(where(byId.values(), track -> Set.copyOf(minus(track.places(), "")).size() > 1));
  }
}
