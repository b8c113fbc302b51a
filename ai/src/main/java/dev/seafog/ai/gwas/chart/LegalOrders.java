package dev.seafog.ai.gwas.chart;

import static dev.seafog.core.Immutables.first;

import dev.seafog.ai.gwas.Briefing;
import dev.seafog.ai.gwas.Briefing.Force;
import dev.seafog.ai.gwas.Craft;
import dev.seafog.ai.gwas.Intent;
import dev.seafog.ai.gwas.Mission;
import dev.seafog.ai.gwas.Orders;
import dev.seafog.ai.gwas.Pace;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.core.BadInputException;
import dev.seafog.core.chart.HexChart;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a turn's orders may be, for people and doctrines alike. Each rule gives its objection. */
public final class LegalOrders {
  private LegalOrders() {}

  public static Optional<String> objection(Briefing briefing, Map<String, Orders> orders) {
    return Objection.first(
        orders.entrySet(),
        given ->
            find(briefing.own(), given.getKey())
                .map(force -> objection(briefing, force, given.getValue()))
                .orElseGet(() -> Optional.of(given.getKey() + " is not one of the side's units.")));
  }

  private static Optional<String> objection(Briefing briefing, Force force, Orders orders) {
    return orders.aborts()
        ? aborting(force)
        : Objection.among(
            steering(force),
            wanting(briefing, force, orders.intent()),
            pacing(briefing, force, orders));
  }

  static Optional<String> pacing(Briefing briefing, Force force, Orders orders) {
    if (force.craft() == Craft.AIRSHIP && orders.pace() != Pace.ROLLED) {
      return Optional.of(force.id() + " is an airship, and always rolls for speed (G8).");
    }
    String refusal =
        switch (orders.pace()) {
          case BEST_SPEED -> "%s makes its best speed only to pursue a spotted enemy (G9).";
          case FIXED -> "%s holds a fixed speed only when making for port (G10).";
          case ROLLED, IGNORING_FUEL -> "%s must mind its fuel in this scenario (G9).";
        };
    boolean spotted =
        find(briefing.enemy(), orders.intent().target()).map(Force::spotted).orElse(false);
    return Objection.unless(
        allowsPace(orders, spotted, briefing.fuelMatters()), refusal, force.id());
  }

  /** G9 and G10: when a fleet on a chart may go without a speed roll. */
  static boolean allowsPace(Orders orders, boolean targetIsSpotted, boolean fuelMatters) {
    return switch (orders.pace()) {
      case ROLLED -> true;
      case BEST_SPEED -> orders.intent().aim() == Intent.Aim.PURSUIT && targetIsSpotted;
      case IGNORING_FUEL -> !fuelMatters;
      case FIXED -> orders.intent().aim() == Intent.Aim.PORT;
    };
  }

  private static Optional<String> wanting(Briefing briefing, Force force, Intent intent) {
    String target = intent.target();
    if (intent.isAboutAnEnemy()) {
      boolean known = find(briefing.enemy(), target).isPresent();
      return Objection.unless(known, "%s has no enemy fleet called %s.", force.id(), target);
    }
    try {
      Course.of(briefing.chart(), force.craft(), intent);
    } catch (BadInputException unknown) {
      return Optional.of(force.id() + ": " + unknown.getMessage());
    }
    boolean zone = intent.aim() == Intent.Aim.ZONE || intent.aim() == Intent.Aim.PORT;
    return zone ? makingFor(briefing.chart(), force, target) : Optional.empty();
  }

  static Optional<String> steering(Force force) {
    return Objection.unless(!force.mission().isPlotted(), "%s follows its plot (G6).", force.id());
  }

  static Optional<String> aborting(Force force) {
    boolean legal = force.craft() == Craft.FLEET && force.mission() != Mission.ABORT;
    return Objection.unless(legal, "%s has no mission to give up.", force.id());
  }

  static Optional<String> makingFor(HexChart chart, Force force, String target) {
    boolean legal =
        force.craft() == Craft.AIRSHIP || chart.hexesOf(target).stream().anyMatch(chart::isSea);
    return Objection.unless(legal, "%s cannot make for %s, which is land.", force.id(), target);
  }

  private static Optional<Force> find(List<Force> forces, String id) {
    return first(forces, force -> force.id().equals(id));
  }
}
