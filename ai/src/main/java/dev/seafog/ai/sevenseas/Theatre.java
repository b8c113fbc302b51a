package dev.seafog.ai.sevenseas;

import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.ai.sevenseas.Landings.Target;
import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Everything on the chart: a working copy, for one step. Forces and bases go by their names. */
final class Theatre {
  /** The theatre as it is kept between steps. */
  record Kept(
      Set<Options.Option> options,
      List<Force> forces,
      List<Base> bases,
      Allies.Orders orders,
      Set<String> spotted,
      Set<String> rearming,
      Map<Target, Integer> damage,
      double alliedPoints,
      double axisPoints) {}

  final SevenSeasScenario scenario;
  final HexChart chart;
  final Seas seas;
  Set<Options.Option> options;
  Allies.Orders orders;

  /** The Allied forces that the Axis has spotted since they last moved. */
  Set<String> spotted;

  /** The forces and bases whose bombers flew in the last turn. */
  Set<String> rearming;

  /** The hits on the refinery and the locks. */
  Map<Target, Integer> damage;

  private final Map<String, Force> forces = new LinkedHashMap<>();
  private final Map<String, Base> bases = new LinkedHashMap<>();
  private double alliedPoints;
  private double axisPoints;

  Theatre(SevenSeasScenario scenario, Seas seas, Kept kept) {
    this.scenario = scenario;
    this.chart = scenario.chart();
    this.seas = seas;
    options = kept.options();
    orders = kept.orders();
    spotted = kept.spotted();
    rearming = kept.rearming();
    damage = kept.damage();
    alliedPoints = kept.alliedPoints();
    axisPoints = kept.axisPoints();
    kept.forces().forEach(this::put);
    kept.bases().forEach(this::put);
  }

  Kept keep() {
    return new Kept(
        options,
        List.copyOf(forces.values()),
        bases(),
        orders,
        spotted,
        rearming,
        damage,
        alliedPoints,
        axisPoints);
  }

  /** Puts a force on the chart in place of its old self; one with no ships is gone. */
  void put(Force force) {
    if (force.ships().isEmpty()) {
      forces.remove(force.name());
    } else {
      forces.put(force.name(), force);
    }
  }

  void put(Base base) {
    bases.put(base.place(), base);
  }

  List<Force> forces(Predicate<Force> wanted) {
    List<Force> found = new ArrayList<>();
    for (Force force : forces.values()) {
      if (wanted.test(force)) {
        found.add(force);
      }
    }
    return found;
  }

  List<Force> allies() {
    return forces(force -> !force.isAxis());
  }

  List<Force> alliesIn(Hex hex) {
    return forces(force -> !force.isAxis() && force.hex().equals(hex));
  }

  Optional<Force> find(Fleet fleet) {
    return Optional.ofNullable(forces.get(fleet.title()));
  }

  Force fleet(Fleet fleet) {
    return find(fleet).orElseThrow();
  }

  List<Base> bases() {
    return List.copyOf(bases.values());
  }

  Optional<Base> baseIn(Hex hex) {
    return bases.values().stream().filter(base -> base.hex().equals(hex)).findFirst();
  }

  /** A force or a base, as a home for planes. */
  record AirGroup(String name, Hex hex, Planes planes) {}

  List<AirGroup> airGroups(boolean axis) {
    List<AirGroup> groups = new ArrayList<>();
    for (Force force : forces(force -> force.isAxis() == axis)) {
      groups.add(new AirGroup(force.name(), force.hex(), force.planes()));
    }
    for (Base base : bases.values()) {
      if (base.captured() == axis) {
        groups.add(new AirGroup(base.name(), base.hex(), base.planes()));
      }
    }
    return groups;
  }

  /** Bombers that flew in the last turn are not ready (Q3). */
  Planes ready(AirGroup group) {
    return rearming.contains(group.name())
        ? Planes.NONE.withFighters(group.planes().fighters())
        : group.planes();
  }

  void losePlanes(String airGroup, Planes lost) {
    forces.computeIfPresent(airGroup, (name, force) -> force.without(lost));
    bases.replaceAll((place, base) -> base.name().equals(airGroup) ? base.without(lost) : base);
  }

  OrderOfBattle.Works works(Target target) {
    return target == Target.REFINERY ? scenario.refinery() : scenario.locks();
  }

  boolean isDestroyed(Target target) {
    return damage.getOrDefault(target, 0) >= works(target).hits();
  }

  /** Returns whether a ruined lock, or an end in Axis hands, has shut the canal for good (Q1). */
  boolean isCanalLost() {
    return isDestroyed(Target.MIRAFLORES)
        || isDestroyed(Target.GATUN)
        || Stream.of(seas.canal.first(), seas.canal.second())
            .anyMatch(end -> baseIn(end).orElseThrow().captured());
  }

  /** Gives a side points, and says what for. */
  void score(String side, double points, Step step, Supplier<String> what) {
    boolean axis = side.equals(SevenSeas.AXIS);
    axisPoints += axis ? points : 0;
    alliedPoints += axis ? 0 : points;
    step.report(
        "Q9",
        new Payload.Scored(side, points),
        () ->
            "%s: the %s %s point%s."
                .formatted(
                    what.get(),
                    axis ? "Axis gains" : "Allies gain",
                    BigDecimal.valueOf(points).stripTrailingZeros().toPlainString(),
                    points == 1 ? "" : "s"));
  }
}
