package dev.seafog.ai.gwas;

import dev.seafog.core.chart.Hex;
import dev.seafog.core.chart.HexChart;
import java.util.List;

/**
 * What a side is told before it gives a turn's orders on a chart. Immutable.
 *
 * @param turnsLeft the turns still to be played, this one included
 * @param fuelMatters whether the scenario forbids the pace that ignores fuel (G9)
 * @param own the side's fleets and airships
 * @param enemy the enemy's fleets, which all stand openly on the chart
 */
public record Briefing(
    HexChart chart, int turnsLeft, boolean fuelMatters, List<Force> own, List<Force> enemy) {
  /** Copies the lists. */
  public Briefing {
    own = List.copyOf(own);
    enemy = List.copyOf(enemy);
  }

  /**
   * A fleet or airship as it stands. Immutable.
   *
   * @param id its number, such as {@code B2}
   * @param mission its mission; an airship's is to intercept
   * @param allowance the most zones that it may move in a turn
   * @param plot the zones that it has yet to enter, if it is plotted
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
      int allowance,
      List<Hex> plot,
      int guns,
      boolean crippled,
      boolean spotted,
      String base,
      Intent station,
      Orders orders) {}
}
