package dev.seafog.ai.doctrine;

import com.google.common.collect.ImmutableMap;
import dev.seafog.core.Require;
import dev.seafog.core.dice.Dice;
import java.util.List;
import java.util.Map;

/**
 * Plans to choose among by dice, so that an opponent cannot learn which one is coming. {@link
 * BestReplies} finds the weights.
 *
 * <pre>{@code
 * Mix<String> coasts = new Mix<>(Map.of("Tyne", 1, "Yarmouth", 3));
 * String coast = coasts.choose(dice);
 * }</pre>
 *
 * <p>Immutable if its plans are; threads may then share it.
 *
 * @param <P> a plan, whose {@code toString} names it
 * @param weights how often each plan is chosen beside the others, from 1 to a million
 */
public record Mix<P>(Map<P, Integer> weights) {
  /** Checks the weights, and sorts the plans by name so that a seed always gives the same one. */
  public Mix {
    Require.range("The number of plans in a mix", weights.size(), 1, 1000);
    Require.distinct("plan", weights.keySet().stream().map(Object::toString).toList());
    weights.forEach((plan, weight) -> Require.range("The weight of " + plan, weight, 1, 1_000_000));
    weights =
        weights.entrySet().stream()
            .sorted(Map.Entry.comparingByKey((a, b) -> a.toString().compareTo(b.toString())))
            .collect(ImmutableMap.toImmutableMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** Rolls for a plan. A planner that calls this keeps the plan in its own memory. */
  public P choose(Dice dice) {
    return dice.pick("plan", List.copyOf(weights.keySet()), plan -> weights.getOrDefault(plan, 0));
  }

  /** Returns the chance that a plan is chosen. */
  public double chance(P plan) {
    return weights.getOrDefault(plan, 0) / weights.values().stream().mapToDouble(w -> w).sum();
  }
}
