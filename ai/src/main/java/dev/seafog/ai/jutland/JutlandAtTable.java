package dev.seafog.ai.jutland;

import dev.seafog.ai.play.Game;
import dev.seafog.ai.play.Scenario;

/**
 * Jutland beside the boxed game, where Seafog keeps the steam, the announcements and the score with
 * the broadside factors on the player's own counters. Immutable.
 */
public record JutlandAtTable() implements Scenario {
  @Override
  public String kind() {
    return "jutland/at-table";
  }

  @Override
  public String name() {
    return "Jutland at the table";
  }

  @Override
  public Game<?> game() {
    return new TableGame();
  }
}
