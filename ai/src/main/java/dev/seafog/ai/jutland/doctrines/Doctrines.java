package dev.seafog.ai.jutland.doctrines;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.doctrine.Mix;
import dev.seafog.ai.jutland.Jutland;
import dev.seafog.ai.jutland.JutlandScenario;
import dev.seafog.ai.jutland.Orders;
import dev.seafog.ai.jutland.Plot;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.Theatre;
import dev.seafog.ai.jutland.chart.ChartBox;
import dev.seafog.ai.jutland.doctrines.Mixes.RaidPlan;
import dev.seafog.ai.jutland.state.Scheme;
import dev.seafog.ai.jutland.state.Variant;
import dev.seafog.ai.jutland.state.Whereabouts;
import dev.seafog.ai.play.Commander;
import dev.seafog.core.chart.Hex;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The doctrines that can play each side on the chart, the default first. */
public final class Doctrines {
  private static final Commander HUNTER =
      Jutland.IN_PORT
          .renamed("hunter", "Works out where the enemy may go, and cuts it off from home.")
          .with(Jutland.STANCE, Stances::british);
  private static final Commander RAIDER =
      Jutland.IN_PORT
          .renamed("raider", "Steers round what it finds, and goes home with a decisive lead.")
          .with(Jutland.STANCE, Stances::german);

  private final Theatre theatre;
  private final Optional<JutlandScenario> strategic;
  private final Supplier<Tracker> tracker;

  /** Gives the doctrines for a scenario or, with none, for hidden search on a host's own board. */
  public Doctrines(Optional<JutlandScenario> scenario, Theatre theatre) {
    this.theatre = theatre;
    this.strategic = scenario.filter(s -> s.variant() == Variant.STRATEGIC);
    this.tracker = Suppliers.memoize(() -> new Tracker(theatre));
  }

  /** Returns the belief that {@code hunter} keeps, for a British player to be shown. */
  public ChartBox.Tracking tracker() {
    return tracker.get();
  }

  public List<Commander> of(Side side) {
    return side == Side.BRITISH ? british() : german();
  }

  Commander hunter(Mix<Watch> watches) {
    return HUNTER.with(
        Jutland.ORDERS, "belief", Whereabouts.IN_PORT, new Hunter(theatre, tracker.get(), watches));
  }

  Commander raider(Mix<RaidPlan> plans) {
    return RAIDER.with(Jutland.ORDERS, "scheme", Scheme.NONE, new Raider(theatre, plans));
  }

  private List<Commander> british() {
    return List.of(
        strategic
            .map(scenario -> HUNTER.with(Jutland.ORDERS, new StrategicHunter(scenario, theatre)))
            .orElseGet(() -> hunter(Mixes.BUNDLED.watches())),
        plain("patrol", "Wanders a patrol area at random.", new Patrol(theatre, Patrol.TUNED)),
        plain("barrier", "Guards a fixed line.", new Barrier(theatre, Barrier.TUNED)),
        plain("chase", "Steers for the last report.", new Chase(theatre, Chase.TUNED)));
  }

  private List<Commander> german() {
    return List.of(
        strategic.isPresent()
            ? RAIDER.with(Jutland.ORDERS, new StrategicRaider(theatre))
            : raider(Mixes.BUNDLED.raids()),
        plain(
            "direct",
            "Sails at once, straight to the coast, and after an hour straight back.",
            new Direct(theatre, Direct.TUNED)),
        plain(
            "squatter",
            "Sails straight to the coast, and stays as long as it can.",
            new Direct(theatre, Direct.SQUATTER)),
        plain(
            "flanker",
            "Goes out and home round the far end of the minefields.",
            new Flanker(theatre, Flanker.TUNED)),
        plain("rover", "Goes out and home by random dog-legs.", new Rover(theatre)));
  }

  private static Commander plain(String name, String description, Doctrine<Plot, Orders> doctrine) {
    return Jutland.IN_PORT.renamed(name, description).with(Jutland.ORDERS, doctrine);
  }

  /** Migrates strategic movement of 0.1.0, whose doctrines remembered what they can now see. */
  public static void dropMemories(Map<String, Object> memories, JutlandScenario scenario) {
    if (scenario.variant() == Variant.STRATEGIC) {
      memories.keySet().removeAll(Set.of("british/belief", "german/scheme"));
    }
  }

  /** Migrates a belief of 0.1.0, whose states were 1 + its leg times the sea hexes + its hex. */
  public static void nameStates(Map<String, Object> saved, JutlandScenario scenario) {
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
