package dev.seafog.ai.jutland;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import dev.seafog.ai.doctrine.Belief;
import dev.seafog.core.Require;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A {@link Belief} as it is remembered and saved: by stages and hexes, which stay the same when
 * {@link RaidModel} is retuned and numbers its states anew.
 *
 * @param courses those that the raid may be on; none while it is in port
 */
record Whereabouts(List<Course> courses) {
  static final Whereabouts IN_PORT = new Whereabouts(List.of());

  /**
   * Where the raid may be on one leg.
   *
   * @param toward a hex that the leg ends in
   * @param weights the chance of each of the hexes, in millionths
   */
  record Course(RaidModel.Stage stage, Hex toward, List<Hex> hexes, List<Integer> weights) {
    Course {
      Require.that(hexes.size() == weights.size(), "Each hex needs a weight.");
    }
  }

  static Whereabouts of(Belief belief, RaidModel model) {
    int[] states = belief.states();
    List<Integer> weights = Ints.asList(belief.weights());
    List<Course> courses = new ArrayList<>();
    for (int from = states[0] == RaidModel.IN_PORT ? 1 : 0, to = from;
        to < states.length;
        from = to) {
      RaidModel.Leg leg = model.leg(states[from]);
      List<Hex> hexes = new ArrayList<>();
      for (; to < states.length && model.leg(states[to]).number == leg.number; to++) {
        hexes.add(model.grid.hex(model.cell(states[to])));
      }
      courses.add(new Course(leg.stage, leg.goal, hexes, weights.subList(from, to)));
    }
    return new Whereabouts(courses);
  }

  /** Numbers the states for a model. Each course becomes its stage's leg that ends nearest. */
  Belief belief(RaidModel model) {
    if (courses.isEmpty()) {
      return Tracker.IN_PORT;
    }
    int[] all = new int[model.motion.states()];
    for (Course course : courses) {
      RaidModel.Leg leg = model.leg(course.stage, course.toward);
      for (int i = 0; i < course.hexes.size(); i++) {
        all[model.state(leg, model.grid.cell(course.hexes.get(i)))] += course.weights.get(i);
      }
    }
    int[] states = new int[all.length];
    int count = 0;
    for (int state = 0; state < all.length; state++) {
      if (all[state] != 0) {
        states[count] = state;
        all[count++] = all[state];
      }
    }
    return new Belief(Arrays.copyOf(states, count), Arrays.copyOf(all, count));
  }

  /** Migrates a belief of 0.1.0, whose states were 1 + its leg times the sea hexes + its hex. */
  static void nameStates(Map<String, Object> saved, JutlandScenario scenario) {
    Theatre theatre = Theatre.of(scenario);
    List<Hex> sea = theatre.chart().hexes().stream().filter(theatre.chart()::isSea).toList();
    List<List<Hex>> gaps = Bearings.stretches(Bearings.edge(theatre), 5);
    List<List<Hex>> base = List.of(List.of(theatre.germanBase()));
    List<Map.Entry<String, Hex>> legs = new ArrayList<>();
    ImmutableMap.of(
            "to-sea", gaps,
            "lurking", base,
            "outward", Bearings.stretches(Bearings.clockwise(theatre, theatre.coast()), 7),
            "on-coast", List.of(theatre.coast()),
            "homeward", gaps,
            "to-port", base)
        .forEach(
            (stage, goals) -> goals.forEach(g -> legs.add(Map.entry(stage, g.get(g.size() / 2)))));

    List<?> states = (List<?>) Objects.requireNonNull(saved.remove("states"));
    List<?> weights = (List<?>) Objects.requireNonNull(saved.remove("weights"));
    Map<Integer, Map<Hex, Object>> byLeg = new TreeMap<>();
    for (int i = 0; i < states.size(); i++) {
      int place = (int) states.get(i) - 1;
      if (place >= 0) {
        byLeg
            .computeIfAbsent(place / sea.size(), leg -> new LinkedHashMap<>())
            .put(sea.get(place % sea.size()), weights.get(i));
      }
    }
    List<Object> courses = new ArrayList<>();
    byLeg.forEach(
        (leg, hexes) ->
            courses.add(
                Map.of(
                    "stage", legs.get(leg).getKey(),
                    "toward", legs.get(leg).getValue(),
                    "hexes", hexes.keySet(),
                    "weights", hexes.values())));
    saved.put("courses", courses);
  }
}
