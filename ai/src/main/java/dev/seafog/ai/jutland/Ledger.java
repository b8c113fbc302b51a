package dev.seafog.ai.jutland;

import com.google.common.collect.ImmutableMap;
import dev.seafog.ai.play.Payload;
import dev.seafog.ai.play.Step;
import dev.seafog.tables.jutland.JutlandTables;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The harm done so far, and the points.
 *
 * @param damage the damage to each ship that has any, by name
 */
record Ledger(Map<String, Integer> damage, Score score) {
  static final Ledger CLEAN = new Ledger(Map.of(), Score.NONE);

  private static final int KNOTS_LOST_WHEN_CRIPPLED = 3;

  Ledger {
    damage = ImmutableMap.copyOf(damage);
  }

  Ledger with(Score score) {
    return new Ledger(damage, score);
  }

  /** Returns the damage that a ship can still take. */
  int protection(Ship ship) {
    return ship.protection() - damage.getOrDefault(ship.name(), 0);
  }

  boolean isAfloat(Ship ship) {
    return protection(ship) > 0;
  }

  boolean isCrippled(Ship ship) {
    return 2 * protection(ship) <= ship.protection();
  }

  int fire(Ship ship) {
    return isCrippled(ship) ? (ship.broadside() + 1) / 2 : ship.broadside();
  }

  int speed(Ship ship) {
    return ship.speed() - (isCrippled(ship) ? KNOTS_LOST_WHEN_CRIPPLED : 0);
  }

  /** Returns a ship's name with her state: {@code Lion (12 of 48 left)}. */
  String describe(Ship ship) {
    if (protection(ship) == ship.protection()) {
      return ship.name();
    }
    return isAfloat(ship)
        ? "%s (%d of %d left)".formatted(ship.name(), protection(ship), ship.protection())
        : ship.name() + " (sunk)";
  }

  /**
   * Damages a ship, reports it and scores her if she sinks (J1).
   *
   * @param cause begins the sentence, up to the ship's name
   */
  Ledger hit(
      Side owner,
      Ship ship,
      int points,
      JutlandTables tables,
      Step step,
      String rule,
      String cause) {
    boolean blowsUp =
        ship.flash() && points < protection(ship) && tables.magazine().roll(step.dice());
    Map<String, Integer> more = new LinkedHashMap<>(damage);
    more.put(
        ship.name(), ship.protection() - (blowsUp ? 0 : Math.max(0, protection(ship) - points)));
    Ledger after = new Ledger(more, score);
    Supplier<String> hit = () -> cause + " " + ship + " for " + points + " damage";
    String andShe = ship.type() == ShipType.DESTROYERS ? ", and it " : ", and she ";
    if (after.isAfloat(ship)) {
      boolean cripples = after.isCrippled(ship) && !isCrippled(ship);
      step.report(rule, () -> hit.get() + (cripples ? andShe + "is crippled." : "."));
      return after;
    }
    step.report(
        rule,
        new Payload.Lost(owner.toString(), ship.name()),
        () -> hit.get() + andShe + (blowsUp ? "blows up." : "sinks."));
    return ship.type().isCapital()
        ? after.with(Scorer.sunk(score, owner, ship.name(), ship.broadside(), step))
        : after;
  }
}
