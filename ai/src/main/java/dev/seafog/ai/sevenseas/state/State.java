package dev.seafog.ai.sevenseas.state;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.seafog.ai.sevenseas.Allies;
import dev.seafog.ai.sevenseas.Fleet;
import dev.seafog.ai.sevenseas.Landings;
import dev.seafog.ai.sevenseas.Options;
import dev.seafog.core.chart.Hex;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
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
public record State(
    Progress progress,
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
  public State progressed(Progress next) {
    return withProgress(next);
  }

  /** Puts a force on the chart in place of its old self; one with no ships is gone. */
  public State with(Force force) {
    List<Force> changed = new ArrayList<>(forces);
    int place = Iterables.indexOf(forces, old -> old.id().equals(force.id()));
    if (place < 0) {
      changed.add(force);
    } else {
      changed.set(place, force);
    }
    changed.removeIf(each -> each.ships().isEmpty());
    return withForces(changed);
  }

  public State with(Base base) {
    return withBases(Lists.transform(bases, old -> old.place().equals(base.place()) ? base : old));
  }

  public List<Force> forcesThat(Predicate<Force> wanted) {
    List<Force> found = new ArrayList<>(forces);
    found.removeIf(wanted.negate());
    return found;
  }

  public List<Force> allies() {
    return forcesThat(force -> !force.isAxis());
  }

  public List<Force> alliesIn(Hex hex) {
    return forcesThat(force -> !force.isAxis() && force.hex().equals(hex));
  }

  public Optional<Force> find(Fleet fleet) {
    for (Force force : forces) {
      if (force.fleet().orElse(null) == fleet) {
        return Optional.of(force);
      }
    }
    return Optional.empty();
  }

  @Override
  public boolean isAtSea(Fleet fleet) {
    return find(fleet).isPresent();
  }

  public Force fleet(Fleet fleet) {
    return find(fleet).orElseThrow();
  }

  public Optional<Base> baseIn(Hex hex) {
    return bases.stream().filter(base -> base.hex().equals(hex)).findFirst();
  }

  /** Puts some task forces straight into hexes. */
  public State placing(Map<String, Hex> hexes) {
    return withForces(
        Lists.transform(forces, force -> force.at(hexes.getOrDefault(force.id(), force.hex()))));
  }
}
