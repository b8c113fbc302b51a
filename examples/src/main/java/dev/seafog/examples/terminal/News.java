package dev.seafog.examples.terminal;

import dev.seafog.ai.play.Counter;
import dev.seafog.ai.play.Event;
import dev.seafog.ai.play.Payload;
import dev.seafog.core.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Fits what has happened on a chart into a few lines, by summing up the events of one kind. */
final class News {
  static final String BULLET = "  - ";

  /** The kinds that can be summed up, the most routine first. Moves always are. */
  private static final List<String> SUMMED =
      List.of("moved", "placed", "scored", "attacked", "lost");

  /** The kinds that are kept longest when sentences must be left out, the weightiest last. */
  private static final List<String> KEPT = List.of("ordered", "changed", "met");

  private final List<Event> events;
  private final Map<String, Counter> counters;
  private final boolean severalTurns;

  /** Prepares to tell, in some turn, of events whose units may have counters. */
  News(List<Event> events, int turn, Map<String, Counter> counters) {
    this.events = events.stream().filter(event -> !onlySetsASpeed(event)).toList();
    this.counters = counters;
    this.severalTurns = !events.isEmpty() && events.get(0).turn() < turn - 1;
  }

  /** The moves that follow say what came of it. */
  private static boolean onlySetsASpeed(Event event) {
    return event.payload().orElse(null) instanceof Payload.Changed changed
        && changed.what().equals("speed");
  }

  /** Returns the fullest telling that fits, or else the shortest that leaves nothing out. */
  List<String> summedUp(int room) {
    List<String> lines = List.of();
    for (int kinds = 1; kinds == 1 || (lines.size() > room && kinds <= SUMMED.size()); kinds++) {
      List<String> summed = SUMMED.subList(0, kinds);
      List<String> items = new ArrayList<>(whereabouts(summed));
      items.addAll(sentences(told(summed)));
      items.addAll(outcome(summed));
      lines =
          bullets(kinds < SUMMED.size() || bullets(items).size() <= room ? items : packed(items));
    }
    return lines;
  }

  /**
   * As {@link #summedUp}, but leaves things out until the rest fits: first where units are, which
   * the chart shows, and then the lightest and oldest sentences. Hits, losses and points stay.
   */
  List<String> cutTo(int room) {
    List<String> lines = summedUp(room);
    List<Event> told = told(SUMMED);
    while (lines.size() > room) {
      List<String> items = new ArrayList<>(sentences(told));
      items.addAll(outcome(SUMMED));
      items.add("(Type log for the rest.)");
      lines = bullets(packed(items));
      if (told.isEmpty()) {
        break;
      }
      told.remove(
          told.stream().min(Comparator.comparing(e -> KEPT.indexOf(e.kind()))).orElseThrow());
    }
    return lines;
  }

  private static List<String> bullets(List<String> items) {
    return items.stream().flatMap(item -> Console.fold(BULLET, item).stream()).toList();
  }

  /** Runs each item on after the one before, wherever that saves a line. */
  private static List<String> packed(List<String> items) {
    List<String> packed = new ArrayList<>();
    for (String item : items) {
      int last = packed.size() - 1;
      if (last >= 0
          && bullets(List.of(packed.get(last) + " " + item)).size()
              == bullets(List.of(packed.get(last))).size()) {
        packed.set(last, packed.get(last) + " " + item);
      } else {
        packed.add(item);
      }
    }
    return packed;
  }

  /** Returns the events that keep their sentences. A note made every turn is told only once. */
  private List<Event> told(List<String> summed) {
    List<Event> told = new ArrayList<>();
    for (Event event : events) {
      if (event.kind().equals("noted")) {
        told.removeIf(old -> old.turn() != event.turn() && old.text().equals(event.text()));
      }
      if (!summed.contains(event.kind())) {
        told.add(event);
      }
    }
    return told;
  }

  private List<String> sentences(List<Event> told) {
    List<String> sentences = new ArrayList<>();
    for (int i = 0; i < told.size(); i++) {
      Event event = told.get(i);
      boolean dated = severalTurns && (i == 0 || told.get(i - 1).turn() != event.turn());
      sentences.add((dated ? Narrator.turn(event.turn()) + ": " : "") + event.text());
    }
    return sentences;
  }

  private List<Payload> payloads(List<String> kinds) {
    return events.stream()
        .flatMap(event -> event.payload().stream())
        .filter(payload -> kinds.contains(payload.kind()))
        .toList();
  }

  private List<String> whereabouts(List<String> summed) {
    List<String> placed = new ArrayList<>();
    Map<String, String> moved = new LinkedHashMap<>();
    for (Payload payload : payloads(summed)) {
      if (payload instanceof Payload.Moved move) {
        move.path().forEach(place -> moved.put(move.unit(), label(move.unit()) + " to " + place));
      } else if (payload instanceof Payload.Placed put) {
        placed.add(name(put.unit()) + (put.place().isEmpty() ? "" : " in " + put.place()));
      }
    }
    List<String> items = new ArrayList<>(list("Placed", placed));
    items.addAll(list("Moved", List.copyOf(moved.values())));
    return items;
  }

  private List<String> outcome(List<String> summed) {
    Map<String, Integer> hits = new LinkedHashMap<>();
    Map<String, List<String>> lost = new LinkedHashMap<>();
    Map<String, Map<String, Double>> points = new LinkedHashMap<>();
    for (Payload payload : payloads(summed)) {
      if (payload instanceof Payload.Attacked attack && attack.hits() > 0) {
        String target =
            attack.target().isEmpty()
                ? attack.facts().term("place").orElse("")
                : label(attack.target());
        hits.merge(target, attack.hits(), Integer::sum);
      } else if (payload instanceof Payload.Lost loss) {
        lost.computeIfAbsent(loss.side(), side -> new ArrayList<>()).add(name(loss.unit()));
      } else if (payload instanceof Payload.Scored scored && scored.points() != 0) {
        points
            .computeIfAbsent(scored.side(), side -> new LinkedHashMap<>())
            .merge(scored.cause(), scored.points(), Double::sum);
      }
    }
    List<String> items =
        new ArrayList<>(
            list(
                "Hits",
                hits.entrySet().stream().map(h -> h.getValue() + " on " + h.getKey()).toList()));
    lost.forEach((side, units) -> items.addAll(list(Words.capital(side) + " losses", units)));
    items.addAll(
        list(
            "Points won",
            points.entrySet().stream()
                .map(p -> Narrator.score(p.getKey(), p.getValue()))
                .toList()));
    return items;
  }

  /** Returns a unit's id if its counter shows that, and otherwise its name. */
  private String name(String id) {
    Counter counter = counters.get(id);
    return counter == null || counter.label().equals(id) || counter.name().contains(id)
        ? id
        : counter.name();
  }

  /** As {@link #name}, but shorter if the unit's counter has a label that no other has. */
  private String label(String id) {
    Counter counter = counters.get(id);
    return counter != null
            && !name(id).equals(id)
            && counters.values().stream().filter(c -> c.label().equals(counter.label())).count()
                == 1
        ? counter.label()
        : name(id);
  }

  private static List<String> list(String heading, List<String> entries) {
    return entries.isEmpty()
        ? List.of()
        : List.of(heading + ": " + String.join(", ", entries) + ".");
  }
}
