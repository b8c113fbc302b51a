package dev.seafog.ai.gwas;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.gwas.Briefing.Force;
import dev.seafog.core.dice.Dice;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Our own doctrine for what each unit wants (Q1), which the published rules leave to the player.
 */
final class Hunting implements Doctrine<Briefing, Map<String, Orders>> {
  private static final String RULE = "Q1";
  private static final int NEAR = 4;

  @Override
  public Map<String, Orders> decide(Briefing briefing, Dice dice) {
    Map<String, Orders> changes = new LinkedHashMap<>();
    for (Force force : briefing.own()) {
      Choice choice = choose(force, briefing);
      if (!choice.orders().equals(force.orders())) {
        dice.because(RULE, () -> force.id() + " " + choice.reason() + ".");
        changes.put(force.id(), choice.orders());
      }
    }
    return changes;
  }

  private record Choice(Orders orders, String reason) {}

  private static Choice choose(Force force, Briefing briefing) {
    if (force.mission().isPlotted()) {
      boolean givesUp = force.crippled() && force.mission() != Mission.ABORT;
      return new Choice(givesUp ? Orders.ABORT : force.orders(), "is crippled");
    } else if (force.crippled()) {
      return new Choice(Orders.of(Intent.port(force.base())), "is crippled");
    }
    boolean fleet = force.craft() == Craft.FLEET;
    if (fleet && briefing.turnsLeft() == 1) {
      return new Choice(
          Orders.of(Intent.port(force.base()), Pace.FIXED), "has no time left to hunt");
    }
    ToIntFunction<Force> range = enemy -> briefing.chart().distance(force.at(), enemy.at());
    List<Force> spotted =
        briefing.enemy().stream()
            .filter(Force::spotted)
            .sorted(Comparator.comparingInt(range))
            .toList();
    for (Force enemy : spotted) {
      boolean near = range.applyAsInt(enemy) <= NEAR;
      if (!fleet) {
        return new Choice(
            Orders.of(Intent.pursue(enemy.id())), "can shadow the nearest spotted fleet");
      } else if (enemy.guns() <= force.guns()) {
        return new Choice(
            Orders.of(Intent.pursue(enemy.id()), near ? Pace.BEST_SPEED : Pace.ROLLED),
            "is a match for "
                + enemy.id()
                + (near ? ", which is near" : ", which is spotted far off"));
      } else if (range.applyAsInt(enemy) <= NEAR / 2) {
        return new Choice(
            Orders.of(Intent.evade(enemy.id()), Pace.IGNORING_FUEL),
            "is outgunned by " + enemy.id() + ", which is close");
      }
    }
    return new Choice(
        Orders.of(force.station()), "has no enemy to hunt, and returns to its station");
  }
}
