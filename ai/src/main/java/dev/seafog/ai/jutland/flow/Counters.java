package dev.seafog.ai.jutland.flow;

import static dev.seafog.ai.play.Counter.Symbol.MARKER;

import com.google.common.collect.Lists;
import dev.seafog.ai.jutland.Announcement;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.state.Battle;
import dev.seafog.ai.jutland.state.Force;
import dev.seafog.ai.jutland.state.HitRecord;
import dev.seafog.ai.jutland.state.Ship;
import dev.seafog.ai.play.Counter;
import dev.seafog.ai.prompt.Facts;
import dev.seafog.core.Words;
import java.util.List;

/** The counters and facts that battles, campaigns and the table share. */
public final class Counters {
  private Counters() {}

  /**
   * Returns a counter for some of a force's ships. A damaged ship has facts of her own, such as
   * {@code damage:Lion}.
   */
  public static Counter force(
      Side side,
      Force force,
      List<Ship> ships,
      HitRecord hits,
      Counter.Symbol symbol,
      String place) {
    String id = force.label();
    Counter counter = Counter.of(id, side.toString(), symbol, id, force.name(), place);
    if (ships.isEmpty()) {
      return counter;
    }
    List<Ship> afloat = ships.stream().filter(hits::isAfloat).toList();
    int hull = ships.stream().mapToInt(Ship::protection).sum();
    Facts facts =
        Facts.of("strength", afloat.stream().mapToInt(hits::fire).sum())
            .with("hull", hull)
            .with("damage", hull - afloat.stream().mapToInt(hits::protection).sum());
    for (Ship ship : ships) {
      int damage = ship.protection() - hits.protection(ship);
      if (damage > 0) {
        facts = facts.with("hull:" + ship, ship.protection()).with("damage:" + ship, damage);
      }
    }
    return counter
        .describing(Words.and(Lists.transform(ships, hits::describe)), facts)
        .madeOf(Lists.transform(ships, Ship::name));
  }

  /** Returns the marker of a battle that is being fought. */
  public static Counter battle(Battle battle) {
    Facts facts = facts(battle.range(), battle.visibility()).with("rounds", battle.round());
    return Counter.of("battle", "", MARKER, "X", "Battle", "").describing(battle.status(), facts);
  }

  /** Returns a battle's distances, in thousands of yards. */
  public static Facts facts(int range, int visibility) {
    return Facts.of("range", range).with("visibility", visibility);
  }

  public static Facts facts(Announcement said) {
    return Facts.of("raising-steam", said.raisingSteam()).with("leaving-port", said.leavingPort());
  }
}
