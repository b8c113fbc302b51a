package dev.seafog.ai.gwas.doctrines;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.gwas.Briefing;
import dev.seafog.ai.gwas.Briefing.Force;
import dev.seafog.ai.gwas.Craft;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Mission;
import dev.seafog.ai.gwas.Orders;
import dev.seafog.ai.gwas.Pace;
import dev.seafog.core.dice.Dice;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * Our own doctrine for what each unit wants (Q1), which the published rules leave to the player. It
 * steers for fleets that are not spotted too: in this variant the dice are the fog.
 */
public final class Hunting implements Doctrine<Briefing, Map<String, Orders>> {
  private static final String RULE = "Q1";

  /** The distances, in zones, within which a fleet gives chase, and runs. */
  private static final int CHASE = 3;

  private static final int CHASE_SPOTTED = 6;

  private static final int DANGER = 2;

  private record Choice(Orders orders, Supplier<String> reason) {}

  @Override
  public Map<String, Orders> decide(Briefing briefing, Dice dice) {
    Map<String, Orders> changes = new LinkedHashMap<>();
    for (Force force : briefing.own()) {
      Choice choice = choose(force, briefing);
      if (!choice.orders().equals(force.orders())) {
        dice.because(RULE, () -> force.id() + " " + choice.reason().get() + ".");
        changes.put(force.id(), choice.orders());
      }
    }
    return changes;
  }

  private static Choice choose(Force force, Briefing briefing) {
    if (force.mission().isPlotted()) {
      boolean givesUp = force.crippled() && force.mission() != Mission.ABORT;
      return new Choice(givesUp ? Orders.ABORT : force.orders(), () -> "is crippled");
    } else if (force.crippled()) {
      return new Choice(Orders.of(Intent.port(force.base())), () -> "is crippled");
    } else if (force.craft() == Craft.FLEET && briefing.turnsLeft() == 1) {
      return new Choice(
          Orders.of(Intent.port(force.base()), Pace.FIXED), () -> "has no time left to hunt");
    }
    ToIntFunction<Force> range = enemy -> briefing.chart().distance(force.at(), enemy.at());
    List<Force> near =
        briefing.enemy().stream()
            .filter(enemy -> range.applyAsInt(enemy) <= (enemy.spotted() ? CHASE_SPOTTED : CHASE))
            .sorted(Comparator.comparingInt(range))
            .toList();
    Optional<Choice> choice =
        force.craft() == Craft.AIRSHIP
            ? near.stream().filter(Force::spotted).findFirst().map(Hunting::shadow)
            : near.stream()
                .filter(enemy -> enemy.guns() > force.guns() && range.applyAsInt(enemy) <= DANGER)
                .findFirst()
                .map(Hunting::run)
                .or(
                    () ->
                        near.stream()
                            .filter(
                                enemy ->
                                    (isOnMission(enemy) ? 1 : 2) * enemy.guns() <= force.guns())
                            .min(Comparator.comparing(enemy -> !isOnMission(enemy)))
                            .map(Hunting::chase));
    return choice.orElseGet(
        () ->
            new Choice(
                Orders.of(force.station()),
                () -> "has nothing to hunt, and makes for its station"));
  }

  private static boolean isOnMission(Force fleet) {
    return fleet.mission() == Mission.BOMBARDMENT || fleet.mission() == Mission.TRANSPORT;
  }

  private static Choice shadow(Force enemy) {
    return new Choice(
        Orders.of(Intent.pursue(enemy.id())), () -> "can shadow the nearest spotted fleet");
  }

  private static Choice run(Force enemy) {
    return new Choice(
        Orders.of(Intent.evade(enemy.id()), Pace.IGNORING_FUEL),
        () -> "is outgunned by " + enemy.id() + ", which is close");
  }

  private static Choice chase(Force enemy) {
    return new Choice(
        Orders.of(Intent.pursue(enemy.id()), enemy.spotted() ? Pace.BEST_SPEED : Pace.ROLLED),
        () ->
            "is a match for "
                + enemy.id()
                + (isOnMission(enemy)
                    ? ", a " + enemy.mission() + " fleet"
                    : ", the nearest of half its guns or fewer")
                + (enemy.spotted() ? ", and has it spotted" : ""));
  }
}
