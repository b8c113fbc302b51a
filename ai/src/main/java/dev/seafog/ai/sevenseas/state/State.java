package dev.seafog.ai.sevenseas.state;

import static dev.seafog.core.Immutables.first;
import static dev.seafog.core.Immutables.plus;
import static dev.seafog.core.Immutables.replacing;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Landings;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.core.chart.Hex;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A game on a chart.
 *
 * @param spotted the Allied forces that the Axis has spotted since they last moved
 * @param rearming the forces and bases whose bombers flew in the last turn
 * @param damage the hits on the refinery and the locks
 */
@RecordBuilder
@RecordBuilder.Options(useUnmodifiableCollections = true)
public record State(
    AxisProgress progress,
    Set<Options.Option> options,
    List<Force> forces,
    List<Base> bases,
    Allies.Orders orders,
    Set<String> spotted,
    Set<String> rearming,
    Map<Landings.Target, Integer> damage,
    double alliedPoints,
    double axisPoints)
    implements StateBuilder.With, SolitaireState<State> {
  public State {
    options = ImmutableSet.copyOf(options);
    forces = List.copyOf(forces);
    bases = List.copyOf(bases);
    spotted = ImmutableSet.copyOf(spotted);
    rearming = ImmutableSet.copyOf(rearming);
    damage = ImmutableMap.copyOf(damage);
  }

  @Override
  public State progressed(AxisProgress next) {
    return withProgress(next);
  }

  /** Puts a force on the chart in place of its old self; one with no ships is gone. */
  public State with(Force force) {
    Predicate<Force> same = old -> old.id().equals(force.id());
    if (force.ships().isEmpty()) {
      return withForces(where(forces, same.negate()));
    }
    return withForces(
        first(forces, same).isPresent() ? replacing(forces, same, force) : plus(forces, force));
  }

  public State with(Base base) {
    return withBases(Lists.transform(bases, old -> old.place().equals(base.place()) ? base : old));
  }

  public List<Force> forcesThat(Predicate<Force> wanted) {
    return where(forces, wanted);
  }

  public List<Force> allies() {
    return forcesThat(force -> !force.isAxis());
  }

  public List<Force> alliesIn(Hex hex) {
    return forcesThat(force -> !force.isAxis() && force.hex().equals(hex));
  }

  public Optional<Force> find(Fleet fleet) {
    return first(forces, force -> force.fleet().orElse(null) == fleet);
  }

  @Override
  public boolean isAtSea(Fleet fleet) {
    return find(fleet).isPresent();
  }

  public Force fleet(Fleet fleet) {
    return find(fleet).orElseThrow();
  }

  public Optional<Base> baseIn(Hex hex) {
    return first(bases, base -> base.hex().equals(hex));
  }

  /** Puts some task forces straight into hexes. */
  public State placing(Map<String, Hex> hexes) {
    return withForces(
        Lists.transform(forces, force -> force.at(hexes.getOrDefault(force.id(), force.hex()))));
  }
}
