package dev.seafog.ai.gwas;

import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;

/**
 * What a side is told before it gives a turn's orders on a chart. Immutable.
 *
 * @param chart the chart
 * @param turnsLeft the turns still to be played, this one included
 * @param own the side's fleets and airships
 * @param enemy the enemy's fleets, which all stand openly on the chart
 */
public record Briefing(HexChart chart, int turnsLeft, List<Force> own, List<Force> enemy) {
  /** Copies the lists. */
  public Briefing {
    own = List.copyOf(own);
    enemy = List.copyOf(enemy);
  }

  /**
   * A fleet or airship as it stands. Immutable.
   *
   * @param id its number, such as {@code B2}
   * @param name its name; empty if it has none
   * @param craft fleet or airship
   * @param mission its mission; an airship's is to intercept
   * @param at where it is
   * @param guns its strength
   * @param crippled whether it has taken half the hits that would sink it all
   * @param spotted whether its enemy has it in sight (G3)
   * @param base the port that it sailed from
   * @param station where the scenario sends it
   * @param orders its orders so far
   */
  public record Force(
      String id,
      String name,
      Craft craft,
      Mission mission,
      Hex at,
      int guns,
      boolean crippled,
      boolean spotted,
      String base,
      Intent station,
      Orders orders) {}
}
