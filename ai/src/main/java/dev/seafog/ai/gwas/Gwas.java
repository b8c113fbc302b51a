package dev.seafog.ai.gwas;

import static dev.seafog.core.Immutables.fold;

import com.google.common.base.Joiner;
import dev.seafog.ai.gwas.chart.LegalOrders;
import dev.seafog.ai.gwas.chart.LegalSetUp;
import dev.seafog.ai.gwas.chart.OrdersSheet;
import dev.seafog.ai.gwas.chart.SetUpSheet;
import dev.seafog.ai.gwas.doctrines.Hunting;
import dev.seafog.ai.play.Commander;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.play.Procedure;
import dev.seafog.ai.play.Procedure.Setting;
import dev.seafog.core.dice.Rule;
import dev.seafog.tables.gwas.Direction;
import dev.seafog.tables.gwas.GwasTables;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The decisions of Great War at Sea solitaire, its doctrine {@code printed} and its named
 * procedures. Stateless.
 */
public final class Gwas {
  /** How many zones a unit goes (G8-G10). The dice decide this for both sides. */
  public static final Decision<Mover, Integer> SPEED =
      Decision.unless("speed", Mover::objectionToSpeed).inTheOpen();

  /** Which way a unit goes, its allowance now being its speed. Dice decide this too (G10-G13). */
  public static final Decision<Mover, Optional<Direction>> DIRECTION =
      Decision.unless("direction", Mover::objectionToWay).inTheOpen();

  /** How many fields each listed boundary gets (G7). */
  public static final Decision<Minefields, List<Integer>> MINEFIELDS =
      Decision.unless("minefields", Minefields::objection).inTheOpen();

  /**
   * How a side on a chart divides its ships, plots its fleets and lists mine sites (G2, G6, G7).
   */
  public static final Decision<Muster, Navy> SET_UP =
      Decision.unless("set-up", LegalSetUp::objection)
          .onSheet(Muster::navy, SetUpSheet::of)
          .inTheOpen();

  /** Which of a side's units on a chart get new orders this turn, by id (G6, G9-G11). */
  public static final Decision<Briefing, Map<String, Orders>> ORDERS =
      Decision.unless("orders", LegalOrders::objection)
          .onSheet(briefing -> Map.of(), OrdersSheet::of)
          .inTheOpen();

  private Gwas() {}

  /** Returns the published procedure on some tables, with Seafog's own choice of intents. */
  public static Commander printed(GwasTables tables) {
    Movement movement = new Movement(tables);
    return Commander.named(
            "printed", "The published tables; it hunts weaker fleets and avoids stronger.")
        .with(SPEED, movement::speed)
        .with(DIRECTION, movement::direction)
        .with(MINEFIELDS, Minefields::roll)
        .with(SET_UP, Hunting::choosePlan)
        .with(ORDERS, new Hunting())
        .rollingOn(tables, GwasTables.DEFAULTS);
  }

  /** Returns the named procedures on some tables. */
  public static List<Procedure> procedures(GwasTables tables) {
    Setting aground =
        new Setting("aground", "", "Directions that would ground it, with commas between.");
    List<Setting> mines =
        List.of(
            new Setting("sites", "3", "Boundaries listed."),
            new Setting("fields", "3", "Fields to lay."),
            new Setting("limit", "2", "The most fields on one boundary."));
    return List.of(
        Procedure.of(
            "gwas/fleet-speed", "An intercepting fleet's speed (G8).", tables.fleetSpeed()),
        Procedure.of("gwas/airship-speed", "An airship's speed (G8).", tables.airshipSpeed()),
        new Procedure(
            "gwas/direction",
            "A unit's direction (G11, G12).",
            List.of(aground),
            v -> way(tables, v)),
        new Procedure(
            "gwas/minefields",
            "The fields laid at each listed boundary (G7).",
            mines,
            Gwas::mines));
  }

  private static Rule<String> way(GwasTables tables, Procedure.Values settings) {
    Movement movement = new Movement(tables);
    List<Direction> aground = settings.choices("aground", List.of(Direction.values()));
    Mover fleet =
        fold(Mover.fleet("The fleet", 1, Intent.UNSAID), aground, (m, d) -> m.withSeaRoom(d, 0));
    return dice -> movement.direction(fleet, dice).map(Direction::toString).orElse("stays");
  }

  private static Rule<String> mines(Procedure.Values settings) {
    Minefields mines =
        new Minefields(
            settings.number("sites", 1, Minefields.MAX),
            settings.number("fields", 0, Minefields.MAX),
            settings.number("limit", 1, Minefields.MAX));
    return dice -> Joiner.on('-').join(mines.roll(dice));
  }
}
