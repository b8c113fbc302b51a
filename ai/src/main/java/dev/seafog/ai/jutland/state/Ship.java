package dev.seafog.ai.jutland.state;

import dev.seafog.ai.jutland.Engagement;
import dev.seafog.ai.jutland.Score;
import dev.seafog.core.Require;
import java.util.Map;
import java.util.Optional;

/**
 * A ship's values under our quick rules. Immutable.
 *
 * @param name her name, which no other ship in the scenario has
 * @param broadside her fire and, if she is a capital ship, the points for sinking her (J1)
 * @param protection the damage that sinks her; half of it cripples her
 * @param speed her speed in knots
 * @param flash whether any hit may reach her magazines
 * @param reach how far her guns reach, in thousands of yards, if not as far as her type's
 * @param torpedoes her fire against capital ships at close range, if she has any
 */
public record Ship(
    String name,
    ShipType type,
    int broadside,
    int protection,
    int speed,
    boolean flash,
    Optional<Integer> reach,
    Optional<Integer> torpedoes) {

  public Ship {
    Require.range("The broadside", broadside, 0, Score.MAX_BROADSIDE);
    Require.range("The protection", protection, 1, 1000);
    Require.range("The speed", speed, 5, 50);
    Require.range("The reach", reach.orElse(1), 1, 100);
    Require.range("The torpedoes", torpedoes.orElse(0), 0, Score.MAX_BROADSIDE);
  }

  public int gunRange() {
    return reach.orElse(type.reach());
  }

  public Engagement.Strength strength() {
    return new Engagement.Strength(broadside, protection, speed, Map.of(gunRange(), broadside));
  }

  @Override
  public String toString() {
    return name;
  }
}
